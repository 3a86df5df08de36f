/** A host's device and guests' devices: the real parts, tied together as the page ties them, without screens. */
import nacl from "tweetnacl";
import * as v from "valibot";
import { vi } from "vitest";
import { Game, hint, quote, type Seat, suggest } from "../../../www/engine/index.ts";
import type { Reply, TableRequest, Without } from "../../../www/protocol/messages.ts";
import type { Connect } from "../../../www/protocol/transport.ts";
import { newRecord } from "../../../www/records/game-record.ts";
import type { Entry, GameStore } from "../../../www/records/game-store.ts";
import type { Invitation } from "../../../www/room/invitation.ts";
import { guestTopic, hostTopic, newToken, publicKeyOf } from "../../../www/room/keys.ts";
import { Room } from "../../../www/room/room.ts";
import { RoomRecord } from "../../../www/room/stored.ts";
import { Visit } from "../../../www/room/visit.ts";
import { Session, type Stored } from "../../../www/session/session.ts";
import { toText } from "../../../www/storage/base64.ts";
import { type GameState, HostClient } from "../../../www/table/client.ts";
import "../host/support.ts";
import { Network, type Random, seeded, wait } from "./network.ts";

// Node has no workers. The bots have no time limit, so that a game does not depend on how busy the machine is.
vi.mock("../../../www/worker/client.ts", () => ({
  think: async (...[view, options]: Parameters<typeof suggest>) =>
    suggest(view, { ...options, maxMs: undefined }),
  askForHint: async (...question: Parameters<typeof hint>) => hint(...question),
  askForTerms: async (...[view, terms, { level }]: Parameters<typeof quote>) => quote(view, terms, { level }),
}));
vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: true }));
vi.stubGlobal("navigator", {});

/** Arithmetic on the curve takes milliseconds, and the same few keys meet in every game. */
function remembering<Result>(work: (...keys: Uint8Array[]) => Result) {
  const known = new Map<string, Result>();
  return (...keys: Uint8Array[]): Result => {
    const name = keys.join();
    if (!known.has(name)) known.set(name, work(...keys));
    return known.get(name) as Result;
  };
}
nacl.box.before = remembering(nacl.box.before);
nacl.box.keyPair.fromSecretKey = remembering(nacl.box.keyPair.fromSecretKey);

export const secretKeyOf = (name: string): string =>
  toText(nacl.hash(new TextEncoder().encode(name)).subarray(0, nacl.box.secretKeyLength));

/** The part of a table that talks to the host. It asks for the hands of the people in its grant. */
export class Table {
  game: GameState | undefined;
  unanswered = 0;
  readonly connect: Connect;
  readonly client: HostClient;

  constructor(connect: Connect) {
    this.connect = connect;
    this.client = new HostClient(connect, (game) => {
      this.game = game;
      this.client.showHands(this.seats);
    });
  }

  get seats(): Seat[] {
    return this.game?.grant.seats.filter((seat) => !this.game?.view.players[seat]?.bot) ?? [];
  }

  ask(request: Without<TableRequest, "id" | "version">, onReply?: (reply: Reply) => void): void {
    this.unanswered++;
    this.client.request(request, (reply) => {
      this.unanswered--;
      onReply?.(reply);
    });
  }
}

/** A table that follows `connect`, as the element does. */
function following(table: Table | undefined, connect: Connect | undefined): Table | undefined {
  if (table?.connect === connect) return table;
  table?.client.close();
  return connect && new Table(connect);
}

export class GuestDevice {
  visit: Visit | undefined;
  table: Table | undefined;
  readonly name: string;
  readonly key: string;
  readonly topic: string;
  readonly #network: Network;
  readonly #invitation: Invitation;

  constructor(network: Network, invitation: Invitation, name: string) {
    this.name = name;
    this.key = publicKeyOf(secretKeyOf(name));
    this.topic = guestTopic(invitation.room, this.key);
    this.#network = network;
    this.#invitation = invitation;
    this.start();
  }

  start(): void {
    const record = { invitation: this.#invitation, name: this.name, secretKey: secretKeyOf(this.name) };
    this.visit = new Visit(record, this.#network.dial, () =>
      queueMicrotask(() => {
        this.table = following(this.table, this.visit?.connect);
      }),
    );
  }

  stop(): void {
    this.visit?.close();
    this.visit = this.table = undefined;
  }
}

export class HostDevice {
  room: Room | undefined;
  session: Session | undefined;
  table: Table | undefined;
  /** How long a write to storage takes. */
  writeMs = 5;
  /** Is given each session before the room is. */
  opened: (session: Session) => void = () => {};
  readonly invitation: Invitation;
  readonly topic: string;
  readonly #network: Network;
  #storedRoom: string;
  #storedGame: { entry: Stored; save: string } | undefined;

  /** Opens a lobby with the players of `game`. */
  constructor(network: Network, game: Game, clock = 0) {
    const secretKey = secretKeyOf("The host");
    const { players, scenario } = game.view(null);
    const aids = { openHands: false, showNeeds: false, countCards: false };
    this.#network = network;
    this.invitation = { relay: "", room: newToken(), secret: newToken(), hostKey: publicKeyOf(secretKey) };
    this.topic = hostTopic(this.invitation.room);
    this.#storedRoom = JSON.stringify({
      ...{ invitation: this.invitation, secretKey, guests: [], removed: [], game: null },
      options: { evening: "together", undo: true, hints: false, clock, ...aids },
      scenario: { id: scenario.id, name: "" },
      seats: players.map(({ name, color, bot }) => ({ name, color, bot, guest: null })),
      lobby: { scenario: "base", served: [players.length], seed: 0 },
    } satisfies RoomRecord);
    this.start();
  }

  begin(game: Game): void {
    const record = newRecord({ kind: "scenario" }, null, this.room?.record.options);
    this.#storedGame = { entry: { record: { ...record, id: "game" }, revision: 1 }, save: game.save() };
    this.#play(game, this.#storedGame.entry);
  }

  /** From what it last stored. */
  start(): void {
    const room: Room = new Room(v.parse(RoomRecord, JSON.parse(this.#storedRoom)), this.#network.dial, () => {
      if (room !== this.room) return;
      this.#storedRoom = JSON.stringify(room.record);
      this.table = following(this.table, this.session?.connect);
    });
    this.room = room;
    if (this.#storedGame) this.#play(Game.load(this.#storedGame.save), this.#storedGame.entry);
  }

  /** A crash says no goodbye, and loses what was still being written. */
  stop(how: "crash" | "reload"): void {
    const { room, session } = this;
    this.room = this.session = this.table = undefined;
    if (how === "crash") this.#network.cut(this.topic);
    else if (session && this.#storedGame) {
      const entry = { ...this.#storedGame.entry, record: session.record, result: session.result };
      this.#storedGame = { entry, save: session.read((game) => game.save()) };
    }
    room?.close(false);
    void session?.close();
  }

  #play(game: Game, stored: Stored): void {
    const write = async (entry: Entry, save: string) => {
      await new Promise((resolve) => setTimeout(resolve, this.writeMs));
      if (session === this.session) this.#storedGame = { entry, save };
      return "written";
    };
    const listener = {
      played() {},
      finished() {},
      changed: () => session === this.session && this.room?.refresh(),
    };
    const session: Session = new Session(game, stored, { write } as unknown as GameStore, listener);
    session.configure({ pace: "fast", paused: false, muteBotOffers: false });
    this.opened(session);
    this.session = session;
    this.room?.play(session);
    this.table = following(this.table, session.connect);
  }
}

/** Says whether it came true in time. */
export async function until(isTrue: () => unknown, seconds = 60): Promise<boolean> {
  for (let waited = 0; !isTrue() && waited < seconds * 1000; waited += 100) await wait(100);
  return Boolean(isTrue());
}

/** A game under way on a good network, with a guest in the seat of each of these names. */
export async function evening(game: Game, names: string[], clock = 0, random: Random = seeded(1)) {
  const network = new Network(random);
  const host = new HostDevice(network, game, clock);
  const guests = names.map((name) => new GuestDevice(network, host.invitation, name));
  await wait(1000);
  host.begin(game);
  await wait(1000);
  return { network, host, guests };
}

/** One game between devices on a bad network, from the lobby to each guest's copy of the finished game. */
import { isDeepStrictEqual } from "node:util";
import { vi } from "vitest";
import { kindsIn, resources, spread } from "../../../www/engine/cards.ts";
import { type Action, continues, Game, type Seat, scenarios, suggest } from "../../../www/engine/index.ts";
import { LiveGame } from "../../../www/host/live-game.ts";
import type { HostMessage } from "../../../www/protocol/messages.ts";
import type { FromRoom } from "../../../www/room/messages.ts";
import type { Session } from "../../../www/session/session.ts";
import { leaksOf, privateParts } from "../host/leaks.ts";
import { viaJson } from "../host/support.ts";
import { GuestDevice, HostDevice, type Table, until } from "./devices.ts";
import { Network, type Packet, type Random, seeded, wait } from "./network.ts";
import { knightsNearTheEnd, NAMES, nearTheEnd } from "./openings.ts";

/** A move that a person asked for. */
type Tap = { move: string; reply?: string };
/** One that the host made for a person. A crash rolls back those that had not been stored. */
type Made = { move: string; step: number; isRolledBack?: boolean };

let applied: (seat: Seat, actions: Action[], game: LiveGame) => void = () => {};
const { apply } = LiveGame.prototype;
LiveGame.prototype.apply = function (seat, actions, chance) {
  const update = apply.call(this, seat, actions, chance);
  applied(seat, actions, this);
  return update;
};

const moveOf = (seat: Seat, actions: Action[]) =>
  JSON.stringify([seat, actions.map((action) => Object.entries(action).sort())]);

/** People play at random for this many moves, and then to win. */
const IDLE_MOVES = 8;
const WINNING: readonly Action["type"][] = ["build-city", "build-settlement", "build-wonder", "buy-card"];

const WITH_KNIGHTS = ["base", "new-shores", "through-the-desert"];

export class Simulation {
  readonly problems: string[] = [];
  readonly counts = {
    moves: 0,
    packets: 0,
    hostRestarts: 0,
    guestRestarts: 0,
    relayRestarts: 0,
    rolledBack: 0,
  };
  readonly network: Network;
  readonly host: HostDevice;
  readonly guests: GuestDevice[];
  /** For showing that the checks can fail. */
  sabotage: (session: Session) => void = () => {};
  readonly #random: Random;
  readonly #game: Game;
  readonly #taps: Tap[] = [];
  readonly #made: Made[] = [];
  readonly #seats = new Map<string, Seat>();

  /**
   * Any 50 seeds in a row have each scenario with each number of players. One base game in ten is a whole one, and
   * every other 50 seeds have Cities & Knights where it suits, beginning with the first.
   */
  constructor(seed: number) {
    const random = seeded(seed);
    const ids = scenarios().map(({ id }) => id);
    const deal = {
      scenario: ids[seed % 10] ?? "base",
      players: 2 + ((Math.floor(seed / 10) + seed) % 5),
      seed: Math.floor(seed / 500),
    };
    const guestSeat = random.below(deal.players);
    const kinds = NAMES.slice(0, deal.players).map((_, seat) =>
      seat === guestSeat ? "guest" : random.pick(["guest", "guest", "here", "bot"]),
    );
    const players = kinds.map((kind, seat) => ({
      name: NAMES[seat],
      bot: kind === "bot" ? ("normal" as const) : null,
    }));
    const hasKnights = seed % 100 < 50 && WITH_KNIGHTS.includes(deal.scenario);
    const open = hasKnights ? knightsNearTheEnd : nearTheEnd;
    this.#random = random;
    this.#game =
      seed % 100 === 10
        ? Game.create({ ...deal, players, seed, target: 3 })
        : open(deal, { players, dice: random.pick(["random", "deck"] as const) }, random);
    this.network = new Network(random);
    this.network.inspect = (packet) => this.#inspect(packet);
    const share = () => (1 + random.below(12)) / 100;
    this.network.faults = { dropped: share(), doubled: share(), delayed: share(), replayed: share() };
    this.host = new HostDevice(this.network, this.#game);
    this.host.writeMs = random.pick([5, 100, 600]);
    this.host.opened = (session) => this.#opened(session);
    this.guests = kinds.flatMap((kind, seat) => {
      if (kind !== "guest") return [];
      const guest = new GuestDevice(this.network, this.host.invitation, NAMES[seat] ?? "");
      this.#seats.set(guest.topic, seat);
      return guest;
    });
    applied = (seat, actions, game) => this.#applied(seat, actions, game);
  }

  async run(seconds = 600): Promise<this> {
    const { host, guests } = this;
    if (!(await until(() => host.room?.record.guests.length === guests.length)))
      this.problems.push("a guest never got in");
    host.begin(this.#game);
    if (this.#random.chance(0.2)) guests.push(new GuestDevice(this.network, host.invitation, "Watcher"));
    const isSettled = () => host.session?.result && guests.every((guest) => this.#hasEnded(guest));
    for (let ticks = 0; !isSettled() && ticks < seconds * 5; ticks++) {
      if (!host.session?.result || this.#random.chance(0.3)) this.#misbehave();
      for (const table of [
        host.table,
        ...guests.map(({ visit, table }) => (visit?.status === "present" ? table : undefined)),
      ])
        if (table) this.#play(table);
      await wait(200);
    }
    if (host.session?.result) this.#compare(host.session);
    else this.problems.push("the game did not end");
    this.#tally();
    this.counts.packets = this.network.traffic.length;
    host.stop("crash");
    for (const guest of guests) guest.stop();
    vi.clearAllTimers();
    return this;
  }

  #hasEnded({ visit, table }: GuestDevice): boolean {
    const game = table?.game;
    const isCurrent = game?.view.ending && game.view.step === this.host.session?.view.step;
    const hasSettled = table?.unanswered === 0 && table.seats.every((seat) => game?.hands[seat]);
    return Boolean(
      visit?.status === "present" &&
        visit.finished &&
        isCurrent &&
        hasSettled &&
        isDeepStrictEqual(
          game.view.players.map(({ bot }) => bot),
          this.host.session?.view.players.map(({ bot }) => bot),
        ),
    );
  }

  #misbehave(): void {
    const [random, { host, network, counts }] = [this.#random, this];
    const later = (job: () => void, most: number) => setTimeout(job, random.below(most));
    const guest = random.pick(this.guests);
    if (host.room && random.chance(0.02)) {
      counts.hostRestarts++;
      host.stop(random.pick(["crash", "crash", "reload"] as const));
      later(() => host.start(), 1500);
    } else if (guest.visit && random.chance(0.02)) {
      counts.guestRestarts++;
      guest.stop();
      later(() => guest.start(), random.chance(0.15) ? 12_000 : 1500);
    } else if (random.chance(0.004)) {
      counts.relayRestarts++;
      network.stop();
      later(() => network.start(), 3000);
    }
    const missed = host.room?.missed;
    if (missed !== undefined && random.chance(0.2)) host.room?.standIn(missed, true);
  }

  /** Now and then a person taps again without waiting for the reply. */
  #play(table: Table): void {
    const [random, { game }] = [this.#random, table];
    if (!game || (table.unanswered > 0 && !random.chance(0.03))) return;
    const { undoSeat, view } = game;
    if (undoSeat !== null && random.chance(0.05)) return void table.ask({ type: "undo", seat: undoSeat });
    const seat = table.seats.find((each) => view.waitingFor.includes(each));
    const actions = seat === undefined ? [] : this.#choose(table, seat);
    if (seat === undefined || actions.length === 0) return;
    const tap: Tap = { move: moveOf(seat, actions) };
    this.#taps.push(tap);
    table.ask({ type: "act", seat, actions }, ({ type }) => {
      tap.reply = type;
    });
  }

  /** By what the table shows, however stale. To win, a person thinks as a bot does. */
  #choose({ game }: Table, seat: Seat): Action[] {
    const [random, { session }, secrets] = [this.#random, this.host, game?.hands[seat]];
    const hand = secrets?.player.hand;
    if (!game || !hand) return [];
    const { prompt, offers, step, active } = game.view;
    if (prompt.phase === "discard") {
      const cards = spread(hand);
      return Array.from({ length: prompt.owed[seat] ?? 0 }, () => ({
        type: "discard",
        resource: cards.splice(random.below(cards.length), 1)[0] ?? "ore",
      }));
    }
    const isAwaited = session?.read(
      () => session.view.step === step && session.view.waitingFor.includes(seat),
    );
    if (this.counts.moves >= IDLE_MOVES && session && isAwaited)
      return [session.read((whole) => suggest(whole.view(seat), { level: "normal", seed: step })).action];
    const [give, get] = [random.pick(kindsIn(hand)), random.pick(resources)];
    if (prompt.phase === "main" && seat === active && offers.length === 0 && give && random.chance(0.25))
      return [{ type: "offer", give: { [give]: 1 }, get: { [get]: 1 } }];
    const idle = secrets.actions.filter(
      ({ type }) =>
        !WINNING.includes(type) || prompt.phase === "setup" || (type === "buy-card" && random.chance(0.5)),
    );
    const type = random.pick([...new Set(idle.map((action) => action.type))]);
    return type ? [random.pick(idle.filter((action) => action.type === type))] : [];
  }

  #applied(seat: Seat, actions: Action[], { view }: LiveGame): void {
    this.counts.moves++;
    if (!view.players[seat]?.bot) this.#made.push({ move: moveOf(seat, actions), step: view.step });
  }

  /** A move is made at least as often as it was said to be done, and stands no more often than it was asked for. */
  #tally(): void {
    for (const move of new Set([...this.#taps, ...this.#made].map((each) => each.move))) {
      const replies = this.#taps.filter((tap) => tap.move === move).map(({ reply }) => reply);
      const made = this.#made.filter((each) => each.move === move);
      const [done, unanswered] = ["done", undefined].map(
        (kind) => replies.filter((reply) => reply === kind).length,
      ) as [number, number];
      if (made.length < done) this.problems.push(`lost: ${move}`);
      if (made.filter(({ isRolledBack }) => !isRolledBack).length > done + unanswered)
        this.problems.push(`made twice: ${move}`);
    }
  }

  #opened(session: Session): void {
    for (const made of this.#made.filter(
      ({ step, isRolledBack }) => step > session.view.step && !isRolledBack,
    )) {
      this.counts.rolledBack++;
      made.isRolledBack = true;
    }
    this.sabotage(session);
  }

  #inspect({ topic, plain }: Packet): void {
    if (topic === this.host.topic) return;
    const [message, seat] = [plain as FromRoom, this.#seats.get(topic)];
    const leaks =
      message.type === "to-table"
        ? leaksOf(message.message as HostMessage, seat === undefined ? [] : [seat])
        : privateParts(message);
    if (message.type === "game" && !this.host.session?.view.ending) leaks.push("the whole game");
    this.problems.push(...leaks.map((leak) => `leaked to seat ${seat}: ${leak}`));
  }

  /** What a guest has came through its schemas, so this also shows that they drop nothing. */
  #compare(session: Session): void {
    const truth = (game: Game, seats: Seat[]) => ({
      view: session.view,
      log: game.history(null),
      hands: seats.map((seat) => [game.view(seat).players[seat], game.history(seat)]),
    });
    for (const { name, table, visit } of this.guests) {
      const { view, log = [], hands = {} } = table?.game ?? {};
      const seats = table?.seats ?? [];
      const own = seats.map((seat) => [
        hands[seat]?.player,
        hands[seat]?.sightings.reduce((all, { index, event }) => all.with(index, event), [...log]),
      ]);
      if (
        !isDeepStrictEqual(
          viaJson({ view, log, hands: own }),
          viaJson(session.read((game) => truth(game, seats))),
        )
      )
        this.problems.push(`${name} disagrees with the host (${visit?.status})`);
      if (
        visit?.finished?.save !== session.saveFor(visit?.room?.seat ?? null) &&
        !this.#isCopy(visit?.finished?.save, session)
      )
        this.problems.push(`${name} has another game than the host`);
    }
  }

  /** A seat may change hands after the end, which changes the save but not the game. */
  #isCopy(save: string | undefined, session: Session): boolean {
    if (!save) return false;
    const copy = Game.load(save);
    const isSame = session.read((game) => continues(copy, game) && continues(game, copy));
    copy.free();
    return isSame;
  }
}

import * as v from "valibot";
import { failure } from "../../engine/errors.ts";
import { BUILT_IN, RelayAddress } from "../../room/invitation.ts";
import { newSecretKey, newToken, publicKeyOf } from "../../room/keys.ts";
import { builtInRelay, dial, isBlocked } from "../../room/relay.ts";
import { Room } from "../../room/room.ts";
import { type RoomRecord, storedRooms, VACANT } from "../../room/stored.ts";
import type { Session } from "../../session/session.ts";
import { shareReach } from "../../ui/share-link.ts";
import type { Preferences } from "./preferences.ts";

export const hostingErrors = ["no-relay", "bad-relay", "relay-blocked", "hands-are-private"] as const;

type Plan = Pick<RoomRecord, "options" | "scenario" | "seats" | "lobby">;

/** The room that this device hosts. Nothing connects until somebody invites. */
export class Hosting {
  room: Room | undefined;
  /** The one that the page's owner has named. */
  ownersRelay: string | undefined;
  readonly #rooms: ReturnType<typeof storedRooms>;
  readonly #preferences: Preferences;
  readonly #changed: () => void;
  /** Rooms that were left in this visit, for a browser that stores nothing. */
  readonly #left: RoomRecord[] = [];
  #stored = "";

  constructor(storageKey: string, preferences: Preferences, changed: () => void) {
    this.#rooms = storedRooms(storageKey);
    this.#preferences = preferences;
    this.#changed = changed;
  }

  /** A room without a game that was left in this visit keeps its link, so that its guests need not scan again. */
  async openLobby(plan: Plan): Promise<void> {
    const fresh = await this.#newRecord(plan);
    const left = this.#left.find(
      ({ game, invitation }) => !game && invitation.relay === fresh.invitation.relay,
    );
    if (this.room) return;
    const { evening, undo, hints } = (left ?? plan).options;
    this.#open({ ...(left ?? fresh), ...plan, options: { ...plan.options, evening, undo, hints } });
  }

  /** Opens a game that is under way to other devices. */
  async openFor(session: Session): Promise<void> {
    const { guests, aids, clock } = session.record;
    const seats = session.view.players.map(({ name, color, bot }, seat) => ({
      ...{ name, color, bot },
      guest: guests.includes(seat) ? VACANT : null,
    }));
    const options = { evening: this.#preferences.usualEvening, undo: true, hints: true, ...aids, clock };
    const record = await this.#newRecord({ options, seats, lobby: null, scenario: { id: null, name: "" } });
    if (!this.room && !session.isClosed) this.#open(record).play(session);
  }

  /** Opens the stored room of a game, if it has one. */
  resume(session: Session): void {
    const record = [...this.#rooms.list(), ...this.#left].find(({ game }) => game === session.id);
    if (record) this.#open(record).play(session);
  }

  /** Says whether there is such a lobby. */
  resumeLobby(room: string): boolean {
    const record = this.#rooms.find(room);
    if (record?.lobby && !this.room) this.#open(record);
    return Boolean(record?.lobby);
  }

  /** The guests wait. */
  suspend(): void {
    if (this.room) this.#left.unshift(this.#close(this.room, false));
  }

  /** The game is over. The guests may stay for the next that the host invites to, but nothing is stored for them. */
  adjourn(): void {
    if (!this.room) return;
    const record = this.#close(this.room, false);
    this.#rooms.forget(record.invitation.room);
    this.#left.unshift({ ...record, game: null });
  }

  /** The guests are told, and the link is of no more use. */
  end(): void {
    if (this.room) this.#rooms.forget(this.#close(this.room, true).invitation.room);
  }

  #close(room: Room, forGood: boolean): RoomRecord {
    this.room = undefined;
    room.close(forGood);
    this.#changed();
    return room.record;
  }

  #open(record: RoomRecord): Room {
    const earlier = this.#left.findIndex(({ invitation }) => invitation.room === record.invitation.room);
    if (earlier >= 0) this.#left.splice(earlier, 1);
    const room: Room = new Room(record, dial(record.invitation.relay), () => {
      if (room !== this.room) return;
      const text = JSON.stringify(room.record);
      if (text !== this.#stored) this.#rooms.keep(room.record);
      this.#stored = text;
      this.#changed();
    });
    this.room = room;
    room.refresh();
    return room;
  }

  /** Rejects with one of `hostingErrors`. */
  async #newRecord(plan: Plan): Promise<RoomRecord> {
    const named = this.#preferences.settings.relay || this.ownersRelay;
    if (named && !v.is(RelayAddress, named))
      throw failure("bad-relay", "The relay's address is no WebSocket's.");
    const addresses = named && shareReach(location.href) !== "device" ? [] : await builtInRelay();
    const relay = named || (addresses ? BUILT_IN : undefined);
    if (relay === undefined) throw failure("no-relay", "There is no relay.");
    if (isBlocked(relay)) throw failure("relay-blocked", "An HTTPS page cannot use a ws: relay.");
    // A link to localhost is of no use to a phone.
    const [outward] = shareReach(location.href) === "device" ? (addresses ?? []) : [];
    const address = outward && new URL(location.pathname + location.search, outward).href;
    const secretKey = newSecretKey();
    const invitation = { relay, room: newToken(), secret: newToken(), hostKey: publicKeyOf(secretKey) };
    return { ...plan, invitation, secretKey, address, guests: [], removed: [], game: null };
  }
}

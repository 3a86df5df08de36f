/** The rooms that this browser hosts and visits. They hold its keys, so they go in no export and no backup. */
import * as v from "valibot";
import { MOST_SEATS } from "../engine/limits.ts";
import { count, listOf } from "../protocol/values.ts";
import { Name, Word } from "../storage/schemas.ts";
import { StoredList } from "../storage/stored-list.ts";
import { Invitation } from "./invitation.ts";
import { Key } from "./keys.ts";
import { Player, RoomView, TableOptions } from "./messages.ts";

/** A guest's seat that no device has at present. */
export const VACANT = "vacant";

const RoomSeat = v.object({
  ...Player.entries,
  child: v.optional(v.literal(true)),
  goalOffset: v.optional(v.number()),
  /** The key of the guest who has it. Null for a seat at the host's device. */
  guest: v.nullable(v.union([Key, v.literal(VACANT)])),
  /** What it was before a guest took it, for when they leave before the start. */
  before: v.optional(v.nullable(Player)),
  /** A bot plays it until its guest is back. */
  standIn: v.optional(v.boolean()),
});

export const RoomRecord = v.object({
  invitation: Invitation,
  secretKey: Key,
  /** The page that the link names, if that is not this page's own address. */
  address: v.optional(v.string()),
  options: TableOptions,
  scenario: RoomView.entries.scenario,
  seats: listOf(RoomSeat, MOST_SEATS),
  guests: v.array(v.object({ key: Key, name: Name })),
  removed: v.array(Key),
  /** The stored game that is played here. */
  game: v.nullable(Word),
  /** Until then, what it is to be dealt from. */
  lobby: v.nullable(
    v.object({
      scenario: v.union([Word, v.object({ toml: v.string() })]),
      served: v.array(count),
      seed: count,
    }),
  ),
});

const VisitRecord = v.object({ invitation: Invitation, secretKey: Key, name: Name });

export type RoomSeat = v.InferOutput<typeof RoomSeat>;
export type RoomRecord = v.InferOutput<typeof RoomRecord>;
export type VisitRecord = v.InferOutput<typeof VisitRecord>;

const MOST_KEPT = 50;

/** By room, the latest first. */
class Shelf<Item extends v.GenericSchema<{ invitation: Invitation }>> extends StoredList<Item> {
  find(room: string): v.InferOutput<Item> | undefined {
    return this.list().find(({ invitation }) => invitation.room === room);
  }

  keep(item: v.InferOutput<Item>): void {
    this.write([item, ...this.#without(item.invitation.room)].slice(0, MOST_KEPT));
  }

  forget(room: string): void {
    this.write(this.#without(room));
  }

  #without(room: string) {
    return this.list().filter(({ invitation }) => invitation.room !== room);
  }
}

export const storedRooms = (storageKey: string) => new Shelf(storageKey, "rooms", RoomRecord, "items");
export const storedVisits = (storageKey: string) => new Shelf(storageKey, "visits", VisitRecord, "items");

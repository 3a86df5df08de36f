/**
 * All that a room and a guest say to each other, inside their seal. Any of it may be lost, doubled, delayed or replayed.
 * So each says how things stand and not what has changed, and says it again with each heartbeat.
 */
import * as v from "valibot";
import { expansionIds } from "../engine/expansions.ts";
import { limits, MOST_SEATS } from "../engine/limits.ts";
import { captains, colors, levels } from "../engine/players.ts";
import { count, listOf, seat } from "../protocol/values.ts";
import { Name, Word } from "../storage/schemas.ts";
import { Token } from "./keys.ts";

/** Raise it with any change to these messages, to the protocol's or to what the engine shows a table. */
export const VERSION = 1;

/** Watchers count too. */
export const MOST_GUESTS = 16;

export const HEARTBEAT_MS = 1000;
/** In heartbeats of silence: when to ask, and when to call the other end away. */
export const [ASK_AFTER, AWAY_AFTER] = [2, 6];

export const evenings = ["together", "apart"] as const;

/** What the table has agreed on. Everyone sees it. */
export const TableOptions = v.object({
  /** Together, the host's screen is the board and each phone a hand. */
  evening: v.picklist(evenings),
  undo: v.boolean(),
  hints: v.boolean(),
  openHands: v.boolean(),
  showNeeds: v.boolean(),
  countCards: v.boolean(),
  clock: count,
});

export const Player = v.object({
  name: Name,
  color: v.picklist(colors),
  bot: v.nullable(v.picklist(levels)),
  captain: v.optional(v.picklist(captains)),
});

/** The room, as one guest is told of it. */
export const RoomView = v.object({
  options: TableOptions,
  scenario: v.object({
    id: v.nullable(Word),
    name: v.pipe(v.string(), v.maxLength(200)),
    expansions: v.optional(listOf(v.picklist(expansionIds), expansionIds.length)),
  }),
  /** `guest` is a seat on another device than the host's. */
  seats: listOf(v.object({ ...Player.entries, guest: v.boolean(), away: v.boolean() }), MOST_SEATS),
  watchers: listOf(Name, MOST_GUESTS),
  /** This guest's, or null for one who watches. */
  seat: v.nullable(seat),
  /** The seat that this guest has asked for, until the host answers. */
  asked: v.nullable(seat),
  /** A table's connection lasts for one `epoch`, which ends with the game or the grant. */
  game: v.nullable(v.object({ id: Word, epoch: count, isOver: v.boolean() })),
});

const kind = <Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ...fields });

export const Wish = v.variant("type", [
  kind("sit", { seat }),
  // From a bot that has stood in.
  kind("take-back", {}),
  kind("leave", {}),
]);

/** Each new `line` is the host's choice, so nothing that was said on an earlier one can be replayed. */
export const FromGuest = v.variant("type", [
  kind("hello", { version: count, secret: Token, name: Name, challenge: Token }),
  // `seen` is the revision of the room that it has. A wish counts once for its `number`.
  kind("beat", {
    line: Token,
    seen: count,
    isAsking: v.boolean(),
    wish: v.optional(v.object({ number: count, wish: Wish })),
  }),
  // `table` counts the guest's tables. A new one gets a new connection.
  kind("to-host", { line: Token, epoch: count, table: count, message: v.unknown() }),
  kind("send-game", { line: Token }),
  kind("send-map", { line: Token }),
]);

export const dismissals = ["version", "full", "removed", "closed", "elsewhere"] as const;

export const FromRoom = v.variant("type", [
  kind("welcome", { challenge: Token, line: Token }),
  // `to` is the challenge or the line that it answers. Every release must keep this message.
  kind("dismissed", { to: Token, reason: v.picklist(dismissals), version: count }),
  // The host has started afresh: say hello again. Without a line it is to whoever listens.
  kind("unknown", { line: v.nullable(Token) }),
  kind("host-leaves", { line: Token }),
  // `serial` is that of the last message to the guest's `table`, so that its loss shows.
  kind("pulse", {
    line: Token,
    revision: count,
    room: v.optional(RoomView),
    wish: count,
    table: count,
    serial: count,
    isAsking: v.boolean(),
  }),
  kind("to-table", { line: Token, table: count, message: v.unknown() }),
  kind("map", { line: Token, toml: v.pipe(v.string(), v.maxLength(limits.scenarioBytes)) }),
  kind("game", { line: Token, id: Word, save: v.string() }),
]);

export type TableOptions = v.InferOutput<typeof TableOptions>;
export type Player = v.InferOutput<typeof Player>;
export type RoomView = v.InferOutput<typeof RoomView>;
export type Wish = v.InferOutput<typeof Wish>;
export type FromGuest = v.InferOutput<typeof FromGuest>;
export type FromRoom = v.InferOutput<typeof FromRoom>;
export type Dismissal = (typeof dismissals)[number];

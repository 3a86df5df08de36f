/**
 * All that a table and the host say to each other. It is plain JSON, and may be lost, doubled or delayed on its way.
 * Its numbers count within one connection, so a transport must never carry another connection's messages.
 */
import * as v from "valibot";
import type { Action, Piece, Terms } from "../engine/index.ts";
import { levels } from "../engine/players.ts";
import { grant } from "./grant.ts";
import { actionFor, hintFor, quote, refusal } from "./output/answers.ts";
import { eventFor } from "./output/events.ts";
import { playerFor, viewFor } from "./output/view.ts";
import { diceCount, seatsAmong } from "./output/words.ts";
import { count, engineInput, engineWord, listOf, seat, seatList } from "./values.ts";

const kind = <Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.strictObject({ type: v.literal(type), ...fields });

const action = engineInput<Action>();

/**
 * A batch that is refused half way changes nothing, but its refusal tells what the first half came to.
 * So nothing that draws on chance or on another's hand may be batched.
 */
const batchable: readonly Action["type"][] = ["discard", "trade-bank"];

const batch = v.pipe(
  listOf(action, 128),
  v.check((all) => all.length === 1 || (all.length > 1 && all.every(({ type }) => batchable.includes(type)))),
);

/** Real dice, tapped in. */
const dice = listOf(count, 8);

/** Something that a player is about to do. A piece is judged by its price too only `withHand`. */
const intent = v.variant("type", [
  kind("action", { action }),
  kind("piece", { piece: engineWord<Piece>(), withHand: v.boolean() }),
  kind("trade", {}),
]);

/** A table numbers its requests with `id`, and says which `version` of the game it was looking at. */
const stamp = { id: count, version: count };

/** Each gets a reply that bears its `id`. Sent again, it gets the reply again and does nothing. */
const request = v.variant("type", [
  // All or nothing, and one Undo.
  kind("act", { ...stamp, seat, actions: batch, dice: v.optional(dice) }),
  kind("undo", { ...stamp, seat }),
  // Would it be refused? Nothing changes.
  kind("check", { ...stamp, seat, intent }),
  kind("hint", { ...stamp, seat }),
  // Has every bot name its terms, which then come in their status.
  kind("ask-terms", { ...stamp, seat, question: engineInput<Terms>() }),
  kind("set-player", { ...stamp, seat, bot: v.nullable(v.picklist(levels)) }),
  kind("roll-for-bot", { ...stamp, dice }),
  // The person is back, and the bot that the clock called in is to stop.
  kind("take-back", { ...stamp, seat }),
  // Ends the humans' say on a dealt map.
  kind("release-bots", stamp),
  // The bots hardly pause until a person's turn comes.
  kind("hurry", stamp),
  // The hands that the table wants, in place of those that it asked for before.
  kind("show-hands", { ...stamp, seats: seatList }),
]);

export const tableMessage = v.variant("type", [
  request,
  // Asks for the whole state. `gapAt` is the message that showed a gap: a state sent since then will do.
  kind("sync", { gapAt: v.optional(count) }),
]);

/** A long game has a few thousand. */
export const MOST_EVENTS = 200_000;
const MOST_ACTIONS = 20_000;

/** What a host may say of a game with so many players. A table on another device checks it to the last field. */
export function hostMessageFor(players: number) {
  const among = seatsAmong(players);
  const { seat, seats, bySeat } = among;
  const event = eventFor(among);

  const reply = v.variant("type", [
    kind("done", {}),
    kind("hint", { suggestion: hintFor(among) }),
    // By the rules. The reason is null where it would tell of a hand that the table does not have.
    kind("refused", { refusal: v.nullable(refusal) }),
    // By the host: it fits no schema, the grant does not cover it, or the question that it answers has gone.
    kind("rejected", { reason: v.picklist(["malformed", "forbidden", "stale"]) }),
    kind("failed", {}),
  ]);

  /** What one seat knows and onlookers do not. */
  const secrets = v.strictObject({
    player: playerFor(among),
    actions: listOf(actionFor(among), MOST_ACTIONS),
    /** The events of which it saw more than an onlooker, with their places in the log. */
    sightings: listOf(v.strictObject({ index: count, event }), MOST_EVENTS),
  });

  const hands = bySeat(secrets);

  const botStatus = v.strictObject({
    /** They wait for the humans to finish a vote. */
    held: v.boolean(),
    /** One waits for real dice to be rolled for it. */
    dice: v.nullable(v.strictObject({ seat, count: diceCount })),
    /** What each last answered a person. It keeps its word until anything but haggling happens. */
    quotes: bySeat(quote),
  });

  /** The time of each person who is awaited. `left` is in milliseconds from now, since devices' clocks differ. */
  const clocks = bySeat(v.strictObject({ state: v.picklist(["running", "stopped", "out"]), left: count }));

  /** The game after a change, as an onlooker sees it. */
  const update = v.strictObject({
    /** Rises with every change. Unlike the view's `step`, it does not go back with Undo. */
    version: count,
    view: viewFor(among),
    /** The log is its first `kept` events, and then `events`. */
    kept: count,
    events: listOf(event, MOST_EVENTS),
    /** Null if nobody acted: in a whole state, after an undo or after a takeover. */
    actor: v.nullable(seat),
    /** The seat for which this table may take back the last step. */
    undoSeat: v.nullable(seat),
  });

  // `serial` counts a connection's messages from 1, so that its table can tell when one is missing.
  return v.variant("type", [
    // All that the table may know. It comes first, and again for each `sync`.
    kind("state", {
      serial: count,
      grant: v.strictObject({ ...grant.entries, seats }),
      update,
      hands,
      bots: botStatus,
      clocks,
    }),
    kind("update", { serial: count, update, hands }),
    kind("hands", { serial: count, hands }),
    kind("bots", { serial: count, bots: botStatus }),
    kind("clocks", { serial: count, clocks }),
    // `id` is null for a message in which none could be read.
    kind("reply", { serial: count, id: v.nullable(count), reply }),
  ]);
}

export type Intent = v.InferOutput<typeof intent>;
export type TableRequest = v.InferOutput<typeof request>;
export type TableMessage = v.InferOutput<typeof tableMessage>;
export type HostMessage = v.InferOutput<ReturnType<typeof hostMessageFor>>;
type State = Extract<HostMessage, { type: "state" }>;
export type Reply = Extract<HostMessage, { type: "reply" }>["reply"];
export type Hands = State["hands"];
export type Secrets = NonNullable<Hands[number]>;
export type BotStatus = State["bots"];
export type Quotes = BotStatus["quotes"];
/** A bot's terms, and why it names no others. */
export type Answer = NonNullable<Quotes[number]>;
export type Clocks = State["clocks"];
export type Update = State["update"];

/** A message before its sender has numbered it. */
export type Without<Message, Key extends string> = Message extends unknown ? Omit<Message, Key> : never;

/**
 * The words and small values in what the engine writes. The bounds are far above any game's, and judge no rule:
 * they only keep a table from having to draw what it cannot.
 */
import * as v from "valibot";
import { developmentCards, goods, resources } from "../../engine/cards.ts";
import { commodities, knightsPhases } from "../../engine/knights.ts";
import { limits } from "../../engine/limits.ts";
import { count, listOf } from "../values.ts";

/** Of cards, pieces or points. A table may draw each one. */
export const amount = v.pipe(count, v.maxValue(1000));
export const measure = v.pipe(v.number(), v.finite());
export const die = v.pipe(count, v.minValue(1), v.maxValue(6));
export const dice = v.strictTuple([die, die]);
export const diceCount = v.pipe(count, v.maxValue(8));
export const token = v.picklist(limits.tokens);
export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));

export const place = v.pipe(v.string(), v.regex(/^(frame|[a-z]\d\d?([:/][NESW]{1,2})?)$/));

/** A hex has three sides of its own, and the rim has a few more. */
const MOST_PLACES = 4 * (limits.rows + 2) * (limits.columns + 2);

export const onBoard = <Item extends v.GenericSchema>(item: Item) => listOf(item, MOST_PLACES);
export const few = <Item extends v.GenericSchema>(item: Item) => listOf(item, 100);
export const places = onBoard(place);

export const pieces = ["road", "ship", "settlement", "city"] as const;

export const resource = v.picklist(goods);
export const card = v.picklist(developmentCards);
export const piece = v.picklist(pieces);
export const harbor = v.picklist([...resources, "any"]);
export const battle = v.picklist(["won", "tied", "lost"]);
export const ending = v.picklist(["target", "stalemate", "villages-empty", "wonder"]);
export const pickReason = v.picklist(["gold", "year-of-plenty", "raid", "aqueduct"]);
export const terrain = v.picklist([
  "forest",
  "hills",
  "pasture",
  "fields",
  "mountains",
  "gold",
  "desert",
  "sea",
  "fog",
]);
export const wonder = v.picklist([
  "theater",
  "great-bridge",
  "great-wall",
  "monument",
  "cathedral",
  "lighthouse",
  "great-library",
]);
export const phase = v.picklist([
  "setup",
  "roll",
  "main",
  "discard",
  "pick",
  "move-robber",
  "steal",
  "road-building",
  "place-harbor",
  "choose-raided",
  "over",
  ...knightsPhases,
]);

export const hand = v.object({
  ...v.entriesFromList(resources, amount),
  ...v.entriesFromList(commodities, v.optional(amount)),
});
export const cards = v.object(v.entriesFromList(developmentCards, amount));
export const supply = v.object(v.entriesFromList(pieces, amount));
export const someCards = v.partial(hand);

/** The seats of one game. A table looks each of them up, so none may be empty. */
export function seatsAmong(players: number) {
  const seat = v.pipe(count, v.ltValue(players));
  const eachSeat = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.length(players));
  const bySeat = <Value extends v.GenericSchema>(value: Value) =>
    v.pipe(
      v.record(v.picklist(Array.from({ length: players }, (_, each) => String(each))), value),
      v.transform((values): Partial<Record<number, v.InferOutput<Value>>> => values),
    );
  return { seat, seats: listOf(seat, players), eachSeat, bySeat };
}

export type Seats = ReturnType<typeof seatsAmong>;

/** Compiles only if the schema takes every variant of the engine's type, and gives nothing else. */
export const covering =
  <Type>() =>
  <Schema extends v.GenericSchema<Type>>(
    schema: Schema & ([Type] extends [v.InferInput<Schema>] ? unknown : "A variant is missing"),
  ): v.GenericSchema<Type> =>
    schema;

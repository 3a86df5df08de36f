/** The parts that messages are made of. */
import * as v from "valibot";
import { MOST_SEATS } from "../engine/limits.ts";
import { Count } from "../storage/schemas.ts";

const MAX_FIELDS = 16;

export const count = Count;

export const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

export const seat = v.pipe(count, v.ltValue(MOST_SEATS));
export const seatList = listOf(seat, MOST_SEATS);

const isObject = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);

const word = v.pipe(v.string(), v.maxLength(32));

const fieldsOf = (value: v.GenericSchema) =>
  v.pipe(v.custom<Record<string, unknown>>(isObject), v.record(word, value), v.maxEntries(MAX_FIELDS));

const field = v.nullish(
  v.union([word, count, v.boolean(), listOf(count, MAX_FIELDS), fieldsOf(v.optional(count))]),
);

/** An object for the engine to read, such as an action. Only its size is checked here: the engine judges the rest. */
export const engineInput = <Type>() => fieldsOf(field) as v.GenericSchema as v.GenericSchema<Type>;

/** A word for the engine to read, such as the name of a piece. */
export const engineWord = <Type extends string>() => word as v.GenericSchema as v.GenericSchema<Type>;

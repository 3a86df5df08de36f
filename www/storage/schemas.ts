/** Parts that the schemas of stored data share. */
import * as v from "valibot";
import { limits } from "../engine/limits.ts";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Milliseconds that `Date` can show. */
export const Time = v.pipe(
  v.number(),
  v.check((time) => !Number.isNaN(new Date(time).getTime())),
);

/** A day of the calendar, as 2027-01-31. */
export const Day = v.pipe(
  v.string(),
  v.regex(/^[2-9]\d{3}-\d\d-\d\d$/),
  v.check((day) => new Date(day).toJSON()?.startsWith(day) === true),
);

export const Name = v.pipe(
  v.string(),
  v.check((name) => [...name].length <= limits.nameCharacters),
);

/** An id or a word of ours. A later release may have others, so any short text will do. */
export const Word = v.pipe(v.string(), v.maxLength(200));

/** A list without its bad items, so that one of them does not cost the rest. */
export const goodItems = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((items) =>
      items.flatMap((each): v.InferOutput<Item>[] => {
        const read = v.safeParse(item, each);
        return read.success ? [read.output] : [];
      }),
    ),
  );

/** A value that is left out if it does not fit. */
export const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

/** Undefined if it does not fit. */
export const parsed = <Schema extends v.GenericSchema>(schema: Schema, stored: unknown) =>
  v.parse(maybe(schema), stored) as v.InferOutput<Schema> | undefined;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The seconds that a person has for a decision, or 0 for as long as they like. */
export const Clock = v.fallback(v.union([v.literal(0), v.pipe(Count, v.minValue(15), v.maxValue(3600))]), 0);

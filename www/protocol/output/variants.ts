/** One variant of an action, an event or a prompt. */
import * as v from "valibot";
import { count } from "../values.ts";

export const action = <Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ...fields });

export const alike = <const Types extends readonly string[], Fields extends v.ObjectEntries>(
  types: Types,
  fields: Fields,
) => v.object({ type: v.picklist(types), ...fields });

export const event = <Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), step: count, ...fields });

export const asks = <Phase extends string, Fields extends v.ObjectEntries>(name: Phase, fields: Fields) =>
  v.object({ phase: v.literal(name), ...fields });

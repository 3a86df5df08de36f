type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type Tables<Part, Key extends string> = Part extends Record<Key, infer Table> ? Table : never;

/**
 * The parts' tables under `key`, as one. Its type lists every entry, so looking up a code of the engine's
 * that no part has taken care of fails the type check.
 */
export const merge = <Part extends object, Key extends string>(
  parts: readonly Part[],
  key: Key,
): Intersection<Tables<Part, Key>> => Object.assign({}, ...parts.map((part) => Reflect.get(part, key)));

import { colorCalled } from "../../records/logbook.ts";
import { OWNER } from "../../records/result.ts";
import type { Words } from "../../text/words.ts";

/** Whether it is a name that somebody gave, and could give again. */
export const isTyped = (name: string): boolean => name !== OWNER && !colorCalled(name);

export function shownName(name: string, { terms, logbook }: Words): string {
  const color = colorCalled(name);
  return name === OWNER ? logbook.owner : color ? terms.color[color] : name;
}

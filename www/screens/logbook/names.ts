/** Someone who gives no name is called by their colour. The logbook keeps that in English, and shows it in today's language. */
import { colors } from "../../engine/players.ts";
import { type Words, wordsIn } from "../../text/words.ts";

const colorCalled = (name: string) =>
  colors.find((color) => Object.values(wordsIn).some(({ terms }) => terms.color[color] === name));

export const isColorName = (name: string): boolean => colorCalled(name) !== undefined;

export function shownName(name: string, { terms }: Words): string {
  const color = colorCalled(name);
  return color ? terms.color[color] : name;
}

export const keptName = (name: string): string => shownName(name.trim(), wordsIn.en);

/** The remembered crew, as it sits at one scenario. */

import { colors } from "../../engine/players.ts";
import type { CrewMember } from "../../storage/settings.ts";
import type { Words } from "../../text/words.ts";

export const nameOf = ({ name, color }: Pick<CrewMember, "name" | "color">, words: Words): string =>
  name.trim() || words.terms.color[color];

/** Bots fill the seats that are left over, and are the first to leave when there are too few. */
export function seated(crew: CrewMember[], seats: number): CrewMember[] {
  if (crew.length > seats) {
    const lastBot = crew.findLastIndex(({ bot }) => bot !== null);
    return seated(crew.toSpliced(lastBot, 1), seats);
  }
  const free = colors.filter((color) => crew.every((member) => member.color !== color));
  const bots = free.map((color): CrewMember => ({ name: "", color, bot: "normal" }));
  return [...crew, ...bots].slice(0, seats);
}

/** The seats whose typed name another player has too, as far as anyone at the table could tell. */
export function namesakes(crew: CrewMember[], words: Words): number[] {
  const names = crew.map((member) =>
    nameOf(member, words).normalize("NFKC").replace(/\s+/g, " ").toLowerCase(),
  );
  return [...crew.keys()].filter(
    (seat) => crew[seat]?.name.trim() && names.some((name, other) => other !== seat && name === names[seat]),
  );
}

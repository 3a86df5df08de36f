/** The remembered crew, as it sits at one scenario. */

import type { Level } from "../../engine/index.ts";
import { captains, colors } from "../../engine/players.ts";
import { type CrewMember, type Settings, USUAL_SEATS } from "../../storage/settings.ts";
import { givenName } from "../../text/given-names.ts";
import type { Words } from "../../text/words.ts";

export const isPerson = ({ bot }: CrewMember): boolean => bot === null;

export const nameOf = (member: Pick<CrewMember, "name" | "color" | "captain">, words: Words): string =>
  member.name.trim() || givenName(member, words);

const freeColors = (crew: CrewMember[]) => colors.filter((free) => crew.every(({ color }) => color !== free));

export const freeCaptain = (crew: CrewMember[]) =>
  captains.find((free) => crew.every(({ captain }) => captain !== free));

/** A bot that joins is as strong as the last one that is there. */
const newcomersLevel = ({ crew, preset }: Settings): Level =>
  crew.findLast(({ bot }) => bot)?.bot ?? (preset === "family" ? "easy" : "normal");

/** Bots fill the seats that are left over, and are the first to leave when there are too few. */
export function seated(settings: Settings, seats: number, crew = settings.crew): CrewMember[] {
  if (crew.length > seats) {
    const lastBot = crew.findLastIndex((member) => !isPerson(member));
    return seated(settings, seats, crew.toSpliced(lastBot, 1));
  }
  const [color] = freeColors(crew);
  if (crew.length === seats || !color) return crew;
  const bot = { name: "", color, bot: newcomersLevel(settings), captain: freeCaptain(crew) };
  return seated(settings, seats, [...crew, bot]);
}

/** So many people, with those who left most recently back first. Only someone who is alone gets bots. */
export function crewOfPeople(settings: Settings, count: number): CrewMember[] {
  const crew = settings.crew.filter(isPerson).slice(0, count);
  for (const back of Array.from({ length: count - crew.length }, (_, order) => settings.ashore[order])) {
    const free = freeColors(crew);
    const color = free.find((each) => each === back?.color) ?? free[0];
    if (color) crew.push({ name: "", ...back, color, bot: null });
  }
  return count > 1 ? crew : seated(settings, settings.preset === "duel" ? 2 : USUAL_SEATS, crew);
}

/** Changes who is at the table. The first player stays the same one, and people who leave are remembered. */
export function reseat(settings: Settings, crew: CrewMember[]) {
  const [before, after] = [settings.crew.filter(isPerson), crew.filter(isPerson)];
  const left = before.filter((person) => !crew.includes(person));
  const stillAshore = settings.ashore.slice(Math.max(0, after.length - before.length));
  const first = crew.findIndex((member) => member === settings.crew[settings.first ?? -1]);
  return { crew, ashore: [...left, ...stillAshore].slice(0, colors.length), first: first < 0 ? null : first };
}

/** The crew with one member changed. Those for whom this map has no seat stay in it. */
export function withMember(settings: Settings, seats: number, seat: number, change: Partial<CrewMember>) {
  const atTable = seated(settings, seats);
  const crew = atTable.length > settings.crew.length ? atTable : settings.crew;
  return crew.map((member) => (member === atTable[seat] ? { ...member, ...change } : member));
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

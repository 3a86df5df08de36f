/** Who sits where before the game begins. Each change gives new seats. */
import { limits } from "../engine/limits.ts";
import { colors } from "../engine/players.ts";
import { isSameName } from "../records/people.ts";
import type { RoomRecord, RoomSeat } from "./stored.ts";

const isUnnamedHere = ({ name, bot, guest }: RoomSeat) => !bot && guest === null && !name.trim();

/** That name or, if it is taken, that name with a number. */
export function distinctName(name: string, taken: string[]): string {
  for (let copy = 1; ; copy++) {
    const number = copy > 1 ? ` ${copy}` : "";
    const candidate = [...name.trim()].slice(0, limits.nameCharacters - number.length).join("") + number;
    if (!taken.some((other) => isSameName(other, candidate))) return candidate;
  }
}

/**
 * A guest takes the seat that bears their name, or else an unnamed person's, a bot's or a new one.
 * Friends apart leave the host the first person's. The same seats if the table is full.
 */
export function withGuest({ seats, options, lobby }: RoomRecord, key: string, name: string): RoomSeat[] {
  const hostsOwn =
    options.evening === "apart" ? seats.find(({ bot, guest }) => !bot && guest === null) : undefined;
  const free = seats.filter((seat) => seat !== hostsOwn && seat.guest === null);
  const taken =
    free.find((seat) => !seat.bot && isSameName(seat.name, name)) ??
    free.find(isUnnamedHere) ??
    free.find(({ bot }) => bot);
  const others = seats.filter((seat) => seat !== taken).map((seat) => seat.name);
  const own = { name: distinctName(name, others), bot: null, captain: undefined, guest: key };
  if (taken) return seats.map((seat) => (seat === taken ? { ...seat, ...own, before: seat } : seat));
  const color = colors.find((each) => seats.every((seat) => seat.color !== each));
  return color && seats.length < Math.max(...(lobby?.served ?? []))
    ? [...seats, { ...own, color, before: null }]
    : seats;
}

/** The seat is again what it was before that guest came. */
export const withoutGuest = (seats: RoomSeat[], key: string): RoomSeat[] =>
  seats.flatMap((seat) => (seat.guest !== key ? seat : seat.before ? { ...seat.before, guest: null } : []));

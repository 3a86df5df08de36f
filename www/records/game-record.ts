/** All that is true of a game beside its save. It is fixed when the game begins, or noted as it happens. */
import * as v from "valibot";
import type { Level, Options, Seat, TableView } from "../engine/index.ts";
import { limits, MOST_SEATS } from "../engine/limits.ts";
import { humansOf, levels, seatsOf } from "../engine/players.ts";
import { Clock, Count, Day, goodItems, maybe, Name, newId, parsed, Word } from "../storage/schemas.ts";

/** Why a result is not like others. Stored marks are any word, so that a later release can add to these. */
export const marks = [
  "hints",
  "takeover",
  "timed-out",
  "open-hands",
  "real-dice",
  "lower-goal",
  "repeat",
  "played-on",
] as const;

export type Mark = (typeof marks)[number];

/** What a table may agree to show. */
export const aidNames = ["openHands", "showNeeds", "countCards"] as const;

const aid = v.fallback(v.boolean(), false);
const Aids = v.object({ openHands: aid, showNeeds: aid, countCards: aid });

export type Aids = v.InferOutput<typeof Aids>;

export const NO_AIDS: Aids = v.getFallbacks(Aids);

/** A result to beat. `name` is empty for someone who gave none. */
export const Rival = v.object({
  name: Name,
  place: v.pipe(Count, v.minValue(1)),
  points: Count,
  target: v.optional(Count),
  turns: Count,
  marks: v.optional(goodItems(Word), []),
});

export type Rival = v.InferOutput<typeof Rival>;

const Origin = v.variant("kind", [
  /** `game` is a step of another one. */
  v.object({ kind: v.picklist(["scenario", "file", "game"]) }),
  v.object({ kind: v.literal("daily"), date: Day }),
  v.object({ kind: v.literal("challenge"), date: v.optional(Day), seat: Count, rival: Rival }),
  /** With the built-in scenario that was dealt, if it was one, and that scenario's own goal. */
  v.object({ kind: v.literal("rearranged"), scenario: v.nullable(Word), target: Count }),
]);

export type Origin = v.InferOutput<typeof Origin>;

const bySeat = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MOST_SEATS));
const Lineup = bySeat(v.nullable(v.picklist(levels)));

/** Only their size is checked here. The engine judges them when they are used. */
const StoredOptions = v.fallback(
  v.nullable(
    v.custom<Options>(
      (options) => typeof options === "object" && JSON.stringify(options).length < 2 * limits.scenarioBytes,
    ),
  ),
  null,
);

const GameRecord = v.object({
  origin: v.fallback(Origin, { kind: "file" }),
  /** What it was dealt by, for playing again. */
  options: StoredOptions,
  /** Who sat down to it. Null is a person. */
  lineup: Lineup,
  /** The seats that a person has had. */
  people: bySeat(Count),
  /** The seats that changed hands or level before the end. Null if that went unnoted. */
  handedOver: v.nullable(bySeat(Count)),
  /** The seats that are on other devices than this one. */
  guests: v.optional(bySeat(Count), []),
  aids: Aids,
  clock: Clock,
  marks: goodItems(Word),
  /** The questions about trades that each bot has heard, in the last turn that had any. */
  asked: v.fallback(v.optional(v.object({ turn: Count, questions: bySeat(v.array(Word)) })), undefined),
});

export type GameRecord = { id: string } & v.InferOutput<typeof GameRecord>;

const union = <Item>(...lists: Item[][]): Item[] => [...new Set(lists.flat())];

export const withMark = (record: GameRecord, mark: Mark): GameRecord => ({
  ...record,
  marks: union(record.marks, [mark]),
});

export const withTakeover = (record: GameRecord, seat: Seat): GameRecord => ({
  ...withMark(record, "takeover"),
  handedOver: union(record.handedOver ?? [], [seat]),
});

/** Hands that have been open stay seen. */
export function withAids(record: GameRecord, change: Partial<Aids>): GameRecord {
  const changed = { ...record, aids: { ...record.aids, ...change } };
  return changed.aids.openHands ? withMark(changed, "open-hands") : changed;
}

/** What a table settles beside the rules. Whatever is left out is off. */
export type Agreed = Partial<Aids & Pick<GameRecord, "clock">>;

export const agreedIn = ({ aids, clock }: GameRecord): Agreed => ({ ...aids, clock });

/** Of a game that begins here. `fitted` then seats its players. */
export function newRecord(origin: Origin, options: Options | null = null, agreed: Agreed = {}): GameRecord {
  const [aids, clock] = [v.parse(Aids, agreed), v.parse(Clock, agreed.clock)];
  const unseated = { lineup: [], people: [], handedOver: [], guests: [] };
  return withAids({ id: newId(), origin, options, ...unseated, aids, clock, marks: [] }, aids);
}

/** The record with whatever the game itself shows of who has sat where. */
export function fitted(record: GameRecord, view: TableView): GameRecord {
  const present = view.players.map(({ bot }) => bot);
  const lineup = record.lineup.length === present.length ? record.lineup : present;
  const satDown = seatsOf(view).filter((seat) => lineup[seat] === null);
  const people = union(record.people, satDown, humansOf(view)).filter((seat) => seat < present.length);
  const unnoted = record.handedOver ? [] : seatsOf(view).filter((seat) => lineup[seat] !== present[seat]);
  return unnoted.reduce(withTakeover, { ...record, lineup, people, handedOver: record.handedOver ?? [] });
}

/** Two records of one game. Help that either knows of stays known. */
export const joined = (ours: GameRecord, theirs: GameRecord): GameRecord => ({
  ...ours,
  people: union(ours.people, theirs.people),
  handedOver: ours.handedOver && theirs.handedOver && union(ours.handedOver, theirs.handedOver),
  marks: union(ours.marks, theirs.marks),
});

/** Until the end, nothing that leaves this device may hold a guest's hand. */
export const holdsGuestsHands = ({ guests }: GameRecord, isOver: boolean): boolean =>
  guests.length > 0 && !isOver;

export const dateOf = ({ origin }: GameRecord): string | undefined =>
  "date" in origin ? origin.date : undefined;

export function recordFrom(id: string, stored: unknown): GameRecord | undefined {
  const record = parsed(GameRecord, stored);
  return record && { id, ...record };
}

/** Before 0.2.0 a game's facts lay in three places. */
const Scattered = v.object({
  options: StoredOptions,
  notes: maybe(
    v.object({
      marks: v.optional(goodItems(Word), []),
      lineup: maybe(Lineup),
      daily: maybe(Day),
      challenge: maybe(v.object({ seat: Count, rival: Rival })),
    }),
  ),
  aids: v.fallback(Aids, NO_AIDS),
});

const Seating = v.object({ players: bySeat(v.object({ bot: v.nullish(v.picklist(levels), null) })) });

/** The record of a stored or backed-up game of any release. */
export function recordIn(stored: { id: string; record?: unknown }): GameRecord {
  const record = recordFrom(stored.id, stored.record);
  if (record) return record;
  const { options, notes, aids } = v.parse(Scattered, stored);
  const { marks = [], lineup, daily: date, challenge } = notes ?? {};
  const dealtTo: (Level | null)[] = parsed(Seating, options)?.players.map(({ bot }) => bot) ?? [];
  const kind = marks.includes("played-on") ? "game" : options ? "scenario" : "file";
  const origin: Origin = challenge
    ? { kind: "challenge", date, ...challenge }
    : date
      ? { kind: "daily", date }
      : { kind };
  const migrated = newRecord(origin, options, aids);
  return {
    ...migrated,
    id: stored.id,
    lineup: lineup ?? dealtTo,
    // A lineup without the mark was noted for a seat that changed hands after the end.
    handedOver: lineup && !marks.includes("takeover") ? [] : null,
    marks: union(marks, migrated.marks),
  };
}

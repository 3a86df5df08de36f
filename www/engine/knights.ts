/** The lists of Cities & Knights, in the order in which they are shown. */
import type { Commodity, KnightsEvent, KnightsPhase, ProgressCard, Track } from "./index.ts";

export const commodities = ["paper", "cloth", "coin"] as const satisfies Commodity[];

export const tracks = ["science", "trade", "politics"] as const satisfies Track[];

export const decks = {
  science: [
    "alchemist",
    "crane",
    "engineer",
    "inventor",
    "irrigation",
    "medicine",
    "mining",
    "printer",
    "road-building",
    "smith",
  ],
  trade: [
    "commercial-harbor",
    "master-merchant",
    "merchant",
    "merchant-fleet",
    "resource-monopoly",
    "trade-monopoly",
  ],
  politics: [
    "bishop",
    "constitution",
    "deserter",
    "diplomat",
    "intrigue",
    "saboteur",
    "spy",
    "warlord",
    "wedding",
  ],
} as const satisfies Record<Track, ProgressCard[]>;

export const progressCards = tracks.flatMap((track) => decks[track]);

export const trackOf = (card: ProgressCard): Track =>
  tracks.find((track) => decks[track].some((each) => each === card)) ?? "science";

export const knightsPhases = [
  "lose-city",
  "draw-progress",
  "discard-progress",
  "place-metropolis",
  "retreat",
  "desert",
  "place-knight",
  "give",
  "take",
  "take-progress",
] as const satisfies KnightsPhase[];

/** What a player pays a card or a knight's readiness for, so that a turn can hold only so many. */
export const knightsDeeds = [
  "knight-built",
  "knight-activated",
  "knight-promoted",
  "knight-moved",
  "wall-built",
  "improved",
  "progress-played",
  "resource-offered",
] as const satisfies KnightsEvent["type"][];

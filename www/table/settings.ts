import type { Action, Chance, Seat, View } from "../engine.ts";
import type { Language } from "../text/language.ts";

export type Seating = "around" | "pass";

export type Pace = "normal" | "fast" | "instant";

/** How a lesson steers the table. */
export type Guide = {
  /** Whether a human may take this action now. */
  allows?(action: Action, seat: Seat): boolean;
  /** Outcomes to use in place of chance. */
  chance?(action: Action, seat: Seat): Chance | undefined;
  /** A bot's scripted move, given its view. Without one the bot thinks. */
  botAction?(view: View): Action | undefined;
  /** Places to point at on the board. */
  marked?: string[];
  /** A control to point at in the tray. */
  control?: "roll" | "end-turn" | "hand";
};

export type Settings = {
  language: Language;
  seating: Seating;
  openHands: boolean;
  pace: Pace;
  muteBotOffers: boolean;
  /** Holds the bots. */
  paused: boolean;
  guide: Guide | undefined;
};

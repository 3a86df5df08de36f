/** How the length of a tray on an edge is shared between the race, the hand and the buttons. All are in pixels. */
import type { Reach } from "./edges.ts";

/** What the buttons of a tray are for just now. `answers` is how many buttons an open offer has. */
export type TrayUse = "turn" | "trade" | "discard" | "pick" | { answers: number };

export type TrayNeeds = {
  length: number;
  reach: Reach;
  use: TrayUse;
  players: number;
  /** How many kinds of card the game has. */
  kinds: number;
  openHand: boolean;
  /** How many buttons the scenario adds. */
  extraTools: number;
};

export type TrayPlan = {
  /** A narrow tray keeps most of its buttons under one. */
  size: "narrow" | "medium" | "long";
  /** The race's width, and the peek button's or the open hand's. Each is 0 where it has to give way. */
  race: number;
  hand: number;
  /** How many rows a trade has where the buttons were. With none, it stands above the tray. */
  tradeRows: 0 | 2 | 3;
  /** Whether a discard or a pick leaves room for Hint. */
  hint: boolean;
};

const [MEDIUM, LONG] = [596, 760];
const PADDING = 6;
/** A button and its gap. */
const TOOL = 46;
const PEEK = 50;
/** The peek's digits lie over the race. */
const LEAST_RACE = { covered: 144, open: 104 };
const WIDEST_RUNNER = 200;
const tradeWidth = (rows: 2 | 3, kinds: number) => (rows === 2 ? 2 * kinds * TOOL + 82 : kinds * TOOL + 92);

/** What a row has left beside a button for each kind, the peek, Take back and Discard. */
export const spareInDiscard = (length: number, kinds: number): number => length - kinds * 44 - 160;

export function planTray({ length, reach, use, players, kinds, openHand, extraTools }: TrayNeeds): TrayPlan {
  const size = length >= LONG ? "long" : length >= MEDIUM ? "medium" : "narrow";
  const hand = openHand ? (size === "long" ? 150 : 120) : PEEK;
  const turn = {
    narrow: 3 * TOOL + 56,
    medium: (5 + extraTools) * TOOL + 66,
    long: (5 + extraTools) * (TOOL + 4) + 104,
  }[size];
  const least = LEAST_RACE[openHand ? "open" : "covered"];
  const beside = (buttons: number) =>
    Math.min(length - PADDING - hand - Math.max(turn, buttons), players * WIDEST_RUNNER);
  const plan = (race: number): TrayPlan => ({ size, race, hand, tradeRows: 0, hint: size !== "narrow" });

  if (use === "trade" && size !== "narrow" && reach.lift === 0) {
    for (const rows of [2, 3] as const) {
      const race = beside(tradeWidth(rows, kinds) + reach.end - PADDING / 2);
      if (race >= least && race + hand >= reach.start) return { ...plan(race), tradeRows: rows };
    }
  }
  if (use === "discard") {
    // The choice shows the hand itself.
    const kept = openHand ? 0 : hand;
    const race = Math.min(beside(0), length - PADDING - kept - (kinds + 2) * TOOL - 70);
    return {
      ...plan(race >= LEAST_RACE.open ? race : 0),
      hand: kept,
      hint: spareInDiscard(length, kinds) >= TOOL + 4,
    };
  }
  if (use === "pick") {
    const race = beside((size === "narrow" ? 5 : 6) * TOOL - 2);
    return plan(race >= least || !openHand ? race : 0);
  }
  if (typeof use === "string") return plan(beside(0));
  const race = beside(use.answers * TOOL);
  if (race >= least) return plan(race);
  return { ...plan(0), hand: openHand && race >= 0 ? hand : 0 };
}

/** The least width of a line that has room for a name and prizes, for either, and for a prize's lead. */
const LINES = [
  [112, "lines named"],
  [66, "lines"],
  [54, "lines tight"],
] as const;

/** Each player has a card of two lines where there is room, and else a line, which may be too short for a name. */
export function raceGrid(width: number, players: number) {
  if (width / players >= 84) return { columns: players, look: "cards" };
  const columns = Math.ceil(players / 2);
  const [, look] = LINES.find(([least]) => width / columns >= least) ?? [0, "lines tight tiny"];
  return { columns, look };
}

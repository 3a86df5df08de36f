/** The few moments of a game that are worth a look, in words and on the board. */
import { describePlace, placeName } from "../../board/describe.ts";
import { touching } from "../../board/geometry.ts";
import type { RecentMove } from "../../board/recent-moves.ts";
import type { Action, Cause, Decision, GameEvent, Seat, TableView, TurnChances } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { mechanicAdvice, mechanics } from "../../mechanics/index.ts";
import type { Replay } from "../../session/replay.ts";
import { hintedBy, nextSteps, unmarkedText } from "../../table/hint.ts";
import { type LogLine, logLines } from "../../table/log-lines.ts";
import { differencesText, isBare, reasonText } from "../../table/reasons.ts";
import { withGivenNames } from "../../text/given-names.ts";
import type { Words } from "../../text/words.ts";
import { moveOf } from "../replay/position.ts";

export type Moment = {
  id: string;
  seat: Seat;
  turn: number;
  /** The seat's chance of winning before and after, or with the other move and with its own. */
  chances: [number, number];
  /** The position to draw, and the one to play on from. */
  shown: TableView;
  step: number;
  /** For a turning point the largest cause is first, and each has its part of the rise. */
  happened: { text: string; gain?: number }[];
  moves: RecentMove[];
  /** The move that was better, or next best. Only a better one has `advice`, which is drawn. */
  other?: string;
  /** What the better of the two moves has over the worse. */
  why?: string;
  advice: Action[];
};

/** Of each kind. */
const MOST = 3;
/** A cause is told if it made this much of the swing. */
const LEAST_SHARE = 0.12;

const largest = <Item>(items: Item[], size: (item: Item) => number): Item[] =>
  items.filter((item) => size(item) > 0).toSorted((a, b) => size(b) - size(a));

const eventsBetween = (game: Replay, from: number, to: number): GameEvent[] =>
  game.log.filter(({ step }) => step > from && step <= to);

/** The log without haggling, and without what a mechanic finds beside the point for the seat. */
const storyLines = (events: GameEvent[], seat: Seat, view: TableView, words: Words): LogLine[] =>
  logLines(events, view, words).filter(
    ({ type, event }) =>
      !/^(turn-started|offer)/.test(type) && !mechanics.some(({ isAside }) => isAside?.(event, seat)),
  );

/** What one cause did for the seat. A roll is told by what the seat got, or else by what befell the others. */
function causeText(game: Replay, { from, to }: Cause, seat: Seat, words: Words): string {
  const view = withGivenNames(game.viewAt(from), words);
  const events = eventsBetween(game, from, to);
  const lines = storyLines(events, seat, view, words);
  const isIncome = ({ type }: LogLine) => type === "produced" || type === "picked";
  const isPaid = lines.some((line) => isIncome(line) && line.seat === seat);
  const isAside = (line: LogLine) =>
    line.type === "production-blocked" ? line.seat === seat : isPaid && isIncome(line) && line.seat !== seat;
  const told = lines.filter((line) => !isAside(line)).map(({ text }) => text);
  const { robber, hexes } = view.board;
  const isByRobber = (at: string) => at.includes(":") && touching(hexes, at).some((hex) => hex.at === robber);
  const wasBlocked = view.pieces.some((piece) => piece.seat === seat && isByRobber(piece.at));
  if (robber && wasBlocked && events.some(({ type }) => type === "robber-moved"))
    told.push(words.review.freed(playerAt(view, seat).name, placeName(view.board, robber, words)));
  return told.join(" ");
}

/** The turns in which someone's chance rose most, in order, each with the events that made it rise. */
export function turningPoints(game: Replay, turns: TurnChances[], words: Words): Moment[] {
  const swings = turns.flatMap(({ swing, ...after }, index) => {
    const before = turns[index - 1];
    if (!swing || !before) return [];
    const chances: Moment["chances"] = [before.chances[swing.seat] ?? 0, after.chances[swing.seat] ?? 0];
    return [{ ...swing, before, after, chances, rise: chances[1] - chances[0] }];
  });
  const chosen = largest(swings, ({ rise }) => rise).slice(0, MOST);
  return swings
    .filter((swing) => chosen.includes(swing))
    .map(({ before, after, seat, chances, rise, causes, shortfall }) => {
      const shown = withGivenNames(game.viewAt(after.step), words);
      const active = playerAt(shown, game.viewAt(before.step).active).name;
      const all = causes
        .map((cause) => ({ gain: cause.gain, text: causeText(game, cause, seat, words) }))
        .concat({ gain: shortfall, text: words.review.slowTurn(active) });
      return {
        id: `turn-${after.turn}`,
        seat,
        turn: after.turn,
        chances,
        shown,
        step: before.step,
        happened: largest(all, ({ gain }) => gain)
          .filter(({ gain }, rank) => rank === 0 || gain >= LEAST_SHARE * rise)
          .slice(0, MOST),
        moves: eventsBetween(game, before.step, after.step).flatMap(moveOf),
        advice: [],
      };
    });
}

function playedText({ seat, actions }: Decision, events: GameEvent[], view: TableView, words: Words): string {
  const lines = logLines(events, view, words).filter(({ type }) => !type.startsWith("offer"));
  const steps = [...new Set(lines.map(({ step }) => step))];
  const told = actions.map((action, index) => {
    if (action.type === "end-turn") return words.review.endedTurn(playerAt(view, seat).name);
    // The log's first line for a mechanic's action may not say what it was aimed at.
    if (action.type in mechanicAdvice && Object.keys(action).length > 1)
      return words.review.chose(playerAt(view, seat).name, unmarkedText(action, view, words));
    const line = lines.find(({ step }) => step === steps[index]);
    if (line?.event.type !== "built") return line?.text ?? unmarkedText(action, view, words);
    const { piece, at } = line.event;
    const place = placeName(view.board, at, words);
    return words.review.built(playerAt(view, seat).name, words.terms.piece[piece], place);
  });
  return told.join(" ");
}

/** Two places may share a name, and the other is then told by what it touches. */
function otherText(other: Action, { actions }: Decision, view: TableView, words: Words): string {
  const [text, at] = [unmarkedText(other, view, words), hintedBy(other).at(-1)];
  const isNamesake = (own: Action) => hintedBy(own).at(-1) !== at && unmarkedText(own, view, words) === text;
  return at && actions.some(isNamesake)
    ? words.review.namesake(text, describePlace(view.board, at, words))
    : text;
}

function momentOf(game: Replay, decision: Decision, words: Words): Moment {
  const { seat, turn, step, until, verdict } = decision;
  const { played, otherwise, other } = verdict;
  const view = withGivenNames(game.viewAt(step), words);
  const events = eventsBetween(game, step, until);
  const [isMistake, steps] = [played < otherwise, [other.action, ...nextSteps(other)]];
  const trade = events.find((event) => event.type === "traded");
  const differences = differencesText(verdict.differences, view, words);
  return {
    id: `step-${step}`,
    seat,
    turn,
    chances: [otherwise, played],
    shown: isMistake ? view : withGivenNames(game.viewAt(until), words),
    step,
    happened: [{ text: playedText(decision, events, view, words) }],
    moves: events.flatMap(moveOf),
    other: trade
      ? words.review.declined(playerAt(view, trade.seat === seat ? trade.with : trade.seat).name)
      : steps.map((action) => otherText(action, decision, view, words)).join(" → "),
    why: differences || (isMistake && !isBare(other.reason) ? reasonText(other.reason, view, words) : ""),
    advice: isMistake ? steps : [],
  };
}

/** The decisions that cost or gained most. One slip often drags others after it, so a turn has one at most. */
export function standouts(
  game: Replay,
  decisions: Decision[],
  kind: "costliest" | "best",
  words: Words,
): Moment[] {
  const sign = kind === "best" ? 1 : -1;
  const ranked = largest(decisions, ({ verdict }) => sign * (verdict.played - verdict.otherwise));
  const isFirstOfTurn = ({ turn }: Decision, index: number) =>
    turn === 0 || ranked.findIndex((other) => other.turn === turn) === index;
  return ranked
    .filter(isFirstOfTurn)
    .slice(0, MOST)
    .map((decision) => momentOf(game, decision, words));
}

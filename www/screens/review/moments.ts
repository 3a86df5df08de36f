/** The few moments of a game that are worth a look, in words and on the board. */
import type { RecentMove } from "../../board/recent-moves.ts";
import type { Action, Decision, GameEvent, Seat, TableView, TurnChances } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Replay } from "../../session/replay.ts";
import { displayOf } from "../../table/events.ts";
import { nextSteps, reasonText, unmarkedText } from "../../table/hint.ts";
import { logLines } from "../../table/log-lines.ts";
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
  happened: string;
  moves: RecentMove[];
  /** The move that was better, or next best. Only a better one has `advice`, which is drawn. */
  other?: { text: string; reason: string };
  advice: Action[];
};

/** Of each kind. */
const MOST = 3;
/** A smaller swing in one turn is the usual run of the dice. */
const LEAST_SWING = 0.06;

const largest = <Item>(items: Item[], size: (item: Item) => number): Item[] =>
  items.filter((item) => size(item) > 0).toSorted((a, b) => size(b) - size(a));

const isNews = (event: GameEvent): boolean =>
  event.type === "built" ? ["settlement", "city"].includes(event.piece) : Boolean(displayOf(event).headline);

/** The turns in which someone's chance rose most, in order. The winning one goes without saying. */
export function turningPoints(game: Replay, turns: TurnChances[], words: Words): Moment[] {
  const swings = turns.slice(1, -1).map((after, index) => {
    const before = turns[index] ?? after;
    const gains = after.chances.map((chance, seat) => chance - (before.chances[seat] ?? 0));
    const gain = Math.max(...gains);
    return { before, after, gain, seat: gains.indexOf(gain) };
  });
  const chosen = largest(swings, ({ gain }) => gain - LEAST_SWING).slice(0, MOST);
  return swings
    .filter((swing) => chosen.includes(swing))
    .map(({ before, after, seat }) => {
      const shown = withGivenNames(game.viewAt(after.step), words);
      const events = game.log.filter(({ step }) => step > before.step && step <= after.step);
      const lines = logLines(events, shown, words).filter(({ type }) => type !== "turn-started");
      const news = lines.filter(({ event }) => isNews(event));
      const told =
        news.length > 0 ? news : lines.filter((line) => line.type === "rolled" || line.seat === seat);
      return {
        id: `turn-${after.turn}`,
        seat,
        turn: after.turn,
        chances: [before.chances[seat] ?? 0, after.chances[seat] ?? 0],
        shown,
        step: before.step,
        happened: [...new Set(told.map(({ text }) => text))].slice(0, MOST).join(" "),
        moves: events.flatMap(moveOf),
        advice: [],
      };
    });
}

function playedText({ seat, action }: Decision, events: GameEvent[], view: TableView, words: Words): string {
  if (action.type === "end-turn") return words.review.endedTurn(playerAt(view, seat).name);
  const lines = logLines(events, view, words);
  return (lines.find(({ type }) => type === "traded") ?? lines[0])?.text ?? unmarkedText(action, view, words);
}

function momentOf(game: Replay, decision: Decision, words: Words): Moment {
  const { seat, turn, step, verdict } = decision;
  const { played, otherwise, other } = verdict;
  const view = withGivenNames(game.viewAt(step), words);
  const events = game.log.filter((event) => event.step === step + 1);
  const [isMistake, steps] = [played < otherwise, [other.action, ...nextSteps(other)]];
  return {
    id: `step-${step}`,
    seat,
    turn,
    chances: [otherwise, played],
    shown: isMistake ? view : withGivenNames(game.viewAt(step + 1), words),
    step,
    happened: playedText(decision, events, view, words),
    moves: events.flatMap(moveOf),
    other: {
      text: steps.map((action) => unmarkedText(action, view, words)).join(" → "),
      // The steps already say what the cards are needed for.
      reason:
        isMistake && !(steps.length > 1 && other.reason.code === "need-resource")
          ? reasonText(other.reason, words)
          : "",
    },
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

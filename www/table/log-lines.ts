import { type Cards, plus } from "../engine/cards.ts";
import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Words } from "../text/words.ts";
import { describeEvent, digestOf, justBefore } from "./events.ts";

export type LogLine = {
  /** Stays the same for a line as the log grows. */
  id: string;
  step: number;
  seat: Seat | null;
  type: GameEvent["type"];
  text: string;
  /** The first of those that it tells of. */
  event: GameEvent;
  /** What a run of events adds up to. */
  cards: Cards;
};

/** Events that move cards one kind at a time, and read better added up. */
type CardEvent = Extract<GameEvent, { type: "produced" | "discarded" | "picked" }>;

const isCardEvent = (event: GameEvent): event is CardEvent =>
  event.type === "produced" || event.type === "discarded" || event.type === "picked";

const added = (cards: Cards, event: CardEvent): Cards =>
  plus(cards, event.resource, event.type === "produced" ? event.count : 1);

function describeCards({ type, seat }: CardEvent, cards: Cards, view: TableView, words: Words): string {
  const { received, discarded, picked } = words.log;
  return { produced: received, discarded, picked }[type](playerAt(view, seat).name, words.terms.cards(cards));
}

/** The log in sentences. A run of cards gained or discarded becomes one line for each player. */
export function logLines(events: readonly GameEvent[], view: TableView, words: Words): LogLine[] {
  const lines: LogLine[] = [];
  const run = new Map<Seat, LogLine>();
  let nthOfStep = 0;
  for (const [index, event] of events.entries()) {
    const { step, type } = event;
    nthOfStep = step === events[index - 1]?.step ? nthOfStep + 1 : 0;
    if (type !== events[index - 1]?.type) run.clear();
    const roll = lines.at(-1);
    if (roll?.type === "rolled" && digestOf(view)?.isRoutine(event)) {
      roll.text = [roll.event, event].map((each) => describeEvent(each, view, words)).join(" ");
      continue;
    }
    const earlier = isCardEvent(event) ? run.get(event.seat) : undefined;
    const line = earlier ?? {
      id: `${step}.${nthOfStep}`,
      step,
      seat: "seat" in event ? event.seat : null,
      type,
      text: "",
      event,
      cards: {},
    };
    if (!earlier) lines.push(line);
    if (isCardEvent(event)) {
      run.set(event.seat, line);
      line.cards = added(line.cards, event);
      line.text = describeCards(event, line.cards, view, words);
    } else line.text = describeEvent(event, view, words, justBefore(events, index));
  }
  return lines;
}

/** A bot's suggestion, as words and as places on the board. */
import { placeName } from "../board/describe.ts";
import type { Action, Card, Hint, Piece, Suggestion, TableView } from "../engine/index.ts";
import { seatsOf } from "../engine/players.ts";
import type { Narration } from "../mechanics/event-display.ts";
import { askMechanics, mechanicAdvice, mechanics } from "../mechanics/index.ts";
import type { Advice } from "../mechanics/mechanic.ts";
import type { Words } from "../text/words.ts";
import type { Context } from "./context.ts";
import { narrationOf } from "./events.ts";
import { mayHint } from "./privacy.ts";
import { differencesText, isBare, outlookText, reasonText } from "./reasons.ts";

export function hintedBy(action: Action): string[] {
  if (action.type === "move-ship") return [action.from, action.to];
  if (action.type === "move-robber" || action.type === "move-pirate") return [action.to];
  const marked = mechanics.map(({ marks }) => marks?.(action)).find((places) => places);
  return marked ?? ("at" in action ? [action.at] : []);
}

const preparations: Action["type"][] = ["trade-bank", "pick", "discard"];

/** The plan, as far as the first thing that it is for. */
export function nextSteps({ plan = [] }: Suggestion): Action[] {
  const purpose = plan.findIndex(({ type }) => !preparations.includes(type));
  return purpose < 0 ? plan : plan.slice(0, purpose + 1);
}

export const hintedPlaces = ({ view, hands, trays }: Context): string[] =>
  seatsOf(view).flatMap((seat) => {
    const { drawer } = trays.of(seat);
    return drawer?.kind === "hint" && drawer.suggestion && mayHint(view, drawer, hands[seat] !== undefined)
      ? hintedBy(drawer.suggestion.action)
      : [];
  });

/** An opening settlement may be set down as a city. */
export const pieceDue = (piece: Piece, { prompt }: TableView): Piece =>
  piece === "settlement" && prompt.phase === "setup" && prompt.city ? "city" : piece;

const build =
  (piece: Piece) =>
  (_: Action, { view, words }: Narration) =>
    words.hints.build(words.terms.piece[pieceDue(piece, view)]);

const play =
  (card: Card) =>
  (_: Action, { words }: Narration) =>
    words.hints.play(words.terms.card[card]);

function answer(
  { type, offer }: Action & { type: "accept" | "decline" },
  { view, words, name }: Narration,
): string {
  const maker = view.offers.find(({ id }) => id === offer)?.from ?? view.active;
  return words.hints.answer(words.table[type], name(maker));
}

const baseAdvice: Advice<Exclude<Action["type"], keyof typeof mechanicAdvice>> = {
  roll: (_, { words }) => words.table.rollNow,
  "buy-card": (_, { words }) => words.table.buyCard,
  "end-turn": (_, { words }) => words.table.endTurn,
  "build-road": build("road"),
  "build-ship": build("ship"),
  "build-settlement": build("settlement"),
  "build-city": build("city"),
  "place-harbor": (_, { words }) => words.hints.placeHarbor,
  "move-ship": (_, { words }) => words.hints.moveShip,
  "move-robber": (_, { words }) => words.table.moveRobber,
  "move-pirate": (_, { words }) => words.table.movePirate,
  steal: ({ from }, { words, name }) =>
    from === null ? words.table.stealNothing : words.hints.rob(name(from)),
  discard: ({ resource }, { words }) => words.hints.discard(words.terms.resource[resource]),
  pick: ({ resource }, { words }) => words.hints.choose(words.terms.resource[resource]),
  "play-knight": play("knight"),
  "play-road-building": play("road-building"),
  "play-year-of-plenty": play("year-of-plenty"),
  "play-monopoly": ({ resource }, { words }) => words.hints.monopolize(words.terms.resource[resource]),
  "trade-bank": ({ give, get }, { words: { hints, terms } }) =>
    hints.tradeBank(terms.resource[give], terms.resource[get]),
  offer: ({ give, get }, { words: { hints, terms } }) => hints.offer(terms.cards(give), terms.cards(get)),
  accept: answer,
  decline: answer,
  withdraw: (_, { words }) => words.table.withdraw,
  confirm: (action, { words, name }) => words.table.tradeWith(name(action.with)),
};

const advice: Advice = { ...baseAdvice, ...mechanicAdvice };

export function adviceText<Type extends Action["type"]>(
  action: Action & { type: Type },
  view: TableView,
  words: Words,
): string {
  const narration = narrationOf(view, words);
  const [reworded] = askMechanics(view, (mechanic) => mechanic.reword?.(action, narration));
  const word: Advice[Type] = advice[action.type as Type];
  return reworded ?? word(action, narration);
}

/** For a move that is not marked: its place is named, as a mechanic's own advice always does. */
export function unmarkedText(action: Action, view: TableView, words: Words): string {
  const { hints, terms } = words;
  const at = hintedBy(action).at(-1);
  if (!at || action.type in mechanicAdvice) return adviceText(action, view, words);
  const place = placeName(view.board, at, words);
  const pieces = ["road", "ship", "settlement", "city"] as const;
  const piece = pieces.find((kind) => action.type === `build-${kind}`);
  if (piece) return hints.buildBy(terms.piece[pieceDue(piece, view)], place);
  if (action.type === "move-ship") return hints.moveShipTo(place);
  if (action.type === "place-harbor") return hints.placeHarborBy(place);
  return hints.moveTo(adviceText(action, view, words), place);
}

/** Why the move is good, what follows it, what it has over the next best, and the way to the goal. */
export function explanation(hint: Hint, view: TableView, words: Words): string[] {
  const { hints, coach } = words;
  const differences = differencesText(hint.differences ?? [], view, words);
  const steps = nextSteps(hint).map((step) => unmarkedText(step, view, words));
  const other = hint.runnerUp && unmarkedText(hint.runnerUp, view, words);
  // Two places may share a name.
  const isOther = other !== unmarkedText(hint.action, view, words);
  const compared =
    other && (differences ? coach.comparedWith(other, differences) : isOther && hints.runnerUp(other));
  const reason =
    differences && isBare(hint.reason) ? (other ? "" : differences) : reasonText(hint.reason, view, words);
  const plan = steps.length > 0 && hints.plan(steps);
  return [reason, plan, compared, outlookText(hint.outlook ?? [], view, words)].flatMap((line) => line || []);
}

/** A bot's suggestion, as words and as places on the board. */
import type { Action, Card, Piece, TableView } from "../engine/index.ts";
import { seatsOf } from "../engine/players.ts";
import type { Narration } from "../mechanics/event-display.ts";
import { askMechanics, mechanicAdvice } from "../mechanics/index.ts";
import type { Advice } from "../mechanics/mechanic.ts";
import type { Words } from "../text/words.ts";
import type { Context } from "./context.ts";
import { narrationOf } from "./events.ts";
import type { Drawer } from "./tray-state.ts";

/** Advice tells of the hand that it is based on, so it shows only with the hand, or by leave. Set-up has no secrets. */
export const mayHint = (
  view: TableView,
  { aloud }: Drawer & { kind: "hint" },
  isHandShown: boolean,
): boolean => view.turn === 0 || isHandShown || aloud;

function hintedBy(action: Action): string[] {
  if (action.type === "move-ship") return [action.from, action.to];
  if (action.type === "move-robber" || action.type === "move-pirate") return [action.to];
  return "at" in action ? [action.at] : [];
}

export const hintedPlaces = ({ view, hands, trays }: Context): string[] =>
  seatsOf(view).flatMap((seat) => {
    const { drawer } = trays.of(seat);
    return drawer?.kind === "hint" && drawer.suggestion && mayHint(view, drawer, hands[seat] !== undefined)
      ? hintedBy(drawer.suggestion.action)
      : [];
  });

const build =
  (piece: Piece) =>
  (_: Action, { words }: Narration) =>
    words.hints.build(words.terms.piece[piece]);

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

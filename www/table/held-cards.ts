/** The cards that a player holds apart from the hand: development cards, or those that a mechanic deals instead. */
import type { TemplateResult } from "lit";
import { developmentCard, developmentCardIcon } from "../art/index.ts";
import { developmentCards } from "../engine/cards.ts";
import type { GameEvent, PlayerView, Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import { askMechanics } from "../mechanics/index.ts";
import type { Caption, Deck, HeldKind } from "../mechanics/mechanic.ts";
import type { Words } from "../text/words.ts";

/** Undefined in a game with development cards. */
export const mechanicCards = (view: TableView) =>
  askMechanics(view, ({ cards }, state) => cards && { cards, state })[0];

export const decksOf = (view: TableView, words: Words): Deck[] =>
  askMechanics(view, ({ decks }, state) => decks?.(state, words))[0] ?? [
    {
      back: developmentCard(null),
      name: words.table.developmentCards,
      left: view.deckSize,
      held: view.players.map(({ cardCount }) => cardCount),
    },
  ];

/** The kinds of which a player has any. `player` is their own view. */
export const heldKinds = (view: TableView, player: PlayerView, words: Words): HeldKind[] =>
  mechanicCards(view)?.cards.held(player, words) ??
  developmentCards.flatMap((id) => {
    const [name, count] = [words.terms.card[id], player.cards?.[id] ?? 0];
    return count > 0 ? { id, name, picture: developmentCard(id), icon: developmentCardIcon(id), count } : [];
  });

/** What anyone sees of them. `picture` stands for them all. */
export function heldPile(
  view: TableView,
  seat: Seat,
  words: Words,
): { title: string; picture: TemplateResult; count: number } {
  const own = mechanicCards(view);
  if (!own) {
    const count = playerAt(view, seat).cardCount;
    return { title: words.table.developmentCards, picture: developmentCard(null), count };
  }
  const { cards, state } = own;
  return { title: cards.title(words), picture: cards.blank(), count: cards.backs(state, seat).length };
}

/** The card that an event tells of being played, if it does. */
export const playedIn = (event: GameEvent, view: TableView, words: Words): Caption[] =>
  event.type === "card-played"
    ? [[developmentCardIcon(event.card), words.terms.card[event.card]]]
    : askMechanics(view, ({ played }) => played?.(event, words));

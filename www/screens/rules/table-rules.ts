/** The topics that depend on who plays and what they have agreed, and not on the map. */

import { developmentCards, resources } from "../../engine/cards.ts";
import type { TableView } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Help } from "../../mechanics/mechanic.ts";
import { piecesOf } from "../../table/choices.ts";
import { hasOwnGoals } from "../../table/goals.ts";
import type { Words } from "../../text/words.ts";

/** Whether a hand could pass the limit without taking every resource in the game. */
export const hasDiscards = ({ houseRules, scenario }: TableView): boolean =>
  houseRules.handLimit < resources.reduce((sum, kind) => sum + scenario.supplies.bank[kind], 0);

const holding = (...rules: (string | false)[]): string[] => rules.filter((rule) => rule !== false);

function pairedTurns(view: TableView, special: Help[], { rules }: Words): string[] {
  const { scenario } = view;
  const text = rules.paired;
  const hasOwnActions = askMechanics(view, (mechanic) => mechanic.hasOwnActions).length > 0;
  const reworded = special.find(({ secondPart }) => secondPart)?.secondPart;
  const [second = text.second, turn = text.turn] = reworded ?? [];
  return holding(
    rules.headings.paired,
    scenario.id !== null && text.board,
    text.parts,
    rules.paragraph(
      holding(second, scenario.ships && text.ship, hasOwnActions && !reworded && text.scenario),
    ),
    turn,
  );
}

/** A mechanic's own wording of the friendly robber, if one changes what it means. */
export const friendlyRobberIn = (
  view: Pick<TableView, "scenario" | "mechanics">,
  words: Words,
): string | undefined =>
  askMechanics(view, (mechanic) => mechanic.friendlyRobber?.(view.scenario.openingPoints, words))[0];

function houseRules(view: TableView, words: Words): string[] {
  const { rules, terms } = words;
  const { friendlyRobber, handLimit } = view.houseRules;
  const text = rules.house;
  const goals = terms.list(view.players.map(({ name, target }) => rules.ownGoal(name, target)));
  return holding(
    rules.headings.house,
    friendlyRobber && (friendlyRobberIn(view, words) ?? text.friendly(view.scenario.openingPoints)),
    handLimit !== limits.handLimit.default &&
      (hasDiscards(view) ? text.handLimit(handLimit) : text.noDiscards),
    hasOwnGoals(view) && text.goals(goals),
  );
}

/** Each topic is a heading and its rules. */
export function tableTopics(view: TableView, special: Help[], words: Words): string[][] {
  const { headings, two } = words.rules;
  return [
    houseRules(view, words),
    view.scenario.pairedTurns ? pairedTurns(view, special, words) : [],
    view.players.length === 2 ? holding(headings.two, view.scenario.id !== null && two.board, two.alone) : [],
  ].filter((topic) => topic.length > 1);
}

export function suppliesTopic(view: TableView, { rules, terms }: Words): string[] {
  const { bank, deck, pieces } = view.scenario.supplies;
  const kinds = developmentCards.filter((card) => deck[card] > 0);
  const cards = kinds.reduce((sum, card) => sum + deck[card], 0);
  return [
    rules.headings.supplies,
    rules.bank(bank.lumber),
    cards > 0
      ? rules.deck(cards, terms.list(kinds.map((card) => rules.several(terms.card[card], deck[card]))))
      : rules.noDeck,
    rules.pieces(terms.list(piecesOf(view).map((piece) => rules.several(terms.piece[piece], pieces[piece])))),
  ];
}

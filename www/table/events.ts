/** What the table does about each event of the base game. The mechanics bring their own. */

import { developmentCard, markerIcon, resourceCard } from "../art/index.ts";
import { placeName } from "../board/describe.ts";
import type { Cards } from "../engine/cards.ts";
import { spread } from "../engine/cards.ts";
import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Digest, EventDisplay, EventDisplays, Narration, Transfer } from "../mechanics/event-display.ts";
import { askMechanics, mechanicEvents } from "../mechanics/index.ts";
import type { Words } from "../text/words.ts";

/** Without ships, the award for the longest route is named for roads. */
export const routeAward = ({ scenario }: TableView, { terms }: Words): string =>
  terms.award[scenario.ships ? "longest-route" : "longest-road"];

const handed = (cards: Cards, from: Seat | string, to: Seat): Transfer[] =>
  spread(cards).map((resource) => ({ art: resourceCard(resource), from, to }));

const baseEvents: EventDisplays<Exclude<GameEvent["type"], keyof typeof mechanicEvents>> = {
  "turn-started": {
    text: ({ seat, second }, { name, words: { log } }) => (second ? log.secondPart : log.turn)(name(seat)),
  },
  rolled: {
    text: ({ seat, dice }, { name, words }) => words.log.rolled(name(seat), dice[0] + dice[1]),
    sound: () => "dice",
  },
  produced: {
    text: ({ seat, resource, count }, { name, words }) =>
      words.log.received(name(seat), words.terms.cards({ [resource]: count })),
    sound: () => "deal",
    transfers: ({ seat, hex, resource, count }) => handed({ [resource]: count }, hex, seat),
  },
  "production-blocked": {
    text: ({ seat, hex, count }, { name, words, view }) =>
      words.log.blocked(name(seat), placeName(view.board, hex, words), count),
  },
  "bank-short": {
    text: ({ resource }, { words }) => words.log.bankShort(words.terms.resource[resource]),
    headline: true,
  },
  built: {
    text: ({ seat, piece }, { name, words }) => words.log.built(name(seat), words.terms.piece[piece]),
    sound: ({ piece }) => (piece === "ship" ? "sail" : "wood"),
    place: ({ at }) => at,
  },
  "ship-moved": {
    text: ({ seat }, { name, words }) => words.log.shipMoved(name(seat)),
    sound: () => "sail",
    place: ({ to }) => to,
  },
  "harbor-placed": {
    text: ({ seat, kind }, { name, words }) => words.log.harborPlaced(name(seat), words.terms.harbor(kind)),
    sound: () => "wood",
    place: ({ at }) => at,
  },
  "robber-moved": {
    text: ({ seat, to }, { name, words, view }) =>
      words.log.robberMoved(name(seat), placeName(view.board, to, words)),
    sound: () => "drum",
    place: ({ to }) => to,
  },
  "pirate-moved": {
    text: ({ seat }, { name, words }) => words.log.pirateMoved(name(seat)),
    sound: () => "drum",
    place: ({ to }) => to,
  },
  stole: {
    text: ({ seat, from, resource }, { name, words: { log, terms } }) =>
      resource
        ? log.stole(name(seat), name(from), terms.cards({ [resource]: 1 }))
        : log.stoleHidden(name(seat), name(from)),
    sound: () => "card",
    transfers: ({ seat, from }) => [{ art: resourceCard(null), from, to: seat }],
  },
  "theft-declined": { text: ({ seat }, { name, words }) => words.log.theftDeclined(name(seat)) },
  discarded: {
    text: ({ seat, resource }, { name, words }) =>
      words.log.discarded(name(seat), words.terms.cards({ [resource]: 1 })),
  },
  picked: {
    text: ({ seat, resource }, { name, words }) =>
      words.log.picked(name(seat), words.terms.cards({ [resource]: 1 })),
  },
  "card-bought": {
    text: ({ seat, card }, { name, words: { log, terms } }) =>
      card ? log.bought(name(seat), terms.card[card]) : log.boughtHidden(name(seat)),
    sound: () => "card",
    transfers: ({ seat }) => [{ art: developmentCard(null), from: null, to: seat }],
  },
  "card-played": {
    text: ({ seat, card }, { name, words }) => words.log.played(name(seat), words.terms.card[card]),
    sound: () => "card",
  },
  monopolized: {
    text({ seat, resource, taken }, { name, words }) {
      const haul = taken.reduce((sum, count) => sum + count, 0);
      return words.log.monopolized(name(seat), words.terms.resource[resource], haul);
    },
    headline: true,
    transfers: ({ seat, resource, taken }) =>
      taken.flatMap((count, from) => (count > 0 ? handed({ [resource]: 1 }, from, seat) : [])),
  },
  "bank-traded": {
    text: ({ seat, give, count, get }, { name, words: { log, terms } }) =>
      log.bankTraded(name(seat), terms.cards({ [give]: count }), terms.cards({ [get]: 1 })),
    sound: () => "card",
  },
  offered: {
    text: ({ seat, give, get, replyTo }, { name, words: { log, terms } }) =>
      (replyTo === null ? log.offered : log.countered)(name(seat), terms.cards(give), terms.cards(get)),
    sound: () => "card",
  },
  "offer-accepted": { text: ({ seat }, { name, words }) => words.log.accepted(name(seat)) },
  "offer-declined": { text: ({ seat }, { name, words }) => words.log.declined(name(seat)) },
  "offer-closed": {
    text: ({ seat, reason }, { name, words: { log } }) =>
      (reason === "withdrawn" ? log.withdrew : log.offerClosed)(name(seat)),
  },
  traded: {
    text: ({ seat, with: other, give, get }, { name, words: { log, terms } }) =>
      log.traded(name(seat), name(other), terms.cards(give), terms.cards(get)),
    sound: () => "deal",
    transfers: ({ seat, with: other, give, get }) => [
      ...handed(give, seat, other),
      ...handed(get, other, seat),
    ],
  },
  "award-moved": {
    text({ award, to }, { name, words, view }) {
      const title = award === "longest-route" ? routeAward(view, words) : words.terms.award[award];
      return to === null ? words.log.awardLost(title) : words.log.awardTaken(name(to), title);
    },
    headline: true,
    picture: ({ award }) => markerIcon(award),
    sound: () => "bell",
    transfers: ({ award, from, to }) => (to === null ? [] : [{ art: markerIcon(award), from, to }]),
  },
  "game-over": {
    text: ({ winners }, { name, words }) =>
      words.table.wins(words.terms.list(winners.map(name)), winners.length),
    sound: () => "fanfare",
  },
};

const displays: EventDisplays = { ...baseEvents, ...mechanicEvents };

export const displayOf = (event: GameEvent): EventDisplay => displays[event.type];

export const narrationOf = (view: TableView, words: Words): Narration => ({
  view,
  words,
  name: (seat) => playerAt(view, seat).name,
});

export const digestOf = (view: TableView): Digest | undefined =>
  askMechanics(view, ({ digest }) => digest)[0];

export const detailOf = (event: GameEvent, view: TableView, words: Words): string | undefined =>
  displayOf(event).detail?.(event, narrationOf(view, words));

/** Enough to reach from a theft back to the card that caused it. */
const FEW_EVENTS = 8;

export const justBefore = (log: readonly GameEvent[], index: number): GameEvent[] =>
  log.slice(Math.max(0, index - FEW_EVENTS), index);

export function describeEvent(
  event: GameEvent,
  view: TableView,
  words: Words,
  earlier: readonly GameEvent[] = [],
): string {
  const narration = narrationOf(view, words);
  return digestOf(view)?.retell(event, earlier, narration) ?? displayOf(event).text(event, narration);
}

/** What the table does about improvements, and about cards that change hands. */
import { resourceCard } from "../../art/index.ts";
import { progressBack, progressCard } from "../../art/knights/progress.ts";
import { spread } from "../../engine/cards.ts";
import type { ProgressCard, Track } from "../../engine/index.ts";
import type { Words } from "../../text/words.ts";
import type { EventDisplays } from "../event-display.ts";
import { effectOf } from "./drawers/wording.ts";

/** Whoever did not see its face still saw its colour. */
const named = (card: ProgressCard | null, track: Track, { knights: { log, terms } }: Words): string =>
  card ? terms.card[card] : log.cardOf(terms.track[track]);

export const cardOrBack = ({ card, track }: { card: ProgressCard | null; track: Track }) =>
  card ? progressCard(card) : progressBack(track);

export const cardEvents = {
  improved: {
    text: ({ seat, track, level }, { name, words: { knights } }) =>
      knights.log.improved(name(seat), knights.terms.track[track], level),
    sound: () => "card",
  },
  "progress-drawn": {
    text: ({ seat, track, card }, { name, words }) =>
      words.knights.log.drew(name(seat), named(card, track, words)),
    // An onlooker sees the face only of a point.
    detail: ({ card }, narration) => (card ? effectOf(card, narration) : undefined),
    picture: cardOrBack,
    turnsOver: (event) => [cardOrBack(event), progressBack(event.track)],
    sound: () => "card",
    transfers: ({ seat, track }) => [{ art: progressBack(track), from: null, to: seat }],
  },
  "progress-played": {
    detail: ({ card }, narration) => narration.words.knights.cards.told[card] ?? effectOf(card, narration),
    picture: ({ card }) => progressCard(card),
    text: ({ seat, card }, { name, words }) => words.log.played(name(seat), words.knights.terms.card[card]),
    sound: () => "card",
  },
  "progress-discarded": {
    text: ({ seat, track, card }, { name, words }) =>
      words.knights.log.discarded(name(seat), named(card, track, words)),
  },
  "progress-seen": {
    text: ({ seat, from, cards }, { name, words: { knights, terms } }) =>
      cards?.length
        ? knights.log.saw(name(seat), name(from), terms.list(cards.map((card) => knights.terms.card[card])))
        : knights.log.spied(name(seat), name(from)),
  },
  "progress-taken": {
    text: ({ seat, from, track, card }, { name, words }) =>
      words.knights.log.took(name(seat), name(from), named(card, track, words)),
    sound: () => "card",
    transfers: ({ seat, from, track }) => [{ art: progressBack(track), from, to: seat }],
  },
  "hand-seen": {
    text: ({ seat, from, hand }, { name, words: { knights, terms } }) =>
      hand
        ? knights.log.saw(name(seat), name(from), terms.cards(hand))
        : knights.log.sawHand(name(seat), name(from)),
  },
  "card-given": {
    text: ({ seat, to, resource }, { name, words: { knights, terms } }) =>
      resource
        ? knights.log.gave(name(seat), name(to), terms.cards({ [resource]: 1 }))
        : knights.log.gaveHidden(name(seat), name(to)),
    sound: () => "card",
    transfers: ({ seat, to }) => [{ art: resourceCard(null), from: seat, to }],
  },
  "resource-offered": {
    text: ({ seat, to, returned }, { name, words: { knights } }) =>
      (returned ? knights.log.offerFailed : knights.log.offered)(name(seat), name(to)),
    headline: true,
  },
  harvested: {
    text: ({ seat, resource, count }, { name, words }) =>
      words.log.received(name(seat), words.terms.cards({ [resource]: count })),
    sound: () => "deal",
    transfers: ({ seat, resource, count }) =>
      spread({ [resource]: count }).map((good) => ({ art: resourceCard(good), from: null, to: seat })),
  },
  "rate-lowered": {
    text: ({ seat, resource }, { name, words }) =>
      words.knights.log.rateLowered(name(seat), words.terms.resource[resource]),
  },
  passed: { text: ({ seat }, { name, words }) => words.knights.log.passed(name(seat)) },
} satisfies Partial<EventDisplays>;

/** The expansion's share of the rules sheet. */
import { html } from "lit";
import { resourceCard } from "../../art/index.ts";
import { eventFaceIcon } from "../../art/knights/dice.ts";
import {
  barbarianIcon,
  knightIcon,
  merchantIcon,
  metropolisIcon,
  wallIcon,
} from "../../art/knights/pieces.ts";
import { progressCard, trackIcon } from "../../art/knights/progress.ts";
import type { Commodity, KnightsView, TableView, Track } from "../../engine/index.ts";
import { commodities, decks, tracks } from "../../engine/knights.ts";
import type { Words } from "../../text/words.ts";
import type { Caption, Help, Price } from "../mechanic.ts";

const COLOR = "red";
const commodityOf: Record<Track, Commodity> = { science: "paper", trade: "cloth", politics: "coin" };

function legend({ terms, knights }: Words): Caption[] {
  const { knight, piece, face, barbarians } = knights.terms;
  return [
    ...commodities.map((kind): Caption => [resourceCard(kind), terms.resource[kind]]),
    [wallIcon(COLOR), piece.wall],
    [metropolisIcon("science", COLOR), piece.metropolis],
    ...[1, 2, 3].map((strength): Caption => [knightIcon(strength, true, COLOR), knight(strength)]),
    [knightIcon(1, false, COLOR), knights.rules.inactiveKnight],
    [merchantIcon(COLOR), piece.merchant],
    [barbarianIcon(), barbarians],
    ...tracks.map((track): Caption => [eventFaceIcon(track), face[track]]),
  ];
}

function prices({ costs }: KnightsView, { knights: { terms, rules } }: Words): Price[] {
  return [
    { picture: knightIcon(1, false, COLOR), name: terms.knight(1), cost: costs.knight },
    { picture: knightIcon(1, true, COLOR), name: rules.activation, cost: costs.activation },
    { picture: knightIcon(2, false, COLOR), name: rules.promotion, cost: costs.promotion },
    { picture: wallIcon(COLOR), name: terms.piece.wall, cost: costs.wall },
    ...tracks.map((track) => ({
      picture: trackIcon(track),
      name: html`${terms.track[track]}<small>${rules.perLevel}</small>`,
      cost: { [commodityOf[track]]: 1 },
    })),
  ];
}

export function help(state: KnightsView, words: Words, { scenario, board }: TableView): Help {
  const { terms, cards, rules: text } = words.knights;
  const { headings, atSea } = text;
  const hasPirate = board.pirate !== null;
  return {
    topic: [terms.name, text.overview],
    topics: [
      [headings.commodities, ...text.commodities],
      [headings.eventDie, ...text.eventDie],
      [terms.improvements, ...text.improvements],
      [headings.metropolises, ...text.metropolises],
      [headings.knights, ...text.knights],
      [terms.barbarians, text.landing(state.barbarians.steps), ...text.attack],
      [cards.title, ...text.progress, text.progressLimit(state.progressLimit)],
      ...(scenario.ships ? [[headings.atSea, ...atSea.ships, ...(hasPirate ? [atSea.pirate] : [])]] : []),
    ],
    decks: tracks.map((track) => ({
      heading: text.deck(terms.track[track]),
      cards: decks[track].map((card) => ({
        picture: progressCard(card),
        name: terms.card[card],
        effect: cards.effects[card],
      })),
    })),
    legend: legend(words),
    prices: { heading: headings.prices, items: prices(state, words) },
    rewrites: {
      ...text.rewrites,
      playCards: null,
      pointCards: null,
      roadBuilding: null,
      routeBuilding: null,
      otherCards: null,
    },
    additions: {
      setup: [text.openingCity],
      seven: [text.walls],
      supplies: [text.supplies(scenario.supplies.bank.paper ?? 0)],
    },
    secondPart: text.secondPart,
  };
}

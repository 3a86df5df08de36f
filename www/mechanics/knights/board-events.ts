/** What the table does about the barbarians, and about what stands on the board. */
import {
  barbarianIcon,
  burningCityIcon,
  defenderIcon,
  guardIcon,
  metropolisIcon,
} from "../../art/knights/pieces.ts";
import { placeName } from "../../board/describe.ts";
import { colorOf } from "../../board/scene.ts";
import type { EventDisplays } from "../event-display.ts";
import { attackScene } from "./attack.ts";

export const boardEvents = {
  "event-rolled": {
    text: ({ face }, { words: { knights } }) => knights.log.eventRolled(knights.terms.face[face]),
  },
  "barbarians-advanced": {
    text({ position }, { view, words: { knights } }) {
      const left = (view.citiesAndKnights?.barbarians.steps ?? position) - position;
      return left > 0 ? knights.log.advanced(left) : knights.log.landed;
    },
    sound: () => "oars",
  },
  "barbarians-attacked": {
    text({ strength, defence, repelled }, { words: { knights } }) {
      const total = defence.reduce((sum, each) => sum + each, 0);
      return (repelled ? knights.log.repelled : knights.log.overrun)(strength, total);
    },
    headline: true,
    picture: barbarianIcon,
    staging: attackScene,
    sound: ({ repelled }) => (repelled ? "raid-repelled" : "raid"),
  },
  "defender-named": {
    text: ({ seat }, { name, words }) => words.knights.log.defender(name(seat)),
    headline: true,
    picture: defenderIcon,
  },
  "city-lost": {
    text: ({ seat, wall }, { name, words: { knights } }) =>
      (wall ? knights.log.walledCityLost : knights.log.cityLost)(name(seat)),
    headline: true,
    picture: ({ seat }, view) => burningCityIcon(colorOf(view, seat)),
    sound: () => "collapse",
    place: ({ at }) => at,
  },
  "robber-freed": {
    text: ({ pirate }, { words: { knights } }) =>
      pirate ? knights.log.outlawsFreed : knights.log.robberFreed,
  },
  "knight-built": {
    text: ({ seat, strength }, { name, words: { knights } }) =>
      knights.log.knightPlaced(name(seat), knights.terms.knight(strength)),
    sound: () => "wood",
    place: ({ at }) => at,
  },
  "knight-activated": {
    text: ({ seat }, { name, words }) => words.knights.log.activated(name(seat)),
    sound: () => "steel",
    place: ({ at }) => at,
  },
  "knight-promoted": {
    text: ({ seat, strength }, { name, words: { knights } }) =>
      knights.log.promoted(name(seat), knights.terms.knight(strength)),
    sound: () => "wood",
    place: ({ at }) => at,
  },
  "knight-moved": {
    text: ({ seat }, { name, words }) => words.knights.log.knightMoved(name(seat)),
    sound: () => "wood",
    place: ({ to }) => to,
  },
  "knight-displaced": {
    text: ({ seat, owner }, { name, words }) => words.knights.log.displaced(name(seat), name(owner)),
    headline: true,
    picture: ({ seat }, view) => guardIcon(colorOf(view, seat)),
    sound: () => "steel",
    place: ({ at }) => at,
  },
  "knight-retreated": {
    text: ({ seat }, { name, words }) => words.knights.log.retreated(name(seat)),
    sound: () => "wood",
    place: ({ to }) => to,
  },
  "knight-removed": {
    text: ({ seat, strength }, { name, words: { knights } }) =>
      knights.log.knightLost(name(seat), knights.terms.knight(strength)),
    sound: () => "wood",
    place: ({ at }) => at,
  },
  "knight-chased": {
    text: ({ seat }, { name, words }) => words.knights.log.chased(name(seat)),
    sound: () => "steel",
    place: ({ at }) => at,
  },
  "wall-built": {
    text: ({ seat }, { name, words }) => words.log.built(name(seat), words.knights.terms.piece.wall),
    sound: () => "wood",
    place: ({ at }) => at,
  },
  "metropolis-placed": {
    text: (
      { seat, track, from },
      {
        name,
        words: {
          knights: { log, terms },
        },
      },
    ) =>
      from === null
        ? log.metropolisWon(name(seat), terms.track[track])
        : log.metropolisTaken(name(seat), name(from), terms.track[track]),
    headline: true,
    picture: ({ seat, track }, view) => metropolisIcon(track, colorOf(view, seat)),
    sound: () => "bell",
    place: ({ at }) => at,
  },
  "numbers-swapped": {
    text: ({ seat, from, to }, { name, words, view }) =>
      words.knights.log.swapped(
        name(seat),
        placeName(view.board, from, words),
        placeName(view.board, to, words),
      ),
    headline: true,
    sound: () => "wood",
    place: ({ to }) => to,
  },
  "merchant-placed": {
    text({ seat, at, from }, { name, words, view }) {
      const [{ log }, hex] = [words.knights, placeName(view.board, at, words)];
      return from === null || from === seat
        ? log.merchantPlaced(name(seat), hex)
        : log.merchantTaken(name(seat), name(from), hex);
    },
    sound: () => "wood",
    place: ({ at }) => at,
  },
  "route-removed": {
    text: ({ seat, owner, piece }, { name, words: { knights, terms } }) =>
      seat === owner
        ? knights.log.routeLifted(name(seat), terms.piece[piece])
        : knights.log.routeRemoved(name(seat), name(owner), terms.piece[piece]),
    sound: () => "wood",
    place: ({ at }) => at,
  },
} satisfies Partial<EventDisplays>;

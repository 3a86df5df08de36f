import { html } from "lit";
import { markerIcon } from "../../art/index.ts";
import { total } from "../../engine/cards.ts";
import { button } from "../../ui/buttons.ts";
import { factRow, handSize, nameTag } from "../../ui/tags.ts";
import type { Caption, Mechanic } from "../mechanic.ts";
import { calmIcon } from "./art.ts";
import { board } from "./board.ts";
import { editor } from "./editor.ts";

export const fleet = {
  name: "fleet",
  sea: "pirate-islands",
  events: {
    "fleet-moved": {
      text: ({ to, strength }, { view, words: { mechanics } }) =>
        to === view.mechanics.fleet?.calm ? mechanics.fleet.becalmed : mechanics.fleet.moved(strength),
    },
    raided: {
      text: ({ seat, warships, outcome }, { name, words }) =>
        words.mechanics.fleet.raided(name(seat), warships, outcome),
      headline: true,
      sound: () => "cannon",
    },
    plundered: {
      text: ({ seat, lost }, { name, words: { mechanics, terms } }) =>
        total(lost) > 0
          ? mechanics.fleet.plundered(name(seat), terms.cards(lost))
          : mechanics.fleet.plunderedNothing(name(seat)),
      headline: true,
    },
    "fleet-removed": { text: (_, { words }) => words.mechanics.fleet.removed, headline: true },
  },
  advice: { "choose-raided": ({ seat }, { name, words }) => words.hints.choose(name(seat)) },
  prompts: {
    "choose-raided": {
      task: ({ mechanics }) => mechanics.fleet.chooseRaided,
      choices: ({ seats }, { view, words, act }) =>
        html`<div class="victims">${seats.map((seat) =>
          button(
            { action: "choose-raided", value: seat, press: () => act({ type: "choose-raided", seat }) },
            [nameTag(view, seat), factRow([handSize(view, seat, words)])],
          ),
        )}</div>`,
    },
  },
  help: ({ calm }, { mechanics: { fleet: text } }) => ({
    topic: calm ? text.topic.toSpliced(2, 0, text.calmRule) : text.topic,
    differences: { "raid-losers": text.raidRule, "fleet-theft": text.sevenRule },
    legend: [
      [markerIcon("pirate"), text.fleet],
      ...(calm ? [[calmIcon(), text.calm] satisfies Caption] : []),
    ],
    replacesPirate: true,
  }),
  friendlyRobber: (points, { mechanics }) => mechanics.fleet.friendlyRobber(points),
  board,
  editor,
} satisfies Mechanic<"fleet">;

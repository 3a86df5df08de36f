/** The expansion's questions that are answered off the board. */
import { html, nothing } from "lit";
import { progressBack } from "../../../art/knights/progress.ts";
import { goods } from "../../../engine/cards.ts";
import type { ProgressCard, Seat } from "../../../engine/index.ts";
import { commodities } from "../../../engine/knights.ts";
import { playerAt } from "../../../engine/players.ts";
import { button, type Content } from "../../../ui/buttons.ts";
import type { Mechanic } from "../../mechanic.ts";
import type { OwnView, Tray } from "../../tray.ts";
import { ownCards } from "./held.ts";
import { cardRow, cardText, goodChoice, showFirst } from "./parts.ts";
import { slipChoice } from "./slip.ts";

const nameOf = ({ view }: Tray, seat: Seat) => playerAt(view, seat).name;

function spiedCards(tray: Tray): Content {
  const { words, hand, slip } = tray;
  const { cards: text, terms } = words.knights;
  const options = ({ player }: OwnView) => player.peek?.progress ?? [];
  const take = (card: ProgressCard) => tray.act({ type: "take-progress", card });
  const pass = { action: "pass", press: () => tray.act({ type: "pass" }) };
  if (hand) {
    const all = options(hand);
    const row = (card: ProgressCard) => {
      const taking = { action: "take-progress", value: card, label: text.takeCard(terms.card[card]) };
      const control = button({ ...taking, look: "primary", press: () => take(card) }, text.take);
      return cardRow(tray, card, all.filter((each) => each === card).length, nothing, control);
    };
    return [[...new Set(all)].map(row), button(pass, words.table.stealNothing)];
  }
  if (!slip) return showFirst(tray);
  return slipChoice(tray, slip, {
    name: "take-progress",
    options,
    show: (card, _, place) => cardText(tray, card, place),
    buttons: [
      { action: "take-progress", word: text.take, press: take },
      { ...pass, word: text.pass },
    ],
  });
}

export const cardPrompts = {
  "draw-progress": {
    delaysProduction: true,
    task: ({ knights }) => knights.cards.drawOne,
    choices: ({ tracks }, { words, act }) =>
      html`<div class="choice">${tracks.map((track) =>
        button(
          { action: "draw-progress", value: track, press: () => act({ type: "draw-progress", track }) },
          [progressBack(track), html`<small>${words.knights.terms.track[track]}</small>`],
        ),
      )}</div>`,
  },
  "discard-progress": {
    delaysProduction: true,
    isList: true,
    task: ({ knights }) => knights.cards.discardOne,
    choices(_, tray) {
      const state = tray.view.citiesAndKnights;
      return state ? ownCards(state, tray, { plays: false, discards: true }) : nothing;
    },
  },
  give: {
    task({ knights: { cards } }, { owed, commodity }, tray) {
      const name = nameOf(tray, tray.view.active);
      return commodity ? cards.giveForHarbor(name) : cards.giveForWedding(name, owed[tray.seat] ?? 0);
    },
    choices: ({ commodity }, tray) =>
      goodChoice(tray, {
        action: "give",
        word: tray.words.knights.cards.give,
        kinds: commodity ? commodities : goods,
        among: ({ player }) => player.hand,
        choose: (resource) => tray.act({ type: "give", resource }),
      }),
  },
  take: {
    task: ({ knights }, { from, left }, tray) => knights.cards.takeCards(nameOf(tray, from), left),
    choices: (_, tray) =>
      goodChoice(tray, {
        action: "take",
        word: tray.words.knights.cards.take,
        kinds: goods,
        among: ({ player }) => player.peek?.hand,
        choose: (resource) => tray.act({ type: "take", resource }),
      }),
  },
  "take-progress": {
    isList: true,
    task: ({ knights }, { from }, tray) => knights.cards.takeProgress(nameOf(tray, from)),
    choices: (_, tray) => spiedCards(tray),
  },
} satisfies Mechanic["prompts"];

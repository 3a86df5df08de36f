/** Setting the dice, and the reminder that it can be done. */
import { html, nothing } from "lit";
import { type DieLook, redDie } from "../../../art/dice.ts";
import { die, terrainIcon } from "../../../art/index.ts";
import { yellowDie } from "../../../art/knights/dice.ts";
import { progressBack, progressCard } from "../../../art/knights/progress.ts";
import { total } from "../../../engine/cards.ts";
import { button, type Content } from "../../../ui/buttons.ts";
import { costOf } from "../../../ui/tags.ts";
import type { Tray } from "../../tray.ts";
import type { Knights } from "./wording.ts";

const FACES = [1, 2, 3, 4, 5, 6];

function payText({ prospects, robberLocked }: Knights, { words }: Tray, sum: number): string {
  const text = words.knights.cards;
  if (sum === 7) return robberLocked ? text.sevenLocked : text.seven;
  const paid = prospects.rolls.find((roll) => roll.total === sum);
  if (!paid) return text.paysNothing(sum);
  const { cards, gold } = paid;
  const parts = [total(cards) > 0 && words.terms.cards(cards), gold > 0 && text.ofChoice(gold)];
  return text.pays(sum, words.terms.list(parts.flatMap((part) => part || [])));
}

function drawText({ players }: Knights, { words, seat }: Tray, red: number): string {
  const { cards, terms } = words.knights;
  const drawing = players[seat]?.improvements.filter(({ draws }) => draws.includes(red)) ?? [];
  const gates = drawing.map(({ track }) => terms.track[track]);
  return gates.length > 0 ? cards.drawsAt(red, gates.join(words.terms.comma)) : cards.drawsNothing(red);
}

export function diceChoice(state: Knights, tray: Tray): Content {
  const { words, draft } = tray;
  const text = words.knights.cards;
  const [red, yellow] = draft.dice ?? [];
  const sum = red && yellow && red + yellow;
  const faces = (name: "red" | "yellow", look: DieLook, chosen: number | undefined) =>
    html`<div class="faces">${FACES.map((face) => {
      const press = () => tray.setDraft({ ...draft, dice: name === "red" ? [face, yellow] : [red, face] });
      const label = text[`${name}Die`](face);
      return button({ action: name, value: face, label, pressed: chosen === face, press }, die(face, look));
    })}</div>`;
  const roll = () => {
    if (!red || !yellow) return;
    // With real dice, the event die is asked for next, and needs the room.
    tray.closeDrawer();
    tray.act({ type: "play-alchemist", red, yellow });
  };
  const pays = state.prospects.rolls.map(
    ({ total: each, cards, gold }) =>
      html`<span class=${each === sum ? "marked" : ""} role="img" aria-label=${payText(state, tray, each)}
        ><b>${each}</b>${total(cards) > 0 ? costOf(cards, words) : nothing}${gold > 0 ? [`${gold}`, terrainIcon("gold")] : nothing}</span>`,
  );
  return [
    html`<div class="pays">${pays}</div>`,
    faces("red", redDie, red),
    faces("yellow", yellowDie, yellow),
    html`<div class="item outcome">
      <p role="status"><small><b>${sum ? payText(state, tray, sum) : text.chooseDice}</b> ${red ? drawText(state, tray, red) : nothing}</small></p>
      ${button({ action: "play-alchemist", look: "primary", disabled: !sum, press: roll }, words.table.roll)}
    </div>`,
  ];
}

/** Where the hand is covered, it shows for any green card, since everyone can see that. */
export function alchemistReminder({ players }: Knights, tray: Tray): Content {
  const { words, seat, hand } = tray;
  const { cards, terms } = words.knights;
  const type = "play-alchemist";
  if (hand ? !hand.actions.some((action) => action.type === type) : !players[seat]?.progress.science)
    return nothing;
  const press = () => tray.openDrawer("cards", hand && { type });
  return button({ action: "alchemist", look: "reminder", press }, [
    hand ? progressCard("alchemist") : progressBack("science"),
    hand ? terms.card.alchemist : cards.mayBeAlchemist,
  ]);
}

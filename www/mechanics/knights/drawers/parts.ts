/** What the drawers of progress cards share. */
import { html, nothing } from "lit";
import { icon, resourceCard, resourceIcon } from "../../../art/index.ts";
import { progressBack, progressCard } from "../../../art/knights/progress.ts";
import { type Cards, goodsOf } from "../../../engine/cards.ts";
import type { Good, ProgressCard, Seat } from "../../../engine/index.ts";
import { tracks } from "../../../engine/knights.ts";
import { playerAt } from "../../../engine/players.ts";
import { button, type Content } from "../../../ui/buttons.ts";
import type { Draft, OwnView, Tray } from "../../tray.ts";
import { slipChoice } from "./slip.ts";
import { effectOf, type Knights } from "./wording.ts";

export const backsOf = ({ players }: Knights, seat: Seat) =>
  tracks.flatMap((track) =>
    Array.from({ length: players[seat]?.progress[track] ?? 0 }, () => progressBack(track)),
  );

/** A card that is half played shows with the hand, or round a tablet, where pressing Play has laid it face up. */
export const isPlaying = ({ draft, hand, slip }: Tray): boolean =>
  draft.type !== undefined && (hand !== undefined || slip !== undefined);

export const backButton = ({ words, setDraft }: Tray, draft: Draft = {}) =>
  button(
    { action: "back", look: "quiet round", label: words.knights.cards.back, press: () => setDraft(draft) },
    icon("back"),
  );

/** There is no button here: the curtain keeps clear of where the last player tapped. */
export const showFirst = ({ view, words, seat }: Tray) =>
  html`<p class="muted">${words.knights.cards.showToSee(playerAt(view, seat).name)}</p>`;

export function cardRow(tray: Tray, card: ProgressCard, count: number, note: Content, buttons: Content) {
  return html`<div class="item progress-row" data-card=${card}>
    <span class="counted">${progressCard(card)}${count > 1 ? html`<span class="badge">${count}</span>` : nothing}</span>
    <p><small><b>${tray.words.knights.terms.card[card]}</b> ${effectOf(card, tray)}</small>${note}</p>${buttons}
  </div>`;
}

/** The same in a slip, where a picture could be seen from across the table. */
export const cardText = (tray: Tray, card: ProgressCard | undefined, place: string, note = "") =>
  card
    ? html`<p data-card=${card}>${place} <b>${tray.words.knights.terms.card[card]}</b> ${effectOf(card, tray)} <b>${note}</b></p>`
    : nothing;

type GoodButton = { good: Good; count?: number | undefined; disabled?: boolean; press(): void };

export const goodButtons = ({ words }: Tray, action: string, all: GoodButton[]) =>
  html`<div class="choice goods ${all.length > 6 ? "many" : ""}">${all.map(
    ({ good, count, disabled, press }) => {
      const name = words.terms.resource[good];
      return button(
        { action, value: good, disabled, label: count ? words.table.held(name, count) : name, press },
        [
          html`<span class="counted">${resourceCard(good)}${count ? html`<span class="badge">${count}</span>` : nothing}</span>`,
          html`<small>${name}</small>`,
        ],
      );
    },
  )}</div>`;

type GoodChoice = {
  action: "give" | "take" | "offer-resource";
  word: string;
  kinds: readonly Good[];
  /** The hand to choose from. */
  among(own: OwnView): Cards | null | undefined;
  choose(good: Good): void;
};

/** One card out of a secret hand. */
export function goodChoice(tray: Tray, { action, word, kinds, among, choose }: GoodChoice): Content {
  const { view, words, hand, slip } = tray;
  const options = (own: OwnView) => kinds.filter((good) => among(own)?.[good]);
  if (hand) {
    // Every kind keeps its place, so that none slides under the finger that has chosen one.
    const all = kinds.map((good) => {
      const count = among(hand)?.[good];
      return { good, count, disabled: !count, press: () => choose(good) };
    });
    return goodButtons(tray, action, all);
  }
  if (!slip) return showFirst(tray);
  const show = (chosen: Good | undefined, own: OwnView) => {
    const cards = among(own) ?? {};
    const cell = (good: Good) =>
      html`<span data-kind=${good} class=${good === chosen ? "marked" : ""}>${resourceIcon(good)}${cards[good] ?? 0}</span>`;
    const { chosen: say, noResource } = words.knights.cards;
    return html`<div class="counts" aria-hidden="true">${goodsOf(view).map(cell)}</div>
      <span class="visually-hidden">${chosen ? say(words.terms.resource[chosen]) : noResource}${words.terms.comma}${words.terms.cards(cards)}</span>`;
  };
  return slipChoice(tray, slip, { name: action, options, show, buttons: [{ action, word, press: choose }] });
}

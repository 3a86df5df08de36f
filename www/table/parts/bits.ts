/** The small things that every part of the table is made of. */
import { html, type nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { emblem, type IconName, icon, resourceCard, resourceIcon } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import { type Cards, kindsIn, spread } from "../counts.ts";
import type { Scene } from "../scene.ts";
import { playerAt } from "../seating.ts";
import type { Words } from "../text/words.ts";

export type Content = TemplateResult | string | typeof nothing | Content[];

type ButtonOptions = {
  /** Names the control, as `data-action`. */
  action: string;
  /** What it acts on, as `value`. */
  value?: string | number;
  press(): void;
  look?: string;
  /** For a button whose content does not say it all. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
};

export const button = (
  { action, value, press, look, label, disabled, pressed }: ButtonOptions,
  content: Content,
) =>
  html`<button type="button" class=${look ?? ""} data-action=${action} value=${ifDefined(value)}
    aria-label=${ifDefined(label)} title=${ifDefined(label)} aria-pressed=${ifDefined(pressed)}
    ?disabled=${disabled} @click=${press}>${content}</button>`;

/** A button with a picture above a small word. */
export const toolButton = (options: ButtonOptions, picture: IconName | TemplateResult, word: string) =>
  button({ label: word, ...options, look: `tool ${options.look ?? ""}` }, [
    typeof picture === "string" ? icon(picture) : picture,
    html`<small>${word}</small>`,
  ]);

/** `bdi` keeps a right-to-left name from turning round the words beside it. */
export const nameOf = ({ view }: Scene, seat: Seat) =>
  html`<bdi class="name">${playerAt(view, seat).name}</bdi>`;

export const nameTag = (scene: Scene, seat: Seat) =>
  html`<span class="tag">${emblem(playerAt(scene.view, seat).color)}${nameOf(scene, seat)}</span>`;

export const costOf = (cost: Cards, { terms }: Words) =>
  html`<span class="cost" role="img" aria-label=${terms.cards(cost)}>${spread(cost).map(resourceIcon)}</span>`;

export const bundle = (cards: Cards, { terms }: Words) =>
  html`<span class="bundle" role="img" aria-label=${terms.cards(cards)}>${kindsIn(cards).map(
    (resource) =>
      html`<span class="counted">${resourceCard(resource)}<span class="badge">${cards[resource]}</span></span>`,
  )}</span>`;

export const muteSwitch = ({ session, words, muteOffers }: Scene) =>
  button(
    {
      action: "mute-offers",
      look: "small",
      pressed: session.settings.muteBotOffers,
      press: () => muteOffers(!session.settings.muteBotOffers),
    },
    [icon("muted"), words.muteOffers],
  );

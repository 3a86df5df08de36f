/** The buttons beside a ghost: one to confirm, or one for each thing that could go there. */

import { html, type TemplateResult } from "lit";
import { icon } from "../art/icons.ts";
import type { Color } from "../engine/index.ts";
import type { Words } from "../text/words.ts";
import type { Camera } from "./camera.ts";
import { thingIcon, thingOf } from "./choices.ts";
import { thingName } from "./describe.ts";
import type { Point } from "./geometry.ts";
import type { Scene } from "./scene.ts";
import type { Placing, Target } from "./targets.ts";

/** `answer` gets null if the player backs out. */
export function ask(
  { actions }: Target,
  scene: Scene,
  color: Color,
  words: Words,
  answer: (action: Placing | null) => void,
): TemplateResult {
  const text = words.board;
  const onKey = (event: KeyboardEvent) => {
    const button = event.target as HTMLElement;
    if (event.key === "Escape") answer(null);
    else if (/Arrow(Left|Up)/.test(event.key)) (button.previousElementSibling as HTMLElement | null)?.focus();
    else if (/Arrow(Right|Down)/.test(event.key)) (button.nextElementSibling as HTMLElement | null)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const confirm = (action: Placing) => {
    const thing = thingOf(action, scene);
    const name = thingName(thing, words);
    return html`<button class="primary" data-confirm=${action.type} aria-label=${text.confirm(name)} @click=${() => answer(action)}>
      ${thingIcon(thing, color)}${actions.length === 1 ? icon("check") : html`<span>${name}</span>`}
    </button>`;
  };
  return html`<div class="ask" @keydown=${onKey}>
    ${actions.map(confirm)}
    <button class="round" aria-label=${text.cancel} @click=${() => answer(null)}>${icon("close")}</button>
  </div>`;
}

/** Puts the buttons above the ghost, clear of the hand that tapped it, or below it where there is no room. */
export function placeAsk(buttons: HTMLElement, ghost: Point, camera: Camera): void {
  const { offsetWidth: width, offsetHeight: height } = buttons;
  const { x, y } = camera.toView(ghost);
  const gap = Math.max(28, 62 * camera.scale);
  const within = (value: number, most: number) => Math.round(Math.max(4, Math.min(value, most - 4)));
  const top = y - gap - height >= 4 ? y - gap - height : y + gap;
  buttons.style.transform = `translate(${within(x - width / 2, camera.width - width)}px,${within(top, camera.height - height)}px)`;
}

/** The buttons beside a ghost: one to confirm, or one for each thing that could go there. */

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../art/icons.ts";
import type { Color } from "../engine/index.ts";
import type { Words } from "../text/words.ts";
import type { Camera } from "./camera.ts";
import { thingIcon, thingOf } from "./choices.ts";
import { thingName } from "./describe.ts";
import { type Box, boxAround, type Point, touching } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { isOption } from "./option.ts";
import type { Scene } from "./scene.ts";
import type { Choice, Target } from "./targets.ts";

/** `answer` gets null if the player backs out. */
export function confirmButtons(
  { actions }: Target,
  scene: Scene,
  color: Color,
  words: Words,
  answer: (choice: Choice | null) => void,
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
  const confirm = (action: Choice) => {
    if (isOption(action)) {
      // Only what is done at once is marked as a confirmation.
      return html`<button class="primary" data-confirm=${action.action ? action.type : nothing} data-action=${action.action ? nothing : action.type} @click=${() => answer(action)}>
        ${action.picture}${actions.length > 1 ? nothing : icon("check")}<span>${action.label(words)}</span>
      </button>`;
    }
    const thing = thingOf(action, scene);
    const name = thingName(thing, words);
    const isMove = action.type === "move-ship";
    // Where a ship may be either moved or bought, its picture does not say which.
    const isPurchase = action.type === "build-ship" && scene.phase === "main";
    const word = actions.length > 1 ? name : isMove ? text.move : isPurchase ? text.build : undefined;
    return html`<button class="primary" data-confirm=${action.type} aria-label=${(isMove ? text.confirmMove : text.confirm)(name)} @click=${() => answer(action)}>
      ${thingIcon(thing, color)}${actions.length > 1 ? nothing : icon(isMove ? "arrow" : "check")}${word ? html`<span>${word}</span>` : nothing}
    </button>`;
  };
  return html`<div class="ask" @keydown=${onKey}>
    ${actions.map(confirm)}
    <button class="round" aria-label=${text.cancel} @click=${() => answer(null)}>${icon("close")}</button>
  </div>`;
}

const MARGIN = 4;
const UNDER_A_SHEET = 1000;

/** The room that a hex takes from its centre, to the tips of its corners. */
const HEX_REACH = 100;

/**
 * Puts the buttons beside the hexes that the ghost touches, turned to a player who sits at `facing` degrees.
 * Where there is room they go beyond the ghost, clear of the hand that tapped it.
 */
export function placeConfirm(
  buttons: HTMLElement,
  { at, point }: Target,
  scene: Scene,
  layout: Layout,
  camera: Camera,
  facing: number,
): void {
  const [length, depth] = [buttons.offsetWidth, buttons.offsetHeight];
  const [width, height] = facing % 180 === 0 ? [length, depth] : [depth, length];
  const ghost = camera.toView(point);
  const hexes = at === "frame" ? [] : touching(scene.board.hexes, at);
  const centers = hexes.map((hex) => camera.toView(layout.pointOf(hex.at)));
  const reach = HEX_REACH * camera.scale;
  const judged = boxAround([ghost, ...centers], reach + MARGIN);

  const within = (value: number, size: number, room: number) =>
    Math.max(MARGIN + size / 2, Math.min(value, room - MARGIN - size / 2));
  const clockwise = [
    { x: ghost.x, y: judged.y - height / 2 },
    { x: judged.x + judged.width + width / 2, y: ghost.y },
    { x: ghost.x, y: judged.y + judged.height + height / 2 },
    { x: judged.x - width / 2, y: ghost.y },
  ];
  const beyond = (facing / 90 + 4) % 4;
  const places = [0, 1, 3, 2].flatMap((turn) => clockwise[(beyond + turn) % 4] ?? []);
  const fitted = ({ x, y }: Point) => ({
    x: within(x, width, camera.width),
    y: within(y, height, camera.height),
  });
  const hidden = (place: Point) => {
    const { x, y } = fitted(place);
    const overlap = (from: number, size: number, center: number, own: number) =>
      Math.max(0, Math.min(from + size, center + own / 2) - Math.max(from, center - own / 2));
    const shared = (box: Box) => overlap(box.x, box.width, x, width) * overlap(box.y, box.height, y, height);
    // Under a sheet they could not be pressed at all.
    return Math.round(
      camera.covers.reduce((sum, cover) => sum + UNDER_A_SHEET * shared(cover), shared(judged)),
    );
  };
  const [best = ghost] = places.toSorted((a, b) => hidden(a) - hidden(b));
  const { x, y } = fitted(best);
  buttons.style.transform = `translate(${Math.round(x - length / 2)}px,${Math.round(y - depth / 2)}px) rotate(${facing}deg)`;
}

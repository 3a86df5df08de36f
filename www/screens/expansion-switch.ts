import { html, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../art/index.ts";
import type { Expansion, Obstacle } from "../engine/index.ts";
import type { ExpansionHooks } from "../mechanics/expansion-hooks.ts";
import type { Words } from "../text/words.ts";
import styles from "./expansion-switch.css?inline";

export type ExpansionChoice = {
  chosen: readonly Expansion[];
  /** Without it, the choice is shown and cannot be changed. */
  choose: ((expansions: Expansion[]) => void) | undefined;
  /** What keeps the expansion off the map. */
  obstacle: Obstacle | null | undefined;
};

/** An expansion's switch, over a `note` or else the reason why it does not suit the map. */
export function expansionSwitch(
  { id, picture, text, refusal }: ExpansionHooks,
  { chosen, choose, obstacle }: ExpansionChoice,
  note: string,
  words: Words,
) {
  const isOn = chosen.includes(id);
  const isRefused = isOn && Boolean(obstacle);
  return html`<label class="toggle expansion-switch ${isRefused ? "refused" : ""}">
    ${isRefused ? icon("warning") : picture()}
    <span>
      <b id=${id}>${text(words).name}</b>
      <small id="${id}-note" aria-live="polite">${obstacle ? refusal(obstacle, words) : note}</small>
    </span>
    <input type="checkbox" role="switch" name="expansion" value=${id} data-action="expansion" .checked=${live(isOn)}
      aria-labelledby=${id} aria-describedby="${id}-note" aria-invalid=${isRefused} ?disabled=${!choose}
      @change=${() => choose?.(isOn ? [] : [id])} />
  </label>`;
}

export const expansionStyles = unsafeCSS(styles);

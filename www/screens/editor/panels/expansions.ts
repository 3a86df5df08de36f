import { html } from "lit";
import { expansionHooks } from "../../../mechanics/index.ts";
import { expansionsIn } from "../../catalog.ts";
import { expansionSwitch } from "../../expansion-switch.ts";
import type { EditorContext } from "./parts.ts";

/** Whether each expansion suits the map, and whether it is tested and played with it. None is part of its file. */
export const expansionSwitches = ({ state, words, expansions }: EditorContext) =>
  expansionHooks.map(
    (hooks) =>
      html`<section class="expansions">${expansionSwitch(hooks, { ...expansions, obstacle: state.survey.obstacle }, words.editor.withExpansion(hooks.text(words).suits), words)}</section>`,
  );

/** Why the chosen expansion does not suit the map, if it does not. */
export function expansionRefusal({ state, words, expansions }: EditorContext): string | undefined {
  const [{ obstacle }, [hooks]] = [state.survey, expansionsIn({ expansions: expansions.chosen })];
  return obstacle ? hooks?.refusal(obstacle, words) : undefined;
}

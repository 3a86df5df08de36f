import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Amount } from "../../../engine/index.ts";
import { limits } from "../../../engine/limits.ts";
import { toggle } from "../../../ui/controls.ts";
import { translated } from "../../extras.ts";
import { SCENARIO_NAME_CHARACTERS } from "../../names.ts";
import type { Change } from "../edit.ts";
import { setShuffled } from "../switches.ts";
import { type EditorContext, note, settings, stepper } from "./parts.ts";
import { suppliesSection } from "./supplies.ts";

const flags = ["longest_route", "largest_army", "start_with_ship"] as const;

/** What was typed last. It is shown as typed, even on its way through the name of one of our scenarios. */
let typed: string | undefined;

/** Any of the counts, but never none. */
function playerCounts({ state, words }: EditorContext) {
  const { players } = state.sketch.scenario;
  const flip = (count: number) =>
    state.edit(({ scenario }) => {
      const chosen = limits.playerCounts.filter((each) => players.includes(each) !== (each === count));
      if (chosen.length > 0) scenario.players = chosen;
    });
  return html`<fieldset class="field">
    <legend>${words.editor.players}</legend>
    <div class="segments">
      ${limits.playerCounts.map(
        (count) => html`<label>
          <input type="checkbox" name="players" value=${count} .checked=${live(players.includes(count))}
            @change=${() => flip(count)} />
          <span>${count}</span>
        </label>`,
      )}
    </div>
    ${note(words.editor.playersNote)}
  </fieldset>`;
}

export function detailsPanel(context: EditorContext) {
  const { state, words } = context;
  const { scenario, english } = state.sketch;
  const set = (keys: object, gesture?: string) =>
    state.edit((sketch) => Object.assign(sketch.scenario, keys), gesture);
  const type = (key: "name" | "description") => (event: Event) => {
    typed = (event.target as HTMLInputElement).value.replace(/\p{Cs}/gu, "");
    set({ [key]: typed }, key);
  };
  const shown = (key: "name" | "description") =>
    scenario[key] === typed ? typed : translated(key, scenario[key], words);
  const count = (name: "target" | "setup_rounds", label: string, { min, max }: Amount) => [
    stepper(context, {
      name,
      label,
      range: [min, max],
      value: scenario[name],
      set: (sketch, value) => Object.assign(sketch.scenario, { [name]: value }),
    }),
    typeof english[name] === "number"
      ? stepper(context, {
          name: `english.${name}`,
          label: words.editor.inEnglish(label),
          range: [min, max],
          value: english[name],
          set: (sketch, value) => Object.assign(sketch.english, { [name]: value }),
        })
      : nothing,
  ];
  const flag = (key: (typeof flags)[number]) => [
    toggle(key, words.editor.switches[key], scenario[key], (on) => set({ [key]: on })),
    typeof english[key] === "boolean"
      ? toggle(`english.${key}`, words.editor.inEnglish(words.editor.switches[key]), english[key], (on) =>
          state.edit((sketch) => Object.assign(sketch.english, { [key]: on })),
        )
      : nothing,
  ];
  /** What a file brought and no tool here can make: it can only be dropped. */
  const inherited = (name: "starts" | "english", isThere: boolean, drop: Change) =>
    isThere ? toggle(name, words.editor.switches[name], true, () => state.edit(drop)) : nothing;
  return [
    html`<label class="text">${words.editor.name}
      <input name="name" maxlength=${SCENARIO_NAME_CHARACTERS} autocomplete="off" placeholder=${words.editor.untitled}
        .value=${live(shown("name"))} @input=${type("name")} />
    </label>`,
    count("target", words.screens.target, limits.target),
    playerCounts(context),
    html`<label class="text">${words.editor.description}
      <textarea name="description" rows="3" maxlength="500" .value=${live(shown("description"))}
        @input=${type("description")}></textarea>
    </label>`,
    settings(
      words.screens.options,
      count("setup_rounds", words.editor.setupRounds, limits.setupRounds),
      flags.map(flag),
      toggle("shuffles", words.editor.switches.shuffles, scenario.shuffles.length > 0, (on) =>
        state.edit((sketch) => setShuffled(sketch, on)),
      ),
      scenario.ships === null
        ? nothing
        : toggle("ships", words.editor.switches.ships, scenario.ships, (ships) => set({ ships })),
      inherited("starts", scenario.starts.length > 0, (sketch) => sketch.scenario.starts.splice(0)),
      inherited("english", Object.keys(english).length > 0, (sketch) =>
        Object.assign(sketch, { english: {} }),
      ),
    ),
    suppliesSection(context),
  ];
}

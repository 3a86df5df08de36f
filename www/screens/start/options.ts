import { html, nothing, unsafeCSS } from "lit";
import { emblem, icon } from "../../art/index.ts";
import type { Edition, TableView } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import type { Preview } from "../../engine/previews.ts";
import { aidNames } from "../../records/game-record.ts";
import { type CrewMember, diceKinds, editions, presets, startKinds } from "../../storage/settings.ts";
import { stepButton } from "../../ui/buttons.ts";
import { segments, toggle } from "../../ui/controls.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import { clockChoice } from "../clock.ts";
import { editionNotes, type Versions } from "../rules/editions.ts";
import { friendlyRobberIn } from "../rules/table-rules.ts";
import type { Needs } from "../services/index.ts";
import { choicesFor } from "./choices.ts";
import { ownGoals, rememberedGoal, seatGoal, tableGoal, tableGoals } from "./goals.ts";
import styles from "./options.css?inline";
import { presetInForce, withPreset } from "./presets.ts";
import { nameOf, seated, withMember } from "./seats.ts";

const { default: USUAL_LIMIT, max: NO_LIMIT } = limits.handLimit;
const handLimits = [USUAL_LIMIT, 8, 9, 10, 12, NO_LIMIT];

/** The presets, and the way to the options with what they now are. */
export function optionsBar(
  { preferences, text, words }: Needs<"preferences">,
  preview: Preview,
  served: number[],
  open: () => void,
) {
  const { settings } = preferences;
  const { layout, starts, edition, dice } = choicesFor(preview, settings);
  const summary = [
    settings.clock > 0 && words.clock.summary(settings.clock),
    settings.openHands && text.openHandsOn,
    settings.friendlyRobber && text.friendlyRobber,
    settings.handLimit !== USUAL_LIMIT &&
      (settings.handLimit === NO_LIMIT ? text.noDiscards : text.handLimitOf(settings.handLimit)),
    text.layouts[layout],
    starts === "printed" && text.startKinds.printed,
    text.diceKinds[dice],
    // Like a house rule, it is named only once somebody has chosen it.
    edition !== editions[0] && text.editions[edition],
  ];
  return html`<div class="options-bar">
    ${segments({
      name: "preset",
      legend: text.preset,
      values: presets,
      chosen: presetInForce(settings, preview.players.length),
      label: (preset) => preset && text.presets[preset],
      allows: (preset) => preset !== "duel" || served.includes(2),
      choose: (preset) => preset && preferences.choose(withPreset(preferences.settings, preset)),
    })}
    <button class="summary" data-action="options" @click=${open}>
      <span><strong>${text.options}</strong><small>${summary.filter(Boolean).join(" · ")}</small></span>
      ${icon("settings")}
    </button>
  </div>`;
}

function targetStepper({ preferences, text }: Needs<"preferences">, preview: Preview) {
  const target = tableGoal(preview, preferences.settings);
  const set = (to: number) =>
    preferences.choose({ target: rememberedGoal(to, preview, preferences.settings.preset) });
  const { min, max } = tableGoals(preview);
  const lower = () => target > min && set(target - 1);
  const raise = () => target < max && set(target + 1);
  return html`<div class="stepper">
    <span class="clipped">${text.tableGoal}</span>
    ${stepButton("lower", "minus", text.lower, lower)}
    <output>${text.points(target)}</output>
    ${stepButton("raise", "plus", text.raise, raise)}
  </div>`;
}

function ownGoalSteppers({ preferences, text, words }: Needs<"preferences">, preview: Preview) {
  const { settings } = preferences;
  const [goal, seats] = [tableGoal(preview, settings), preview.players.length];
  const { min, max } = ownGoals(goal, preview.scenario);
  return seated(settings, seats).map((member, seat) => {
    const [name, own] = [nameOf(member, words), seatGoal(member, goal, preview.scenario)];
    const set = (to: number) =>
      preferences.choose({ crew: withMember(preferences.settings, seats, seat, { goalOffset: to - goal }) });
    return html`<div class="stepper own">
      ${emblem(member.color)}<span class="clipped">${name}</span>
      ${stepButton("lower-own", "minus", text.lowerOwn(name), () => own > min && set(own - 1))}
      <output>${text.points(own)}</output>
      ${stepButton("raise-own", "plus", text.raiseOwn(name), () => own < max && set(own + 1))}
    </div>`;
  });
}

function firstPlayer(
  { preferences, text, words }: Needs<"preferences">,
  seats: number,
  first: number | null,
) {
  const crew = seated(preferences.settings, seats);
  const label = (member: CrewMember | undefined) =>
    member
      ? html`<span class="first">${emblem(member.color)}<span class="clipped">${nameOf(member, words)}</span></span>`
      : text.byLot;
  return html`<div class="firsts">${segments({
    name: "first",
    legend: text.first,
    values: [null, ...crew.keys()],
    chosen: first,
    label: (seat) => label(seat === null ? undefined : crew[seat]),
    choose: (seat) => preferences.choose({ first: seat }),
  })}</div>`;
}

function mapChoices({ preferences, text }: Needs<"preferences">, preview: Preview) {
  const { layout, starts, equalNumbersApart = false } = choicesFor(preview, preferences.settings);
  const setApart = (on: boolean) => preferences.choose({ equalNumbersApart: on });
  return html`<div>
      ${segments({
        name: "layout",
        legend: text.layout,
        values: preview.scenario.layouts,
        chosen: layout,
        label: (value) => text.layouts[value],
        choose: (value) => preferences.choose({ layout: value }),
      })}
      ${layout === "variable" ? toggle("equalNumbersApart", text.equalNumbersApart, equalNumbersApart, setApart) : nothing}
    </div>
    ${
      preview.scenario.printedStarts && layout === "printed"
        ? segments({
            name: "starts",
            legend: text.starts,
            values: startKinds,
            chosen: starts,
            label: (value) => text.startKinds[value],
            choose: (value) => preferences.choose({ starts: value }),
          })
        : nothing
    }`;
}

function houseRules({ preferences, text, words }: Needs<"preferences">, preview: Preview) {
  const { settings } = preferences;
  const { handLimit } = settings;
  const flag = (name: "friendlyRobber" | (typeof aidNames)[number]) =>
    toggle(name, text[name], settings[name], (on) => preferences.choose({ [name]: on }));
  return html`${segments({
    name: "handLimit",
    legend: text.handLimit,
    values: handLimits,
    chosen: handLimit,
    label: (limit) => (limit === NO_LIMIT ? text.noLimit : limit),
    choose: (limit) => preferences.choose({ handLimit: limit }),
    note: handLimit === NO_LIMIT ? text.noDiscardsNote : text.handLimitNote(handLimit),
  })}
    <div class="field">
      ${flag("friendlyRobber")}<p class="note">${friendlyRobberIn(preview, words) ?? text.friendlyRobberNote(preview.scenario.openingPoints)}</p>
      ${aidNames.map(flag)}
    </div>`;
}

/** Under each edition, what it would mean for this game. If they would play it alike, there is nothing to choose. */
function editionChoice({ preferences, text }: Needs<"preferences">, chosen: Edition, notes: Versions[]) {
  if (notes.length === 0) return nothing;
  const row = (versions: Versions) =>
    html`<tr>${editions.map((edition) => html`<td class=${edition === chosen ? "chosen" : ""}>${versions[edition]}</td>`)}</tr>`;
  return html`<div>
    ${segments({
      name: "edition",
      legend: text.edition,
      values: editions,
      chosen,
      label: (value) => text.editions[value],
      choose: (edition) => preferences.choose({ edition }),
    })}
    <table class="editions">
      <thead><tr>${editions.map((edition) => html`<th scope="col"><span class="visually-hidden">${text.editions[edition]}</span></th>`)}</tr></thead>
      <tbody>${notes.map(row)}</tbody>
    </table>
  </div>`;
}

/** What the next game begins with. `view` is a deal of the previewed scenario, whose file is `toml`. */
export function optionsSheet(
  services: Needs<"preferences">,
  preview: Preview,
  view: TableView,
  toml: string,
): SheetContent {
  const { preferences, text } = services;
  const chosen = choicesFor(preview, preferences.settings);
  const body = html`<div class="options">
    <div class="stack">
      ${mapChoices(services, preview)} ${firstPlayer(services, preview.players.length, chosen.first ?? null)}
      <fieldset class="field">
        <legend>${text.target}</legend>
        ${targetStepper(services, preview)} ${ownGoalSteppers(services, preview)}
      </fieldset>
      ${clockChoice(preferences.settings.clock, (clock) => preferences.choose({ clock }), services.words)}
    </div>
    <div class="stack">
      ${houseRules(services, preview)}
      ${segments({
        name: "dice",
        legend: text.dice,
        values: diceKinds,
        chosen: chosen.dice,
        label: (value) => text.diceKinds[value],
        choose: (dice) => preferences.choose({ dice }),
        note: text.diceNotes[chosen.dice],
      })}
      ${editionChoice(services, chosen.edition, editionNotes(view, toml, chosen.layout, services.words))}
    </div>
  </div>`;
  return { heading: text.options, body, wide: true };
}

export const optionStyles = unsafeCSS(styles);

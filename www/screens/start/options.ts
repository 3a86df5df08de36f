import { css, html, nothing } from "lit";
import { emblem } from "../../art/index.ts";
import type { App } from "../../element/app.ts";
import type { Options, View } from "../../engine.ts";
import {
  type CrewMember,
  diceKinds,
  editions,
  type Settings,
  startKinds,
  targets,
} from "../../storage/settings.ts";
import type { Language } from "../../text/language.ts";
import { terms } from "../../text/terms.ts";
import { iconButton, segments } from "../controls.ts";
import { rulesText } from "../rules/text/index.ts";
import { editionNotes } from "../rules/topics.ts";
import type { SheetContent } from "../sheet.ts";

export const nameOf = ({ name, color }: Pick<CrewMember, "name" | "color">, language: Language): string =>
  name.trim() || terms[language].color[color];

export const crewOptions = (crew: CrewMember[], language: Language) =>
  crew.map((member) => ({ ...member, name: nameOf(member, language) }));

/** The remembered choices, less those that the previewed scenario does not offer. */
export function choicesFor({ scenario, target }: View, settings: Settings) {
  const layouts = scenario.layouts;
  return {
    layout: layouts.includes(settings.layout) ? settings.layout : (layouts[0] ?? "printed"),
    // The printed pieces belong to the printed map.
    starts: scenario.printedStarts && settings.layout === "printed" ? settings.starts : "placed",
    edition: settings.edition,
    dice: settings.dice,
    target: settings.target ?? target,
    first: settings.first ?? undefined,
  } satisfies Partial<Options>;
}

export function gameOptions(app: App, scenario: Options["scenario"], view: View): Options {
  const { settings } = app.preferences;
  return {
    scenario,
    players: crewOptions(settings.crew, app.language),
    seed: app.seed,
    ...choicesFor(view, settings),
  };
}

function targetStepper({ preferences, text }: App, target: number) {
  const set = (to: number | undefined) => to && preferences.choose({ target: to });
  return html`<fieldset class="field">
    <legend>${text.target}</legend>
    <div class="stepper">
      ${iconButton("lower", "minus", text.lower, () => set(targets.findLast((each) => each < target)))}
      <output>${text.points(target)}</output>
      ${iconButton("raise", "plus", text.raise, () => set(targets.find((each) => each > target)))}
    </div>
  </fieldset>`;
}

function firstPlayer({ preferences, text, language }: App) {
  const { crew, first } = preferences.settings;
  const label = (member: CrewMember | undefined) =>
    member
      ? html`<span class="first">${emblem(member.color)}<span class="clipped">${nameOf(member, language)}</span></span>`
      : text.byLot;
  return segments({
    name: "first",
    legend: text.first,
    values: [null, ...crew.keys()],
    chosen: first,
    label: (seat) => label(seat === null ? undefined : crew[seat]),
    choose: (seat) => preferences.choose({ first: seat }),
  });
}

/** What is fixed once a game has begun. */
export function optionsSheet(app: App, view: View): SheetContent {
  const { preferences, text } = app;
  const rules = rulesText[app.language];
  const chosen = choicesFor(view, preferences.settings);
  const body = html`<div class="options">
    <div class="stack">
      ${segments({
        name: "layout",
        legend: text.layout,
        values: view.scenario.layouts,
        chosen: chosen.layout,
        label: (value) => text.layouts[value],
        choose: (layout) => preferences.choose({ layout }),
      })}
      ${
        view.scenario.printedStarts && chosen.layout === "printed"
          ? segments({
              name: "starts",
              legend: text.starts,
              values: startKinds,
              chosen: chosen.starts,
              label: (value) => text.startKinds[value],
              choose: (starts) => preferences.choose({ starts }),
            })
          : nothing
      }
      ${firstPlayer(app)} ${targetStepper(app, chosen.target)}
    </div>
    <div class="stack">
      ${segments({
        name: "dice",
        legend: text.dice,
        values: diceKinds,
        chosen: chosen.dice,
        label: (value) => text.diceKinds[value],
        choose: (dice) => preferences.choose({ dice }),
        note: text.diceNotes[chosen.dice],
      })}
      ${segments({
        name: "edition",
        legend: text.edition,
        values: editions,
        chosen: chosen.edition,
        label: (value) => text.editions[value],
        choose: (edition) => preferences.choose({ edition }),
        note: rules.paragraph(editionNotes(view, rules)),
      })}
    </div>
  </div>`;
  return { heading: text.options, body, wide: true };
}

export const optionStyles = css`
  .options { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr)); align-items: start; gap: 14px 28px; }
  @container screen (height < 480px) {
    .options .stack { gap: 4px; }
  }
  .first { display: grid; justify-items: center; min-width: 0; font-size: 12px; }
  .first .art { height: 22px; }
  .first .clipped { max-width: 100%; }
  .stepper { display: flex; align-items: center; gap: 12px; }
  .stepper output { min-width: 5.5em; font: 700 20px var(--font-display); text-align: center; }
`;

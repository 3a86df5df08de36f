import { html, nothing, unsafeCSS } from "lit";
import { emblem } from "../../art/index.ts";
import type { Options, TableView } from "../../engine/index.ts";
import { type CrewMember, diceKinds, editions, type Settings, startKinds } from "../../storage/settings.ts";
import type { Words } from "../../text/words.ts";
import { stepButton } from "../../ui/buttons.ts";
import { segments } from "../../ui/controls.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import type { App } from "../app.ts";
import { editionNotes } from "../rules/topics.ts";
import styles from "./options.css?inline";
import { nameOf, seated } from "./seats.ts";

export const crewOptions = (crew: CrewMember[], words: Words) =>
  crew.map((member) => ({ ...member, name: nameOf(member, words) }));

/** The remembered choices, less those that the previewed scenario does not offer. */
export function choicesFor({ scenario, target, players }: TableView, settings: Settings) {
  const layouts = scenario.layouts;
  return {
    layout: layouts.includes(settings.layout) ? settings.layout : (layouts[0] ?? "printed"),
    // The printed pieces belong to the printed map.
    starts: scenario.printedStarts && settings.layout === "printed" ? settings.starts : "placed",
    edition: settings.edition,
    dice: settings.dice,
    target: settings.target ?? target,
    first: settings.first !== null && settings.first < players.length ? settings.first : undefined,
  } satisfies Partial<Options>;
}

export function gameOptions(app: App, scenario: Options["scenario"], view: TableView, seed: number): Options {
  const { settings } = app.preferences;
  return {
    scenario,
    players: crewOptions(seated(settings.crew, view.players.length), app.words),
    seed,
    ...choicesFor(view, settings),
  };
}

/** Goals that most maps can reach. A scenario's own may lie outside, and can always be chosen again. */
const USUAL_TARGETS = { min: 5, max: 20 };

function targetStepper({ preferences, text }: App, target: number, own: number) {
  const lower = () => target > Math.min(USUAL_TARGETS.min, own) && preferences.choose({ target: target - 1 });
  const raise = () => target < Math.max(USUAL_TARGETS.max, own) && preferences.choose({ target: target + 1 });
  return html`<fieldset class="field">
    <legend>${text.target}</legend>
    <div class="stepper">
      ${stepButton("lower", "minus", text.lower, lower)}
      <output>${text.points(target)}</output>
      ${stepButton("raise", "plus", text.raise, raise)}
    </div>
  </fieldset>`;
}

function firstPlayer({ preferences, text, words }: App, seats: number, first: number | null) {
  const crew = seated(preferences.settings.crew, seats);
  const label = (member: CrewMember | undefined) =>
    member
      ? html`<span class="first">${emblem(member.color)}<span class="clipped">${nameOf(member, words)}</span></span>`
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
export function optionsSheet(app: App, view: TableView): SheetContent {
  const { preferences, text } = app;
  const rules = app.words.rules;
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
      ${firstPlayer(app, view.players.length, chosen.first ?? null)} ${targetStepper(app, chosen.target, view.target)}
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
        note: rules.paragraph(editionNotes(view, app.words)),
      })}
    </div>
  </div>`;
  return { heading: text.options, body, wide: true };
}

export const optionStyles = unsafeCSS(styles);

/** What lies at the board's top: the goal, and the mechanics' tracks and running counts. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../../art/index.ts";
import type { GameEvent } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Caption } from "../../mechanics/mechanic.ts";
import { button, type Content } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { describeEvent, detailOf, displayOf, narrationOf } from "../events.ts";
import { goalRange } from "../goals.ts";
import { pairNote } from "./roles.ts";

/** Shown for a few seconds. A screen reader has heard them from the log. */
export function headlineBanner({ headlines, view, words }: Context) {
  if (headlines.length === 0 || view.phase === "over") return nothing;
  const [first, second, third] = headlines;
  const told = (event: GameEvent) => describeEvent(event, view, words);
  const line = (event: GameEvent, text: Content) =>
    html`<p>${displayOf(event).picture?.(event, view)}${text}</p>`;
  const detail = first && !third && detailOf(first, view, words);
  // What came of a card says more than its effect would.
  const lines = detail
    ? line(
        first,
        html`<span class="detailed">${told(first)} <small>${second ? told(second) : detail}</small></span>`,
      )
    : headlines.map((event) => line(event, told(event)));
  return keyed(headlines, html`<div class="headlines" aria-hidden="true">${lines}</div>`);
}

export function tracks({ view, words, trays }: Context) {
  const press = () => trays.toggle(trays.holder, "track");
  return askMechanics(view, ({ track }, state) => track?.strip(state, narrationOf(view, words))).map(
    ({ label, content }) => button({ action: "track", look: "track", label, press }, content),
  );
}

export function boardNotes(context: Context, place: "band" | "corner") {
  const { view, words, settings, shape } = context;
  // Under a lesson's text, an upright phone has no sea to spare.
  if (settings.guide && shape === "tall") return nothing;
  const { least, most } = goalRange(view);
  const pair = pairNote(context);
  const goals: Caption[] = [
    [icon("flag"), least < most ? words.table.targets(least, most) : words.table.target(least)],
    ...askMechanics(view, (mechanic) => mechanic.goal?.(words)),
  ];
  const counts = askMechanics(view, (mechanic, state) => mechanic.notes?.(state, words, view)).flat();
  // A corner of open sea holds one note.
  const look = goals.length + counts.length > 1 || pair ? "band" : "corner";
  if (look !== place) return nothing;
  return html`<div class="notes ${look}">${pair}${goals.map((goal) => html`<span class="goal">${goal}</span>`)}${counts.map((count) => html`<span>${count}</span>`)}</div>`;
}

/** What lies on the chart's corners: the dice, the goal, and the scenario's running counts. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { die, icon, markerIcon } from "../../art/index.ts";
import { describeEvent } from "../log-lines.ts";
import type { Scene } from "../scene.ts";

export function lastRoll({ view: { lastRoll }, words }: Scene) {
  if (!lastRoll) return nothing;
  return html`<div class="dice" role="img" aria-label=${words.rolled(...lastRoll)}>${lastRoll.map(die)}</div>`;
}

/** Shown for a few seconds. A screen reader has heard them from the log. */
export function headlines({ session, view, words }: Scene) {
  if (session.headlines.length === 0 || view.phase === "over") return nothing;
  const lines = session.headlines.map((event) => html`<p>${describeEvent(event, view, words)}</p>`);
  return keyed(session.headlines, html`<div class="headlines" aria-hidden="true">${lines}</div>`);
}

export function chartNotes({ view, words }: Scene) {
  const { fog, cloth, fortresses, placedHarbors } = view.mechanics;
  const emptyVillages = cloth?.villages.filter((village) => village.cloth === 0).length ?? 0;
  return html`<div class="notes">
    <span>${icon("flag")}${words.target(view.target)}</span>
    ${fortresses ? html`<span>${markerIcon("fortress")}${words.andFortress}</span>` : nothing}
    ${fog?.left ? html`<span>${icon("compass")}${words.fogLeft(fog.left)}</span>` : nothing}
    ${cloth ? html`<span>${markerIcon("cloth")}${words.clothInStore(cloth.store)}</span>` : nothing}
    ${cloth ? html`<span>${markerIcon("village")}${words.villagesEmpty(emptyVillages, cloth.endsAtEmpty)}</span>` : nothing}
    ${view.phase === "place-harbor" && placedHarbors?.left ? html`<span>${icon("anchor")}${words.harborsLeft(placedHarbors.left)}</span>` : nothing}
  </div>`;
}

/** What lies at the chart's top: the dice, the goal, and the scenario's running counts. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { die, icon, markerIcon, wonderPicture } from "../../art/index.ts";
import { giftIcon } from "../../board/key.ts";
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

export function chartNotes({ session, view, words, shape }: Scene) {
  // Under a lesson's text, an upright phone has no sea to spare.
  if (session.settings.guide && shape === "tall") return nothing;
  const { fog, cloth, fortresses, gifts, placedHarbors, wonders } = view.mechanics;
  const emptyVillages = cloth?.villages.filter((village) => village.cloth === 0).length ?? 0;
  const harborsLeft = view.phase === "place-harbor" && placedHarbors?.left;
  const notes = [
    [icon("flag"), words.target(view.target)],
    fortresses && [markerIcon("fortress"), words.andFortress],
    wonders && [wonderPicture("cathedral"), words.andWonder],
    fog?.left && [icon("compass"), words.fogLeft(fog.left)],
    gifts?.length && [giftIcon(), words.giftsLeft(gifts.length)],
    cloth && [markerIcon("cloth"), words.clothInStore(cloth.store)],
    cloth && [markerIcon("village"), words.villagesEmpty(emptyVillages, cloth.endsAtEmpty)],
    harborsLeft && [icon("anchor"), words.harborsLeft(harborsLeft)],
  ].filter(Boolean);
  // A corner of open sea holds one note, or three in the wider sea between four trays.
  const look = notes.length > (shape === "around" ? 3 : 1) ? "band" : "corner";
  return html`<div class="notes ${look}">${notes.map((note) => html`<span>${note}</span>`)}</div>`;
}

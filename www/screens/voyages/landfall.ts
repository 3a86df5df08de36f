import { html, nothing } from "lit";
import type { ScenarioId } from "../../engine/index.ts";
import { medalNames } from "../../records/medals.ts";
import { textButton } from "../../ui/buttons.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import type { Needs } from "../services/index.ts";
import { islandPicture } from "./islands.ts";
import { medalIcon } from "./medal-art.ts";

/** One landfall's story and medals, and the way to play it. The story's end waits for a finished game. */
export function landfallSheet(
  services: Needs<"go" | "preferences" | "voyages">,
  port: ScenarioId,
): SheetContent {
  const { preferences, voyages, words } = services;
  const text = words.voyages;
  const { rumor, log, feat } = text.landfalls[port];
  const isCharted = Boolean(voyages.progress[port]);
  const held = voyages.medalsAt(port);
  const sail = () => {
    preferences.choose({ scenario: port, target: null });
    services.go.to({ name: "start" });
  };
  const medals = medalNames.map((medal) => {
    const isEarned = held.includes(medal);
    return html`<li data-medal=${medal} data-earned=${isEarned}>
      ${medalIcon(medal, isEarned)}
      <p><b>${text.medals[medal]}</b> <small class=${isEarned ? "earned" : "visually-hidden"}>${isEarned ? text.earned : text.notEarned}</small>
        <span>${medal === "feat" ? feat : text.tasks[medal]}</span></p>
    </li>`;
  });
  const body = html`<div class="landfall">
    <div class="plate ${isCharted ? "inked" : "pencilled"}">${islandPicture(port)}</div>
    <div class="story"><p>${rumor}</p>${isCharted ? html`<p data-log>${log}</p>` : nothing}</div>
    <ul class="tasks">${medals}</ul>
    ${textButton("sail", "compass", text.sail, sail, "primary")}
  </div>`;
  return { heading: words.scenarios.names[port], body, wide: true };
}

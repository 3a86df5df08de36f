import { html } from "lit";
import { icon } from "../../art/index.ts";
import type { Medal } from "../../records/medals.ts";
import { button } from "../../ui/buttons.ts";
import type { Needs } from "../services/index.ts";
import { medalIcon } from "./medal-art.ts";

/** Leads from a finished game to the chart, with the rarest medal that the game has earned. */
export function voyagesButton({ text, words }: Needs, medals: Medal[], press: () => void) {
  const best = medals.at(-1);
  const names = medals.map((medal) => words.voyages.medals[medal]);
  return button({ action: "voyages", press, label: words.voyages.onward(text.sailOn, names) }, [
    best ? medalIcon(best) : icon("compass"),
    html`<span>${text.sailOn}</span>`,
  ]);
}

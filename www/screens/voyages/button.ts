import { html } from "lit";
import { icon } from "../../art/index.ts";
import { button } from "../../ui/buttons.ts";
import type { App } from "../app.ts";
import { medalIcon } from "./medal-art.ts";
import type { Medal } from "./medals.ts";

/** Leads from a finished game to the chart, with the rarest medal that the game has earned. */
export function voyagesButton({ text, words }: App, medals: Medal[], press: () => void) {
  const best = medals.at(-1);
  const names = medals.map((medal) => words.voyages.medals[medal]);
  return button({ action: "voyages", press, label: words.voyages.onward(text.sailOn, names) }, [
    best ? medalIcon(best) : icon("compass"),
    html`<span>${text.sailOn}</span>`,
  ]);
}

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../../art/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { type LogLine, logLines } from "../log-lines.ts";
import { readableLog } from "../privacy.ts";

const lineList = ({ view }: Context, lines: LogLine[]) =>
  repeat(
    lines,
    ({ id }) => id,
    ({ seat, type, text }) =>
      html`<p class="line" data-type=${type} data-color=${seat === null ? "" : playerAt(view, seat).color}>${text}</p>`,
  );

/** The latest lines. A screen reader speaks each as it arrives, even where there is no room to show them. */
export const recentLog = (context: Context) =>
  html`<div class="recent" role="log" aria-label=${context.words.table.log}>${lineList(context, context.recent)}</div>`;

export function logButton({ words, trays }: Context) {
  const press = () => trays.set({ overlay: trays.overlay === "log" ? null : "log" });
  return button({ action: "log", look: "round", label: words.table.log, press }, icon("log"));
}

export function wholeLog(context: Context) {
  const { game, hands, view, words, trays } = context;
  if (trays.overlay !== "log") return nothing;
  const close = () => trays.set({ overlay: null });
  return html`<section class="sheet whole-log panel" role="dialog" aria-label=${words.table.log}>
    <header><h2>${words.table.log}</h2>${button({ action: "close", look: "quiet round", label: words.table.close, press: close }, icon("close"))}</header>
    <div class="scroll" tabindex="0"><div>${lineList(context, logLines(readableLog(game, hands, trays.mode), view, words))}</div></div>
  </section>`;
}

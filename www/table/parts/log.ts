import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../../art/index.ts";
import { type LogLine, logLines } from "../log-lines.ts";
import type { Scene } from "../scene.ts";
import { playerAt } from "../seating.ts";
import { button } from "./bits.ts";

const lineList = ({ view }: Scene, lines: LogLine[]) =>
  repeat(
    lines,
    ({ id }) => id,
    ({ seat, type, text }) =>
      html`<p class="line" data-type=${type} data-color=${seat === null ? "" : playerAt(view, seat).color}>${text}</p>`,
  );

/** The latest lines. A screen reader speaks each as it arrives, even where there is no room to show them. */
export const recentLog = (scene: Scene) =>
  html`<div class="recent" role="log" aria-label=${scene.words.log}>${lineList(scene, scene.recent)}</div>`;

export function logButton({ session, words }: Scene) {
  const press = () => session.set({ overlay: session.overlay === "log" ? null : "log" });
  return button({ action: "log", look: "round", label: words.log, press }, icon("log"));
}

export function wholeLog(scene: Scene) {
  const { session, view, words } = scene;
  if (session.overlay !== "log") return nothing;
  const close = () => session.set({ overlay: null });
  return html`<section class="sheet whole-log panel" role="dialog" aria-label=${words.log}>
    <header><h2>${words.log}</h2>${button({ action: "close", look: "quiet round", label: words.close, press: close }, icon("close"))}</header>
    <div class="scroll" tabindex="0"><div>${lineList(scene, logLines(session.events, view, words.language))}</div></div>
  </section>`;
}

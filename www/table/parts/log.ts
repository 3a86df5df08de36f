import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { type LogLine, logLines } from "../log-lines.ts";
import { readableLog } from "../privacy.ts";
import { type Turn, turnsOf, turnsSince } from "../turns.ts";
import { freshRemark, remarkRow, spokenRemark } from "./captains.ts";
import { railSeats } from "./scores.ts";
import { turnRow } from "./turn-row.ts";

/** A move that has more events than this, such as a batch, is heard from its end. */
const SPOKEN_LINES = 24;

export const sentences = (lines: LogLine[]) =>
  repeat(
    lines,
    ({ id }) => id,
    ({ type, text }) => html`<p class="line" data-type=${type}>${text}</p>`,
  );

/** Of a roll's harvest, a player cares most for their own. */
export const latestNews = ({ recent }: Context, reader: Seat): string | undefined =>
  recent.turns
    .flatMap(({ lines }) => lines)
    .findLast(({ type, seat }) => !["produced", "production-blocked"].includes(type) || seat === reader)
    ?.text;

/** Newest first, so that what rises from the tray covers the oldest. A small screen has room for one. */
function latestTurns(context: Context) {
  const { recent, shape, trays } = context;
  const [newest, ...older] = recent.turns.filter(({ lines }) => lines.length > 0).reverse();
  const hasColumn = shape === "wide" || shape === "around";
  const row = (turn: Turn) => [
    guard([turn.number, turn.lines.map(({ text }) => text).join()], () => turnRow(context, turn)),
    hasColumn ? remarkRow(context, turn) : nothing,
  ];
  const news = (!hasColumn && freshRemark(context, newest)) || latestNews(context, trays.holder);
  return html`<div class="newest" aria-hidden="true"><p class="news">${news}</p>${newest && row(newest)}</div>
    ${hasColumn ? repeat(older, ({ number }) => number, row) : nothing}`;
}

/** A screen reader speaks each line as it arrives, even where there is no room to show the turns. */
export function recentLog(context: Context) {
  const { words, recent, shape } = context;
  const hasRoom = shape !== "around" || railSeats(context).length > 0;
  return html`<div class="recent">
    <div class="visually-hidden" role="log" aria-label=${words.table.log}>${sentences(recent.lines.slice(-SPOKEN_LINES))}${spokenRemark(context)}</div>
    ${hasRoom ? latestTurns(context) : nothing}
  </div>`;
}

export function logButton({ words, trays }: Context) {
  const press = () => trays.set({ overlay: trays.overlay === "log" ? null : "log" });
  return button({ action: "log", look: "round", label: words.table.log, press }, icon("log"));
}

function chapter(context: Context, turn: Turn) {
  const { view, words } = context;
  const titled = turn.second ? words.log.secondPart : words.log.turn;
  const title = turn.seat === null ? words.log.setUp : titled(playerAt(view, turn.seat).name);
  return html`<div class="chapter"><h3>${title}</h3>${turnRow(context, turn)}${sentences(turn.lines)}</div>`;
}

export function wholeLog(context: Context) {
  const { game, hands, view, words, trays } = context;
  if (trays.overlay !== "log") return nothing;
  const turns = turnsOf(logLines(readableLog(game, hands, trays.mode), view, words), view, words);
  const [firstMissed] = trays.mode === "watch" ? [] : turnsSince(turns, trays.holder);
  const since = html`<p class="since">${words.log.since(playerAt(view, trays.holder).name)}</p>`;
  const close = () => trays.set({ overlay: null });
  return html`<section class="sheet whole-log panel" role="dialog" aria-label=${words.table.log}>
    <header><h2>${words.table.log}</h2>${button({ action: "close", look: "quiet round", label: words.table.close, press: close }, icon("close"))}</header>
    <div class="scroll" tabindex="0"><div>${turns.map((turn) => [turn === firstMissed ? since : nothing, chapter(context, turn)])}</div></div>
  </section>`;
}

import { html, nothing, type TemplateResult } from "lit";
import { playerAt, seatsOf } from "../engine/players.ts";
import type { Context } from "./context.ts";
import { boardNotes, headlineBanner, lastRoll } from "./parts/board-notes.ts";
import { ending } from "./parts/ending.ts";
import { logButton, recentLog, wholeLog } from "./parts/log.ts";
import { plaque } from "./parts/scores.ts";
import { tray } from "./parts/tray.ts";
import { standstill, taskOf } from "./prompt.ts";

function everyEdge(context: Context) {
  const { view, words, trays, edges } = context;
  const task = taskOf(context, trays.holder);
  return html`
    ${seatsOf(view).map((seat) => html`<div class="edge" data-edge=${edges[seat] ?? ""}>${tray(context, seat)}</div>`)}
    <p class="visually-hidden" role="status">${task ? words.table.taskFor(playerAt(view, trays.holder).name, task) : standstill(context)}</p>`;
}

function oneTray(context: Context) {
  const { view, words, trays } = context;
  const title = view.scenario.id ? words.scenarios.names[view.scenario.id] : view.scenario.name;
  return html`
    ${context.shape === "wide" ? html`<h2 class="title">${title}</h2>` : nothing}
    ${tray(context, trays.holder)}
    <div class="plaques" role="group" aria-label=${words.table.players}>${seatsOf(view).map((seat) => plaque(context, seat))}</div>`;
}

export const layout = (context: Context, board: TemplateResult) => html`
  <div class="table ${context.shape}" lang=${context.words.language} data-step=${context.view.step} data-phase=${context.view.phase}
    data-mode=${context.trays.mode} data-pace=${context.settings.pace}>
    <div class="board">
      <slot name="guide"></slot>
      ${boardNotes(context)}
      <div class="sea">${board}${lastRoll(context)}${headlineBanner(context)}</div>
    </div>
    ${context.shape === "around" ? everyEdge(context) : oneTray(context)}
    ${recentLog(context)}
    <div class="tools">${logButton(context)}<slot name="menu"></slot></div>
    ${wholeLog(context)}${ending(context)}
  </div>`;

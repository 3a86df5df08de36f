import { html, nothing, type TemplateResult } from "lit";

import { chartNotes, headlines, lastRoll } from "./parts/chart-notes.ts";
import { ending } from "./parts/ending.ts";
import { logButton, recentLog, wholeLog } from "./parts/log.ts";
import { plaque } from "./parts/scores.ts";
import { tray } from "./parts/tray.ts";
import { standstill, taskOf } from "./prompt.ts";
import type { Scene } from "./scene.ts";
import { playerAt, seatsOf } from "./seating.ts";

function everyEdge(scene: Scene) {
  const { session, view, words } = scene;
  const task = taskOf(scene, session.holder);
  return html`
    ${seatsOf(view).map((seat) => html`<div class="edge" data-edge=${session.edges[seat] ?? ""}>${tray(scene, seat)}</div>`)}
    <p class="visually-hidden" role="status">${task ? words.taskFor(playerAt(view, session.holder).name, task) : standstill(scene)}</p>`;
}

function oneTray(scene: Scene) {
  const { session, view, words } = scene;
  const title = view.scenario.id ? words.terms.scenario[view.scenario.id] : view.scenario.name;
  return html`
    ${scene.shape === "wide" ? html`<h2 class="title">${title}</h2>` : nothing}
    ${tray(scene, session.holder)}
    <div class="plaques" role="group" aria-label=${words.players}>${seatsOf(view).map((seat) => plaque(scene, seat))}</div>`;
}

export const layout = (scene: Scene, board: TemplateResult) => html`
  <div class="table ${scene.shape}" lang=${scene.words.language} data-step=${scene.view.step} data-phase=${scene.view.phase}
    data-mode=${scene.session.mode} data-pace=${scene.session.settings.pace}>
    <div class="chart">
      <slot name="guide"></slot>
      ${chartNotes(scene)}
      <div class="sea">${board}${lastRoll(scene)}${headlines(scene)}</div>
    </div>
    ${scene.shape === "around" ? everyEdge(scene) : oneTray(scene)}
    ${recentLog(scene)}
    <div class="tools">${logButton(scene)}<slot name="menu"></slot></div>
    ${wholeLog(scene)}${ending(scene)}
  </div>`;

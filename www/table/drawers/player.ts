import { html, nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Level, Seat } from "../../engine.ts";
import { button, muteSwitch } from "../parts/bits.ts";
import { cardCounts, type Fact, holdings, publicPlayer, scoreParts } from "../parts/scores.ts";
import type { Scene } from "../scene.ts";
import type { Panel } from "./drawer.ts";

const controllers: (Level | null)[] = [null, "easy", "normal", "hard"];

const factList = (heading: string, facts: Fact[]) =>
  html`<div><h3>${heading}</h3>${facts.map(({ picture, label, count }) => html`<p>${picture}<span>${label}</span><b>${count}</b></p>`)}</div>`;

function controllerChoice(scene: Scene, seat: Seat) {
  const { session, words } = scene;
  const { bot } = publicPlayer(scene, seat);
  return html`<div class="controllers" role="group" aria-label=${words.playedBy}>
    ${controllers.map((level) =>
      button(
        {
          action: "controller",
          value: level ?? "human",
          pressed: bot === level,
          press: () => session.setController(seat, level),
        },
        [icon(level ? "bot" : "person"), html`<small>${level ? words.levels[level] : words.human}</small>`],
      ),
    )}
  </div>`;
}

/** A player's score in its parts, and who plays the seat. */
export function playerPanel(scene: Scene, seat: Seat): Panel {
  const { session, view, words } = scene;
  const { name, points, bot } = publicPlayer(scene, seat);
  const canTakeDevice = session.mode === "pass" && bot === null && seat !== session.holder;
  const takeDevice = () => {
    session.passTo(seat);
    session.change(seat, { drawer: null });
  };
  return {
    name: "player",
    title: words.pointsOf(name, points, view.target),
    body: [
      html`<div class="ledger">
        ${factList(words.points, scoreParts(scene, seat))}${factList(words.holdings, [...cardCounts(scene, seat), ...holdings(scene, seat)])}
      </div>`,
      view.phase === "over" || session.settings.guide ? nothing : controllerChoice(scene, seat),
      bot ? muteSwitch(scene) : nothing,
      canTakeDevice ? button({ action: "take-device", press: takeDevice }, words.takeDevice(name)) : nothing,
    ],
  };
}

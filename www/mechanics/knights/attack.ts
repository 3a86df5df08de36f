/** The barbarians' attack as a scene: the ship lands, the two sides are counted, and one of them wins. */
import { html } from "lit";
import { emblem } from "../../art/index.ts";
import { barbarianIcon, burningCityIcon, defenderIcon, guardIcon } from "../../art/knights/pieces.ts";
import { colorOf } from "../../board/scene.ts";
import type { GameEvent } from "../../engine/index.ts";
import type { Narration, Staging } from "../event-display.ts";
import { fateOf } from "./barbarians.ts";

/** attack.css and the sounds time their parts within it, and the bots wait for its end. */
export const ATTACK_MS = 3600;

/** The view is that before the roll, whose forecast has now come true. */
export function attackScene(
  { strength, defence, repelled }: GameEvent & { type: "barbarians-attacked" },
  narration: Narration,
): Staging | undefined {
  const { view, words } = narration;
  const forecast = view.citiesAndKnights?.barbarians;
  if (!forecast) return undefined;
  const fate = fateOf(forecast, narration, "outcome");
  const defenders = defence.flatMap((share, seat) =>
    share > 0 ? html`<span>${emblem(colorOf(view, seat))}${share}</span>` : [],
  );
  const verdict = words.knights.board.outcome[repelled ? "repelled" : "overrun"];
  const touched = fate.seats.map((seat) => (repelled ? emblem : burningCityIcon)(colorOf(view, seat)));
  return {
    duration: ATTACK_MS,
    content: html`<div class="attack ${repelled ? "repelled" : "overrun"}">
      <h2>${words.knights.log.landed}</h2>
      <div class="shore">
        <div class="raiders">${barbarianIcon()}<b>${strength}</b></div>
        <div class="guard"><b>${forecast.defence}</b>${guardIcon()}<p>${defenders}</p></div>
      </div>
      <div class="outcome"><h2>${verdict}</h2><p>${repelled && touched.length > 0 ? defenderIcon() : ""}${touched}<span>${fate.text}</span></p></div>
    </div>`,
  };
}

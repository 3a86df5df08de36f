/** The choices that the game demands of a player, off the board. */
import { html, nothing } from "lit";
import { markerIcon, resourceCard } from "../../art/index.ts";
import type { Action, Prompt, Resource, Seat } from "../../engine.ts";
import { kindsIn, plus, resources, total } from "../counts.ts";
import { confirmDiscards, owedBy } from "../hand-taps.ts";
import { button, type Content, nameTag } from "../parts/bits.ts";
import { curtain } from "../parts/hand.ts";
import { cardCounts, factRow } from "../parts/scores.ts";
import { taskOf } from "../prompt.ts";
import type { Scene } from "../scene.ts";
import { playerAt } from "../seating.ts";
import type { Panel } from "./drawer.ts";

function discardPile(scene: Scene, seat: Seat): Content {
  const { session, view, words } = scene;
  if (!session.secrets(seat)) return curtain(scene, seat);
  const { discards } = session.tray(seat);
  const [chosen, owed] = [total(discards), owedBy(view, seat)];
  const pile = kindsIn(discards).map((resource) =>
    button(
      {
        action: "keep",
        value: resource,
        look: "slot",
        label: words.takeBack(words.terms.resource[resource]),
        press: () => session.change(seat, { discards: plus(discards, resource, -1) }),
      },
      [resourceCard(resource), html`<span class="badge">${discards[resource]}</span>`],
    ),
  );
  return html`<div class="discards">
    <div class="pile">${chosen > 0 ? pile : html`<span class="muted">${words.discardHelp}</span>`}</div>
    ${button(
      {
        action: "discard",
        look: "primary",
        disabled: chosen !== owed,
        press: () => confirmDiscards(session, seat),
      },
      [words.discard, html`<small>${chosen} / ${owed}</small>`],
    )}
  </div>`;
}

/** The five resources as cards to choose from. `stock` limits them to what the bank has. */
export const resourceChoice = (
  { session, words }: Scene,
  seat: Seat,
  type: "pick" | "play-monopoly",
  stock?: Record<Resource, number>,
) =>
  html`<div class="choice">${resources.map((resource) =>
    button(
      {
        action: type,
        value: resource,
        disabled: stock?.[resource] === 0,
        press: () => session.act(seat, { type, resource }) && session.change(seat, { drawer: null }),
      },
      [resourceCard(resource), html`<small>${words.terms.resource[resource]}</small>`],
    ),
  )}</div>`;

function victims(
  scene: Scene,
  seat: Seat,
  { victims, clothVictims, optional }: Extract<Prompt, { phase: "steal" }>,
): Content {
  const { session, view, words } = scene;
  const take = (action: Action) => () => session.act(seat, action);
  const cloth = (from: Seat) => [
    { picture: markerIcon("cloth"), label: words.scoreParts.cloth, count: playerAt(view, from).cloth },
  ];
  return html`<div class="victims">
    ${victims.map((from) =>
      button({ action: "steal", value: from, press: take({ type: "steal", from }) }, [
        nameTag(scene, from),
        html`<small>${words.stealCard}</small>`,
        factRow(cardCounts(scene, from).slice(0, 1)),
      ]),
    )}
    ${clothVictims.map((from) =>
      button({ action: "steal-cloth", value: from, press: take({ type: "steal", from, cloth: true }) }, [
        nameTag(scene, from),
        html`<small>${words.stealCloth}</small>`,
        factRow(cloth(from)),
      ]),
    )}
    ${optional ? button({ action: "steal", value: "nobody", press: take({ type: "steal", from: null }) }, words.stealNothing) : nothing}
  </div>`;
}

const raided = (scene: Scene, chooser: Seat, seats: Seat[]) =>
  html`<div class="victims">${seats.map((seat) =>
    button(
      {
        action: "choose-raided",
        value: seat,
        press: () => scene.session.act(chooser, { type: "choose-raided", seat }),
      },
      [nameTag(scene, seat), factRow(cardCounts(scene, seat).slice(0, 1))],
    ),
  )}</div>`;

export function demandedPanel(scene: Scene, seat: Seat): Panel | null {
  const { prompt, bank } = scene.view;
  const title = taskOf(scene, seat);
  if (!title) return null;
  const panel = (body: Content): Panel => ({ name: prompt.phase, title, body });
  switch (prompt.phase) {
    case "discard":
      return panel(discardPile(scene, seat));
    case "pick":
      return panel(resourceChoice(scene, seat, "pick", bank));
    case "steal":
      return panel(victims(scene, seat, prompt));
    case "choose-raided":
      return panel(raided(scene, seat, prompt.seats));
    default:
      return null;
  }
}

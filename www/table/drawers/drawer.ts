import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import { button, type Content } from "../parts/bits.ts";
import { costs } from "../parts/costs.ts";
import type { Scene } from "../scene.ts";
import type { Drawer } from "../tray-state.ts";
import { cardsPanel, monopolyPanel } from "./cards.ts";
import { demandedPanel } from "./demands.ts";
import { dicePanel } from "./dice.ts";
import { hintPanel } from "./hint.ts";
import { offersPanel } from "./offers.ts";
import { playerPanel } from "./player.ts";
import { tradePanel } from "./trade.ts";
import { wondersPanel } from "./wonders.ts";

export type Panel = { name: string; title: string; body: Content; tools?: Content };

function chosenPanel(scene: Scene, seat: Seat, chosen: Drawer): Panel {
  switch (chosen.kind) {
    case "trade":
      return tradePanel(scene, seat, chosen.draft);
    case "cards":
      return cardsPanel(scene, seat);
    case "monopoly":
      return monopolyPanel(scene, seat);
    case "build":
      return { name: "build", title: scene.words.build, body: costs(scene, seat) };
    case "wonders":
      return wondersPanel(scene, seat);
    case "hint":
      return hintPanel(scene, seat, chosen.suggestion);
    case "player":
      return playerPanel(scene, chosen.seat);
  }
}

/** What slides out of a tray: the drawer that its player opened, or else the one that the game needs. */
export function drawer(scene: Scene, seat: Seat) {
  const { session, words } = scene;
  const chosen = session.tray(seat).drawer;
  const panel = chosen
    ? chosenPanel(scene, seat, chosen)
    : (dicePanel(scene, seat) ?? demandedPanel(scene, seat) ?? offersPanel(scene, seat));
  if (!panel) return nothing;
  const close = () => session.change(seat, { drawer: null, note: null });
  return keyed(
    panel.name,
    html`<div class="drawer panel" data-drawer=${panel.name} role="group" aria-label=${panel.title}>
      <header>
        <h2>${panel.title}</h2>${panel.tools}
        ${chosen ? button({ action: "close", look: "quiet round", label: words.close, press: close }, icon("close")) : nothing}
      </header>
      <div class="content">${panel.body}</div>
    </div>`,
  );
}

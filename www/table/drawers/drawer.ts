import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { MechanicName } from "../../mechanics/mechanic.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { trayOf } from "../context.ts";
import { costs } from "../parts/costs.ts";
import type { Drawer } from "../tray-state.ts";
import { cardsPanel, monopolyPanel } from "./cards.ts";
import { demandedPanel } from "./demands.ts";
import { dicePanel } from "./dice.ts";
import { hintPanel } from "./hint.ts";
import { offersPanel } from "./offers.ts";
import { playerPanel } from "./player.ts";
import { tradePanel } from "./trade.ts";

export type Panel = { name: string; title: string; body: Content; tools?: Content };

const mechanicPanel = (context: Context, seat: Seat, wanted: MechanicName): Panel | undefined =>
  askMechanics<Panel>(context.view, ({ name, drawer }, state) =>
    drawer && name === wanted
      ? { name, title: drawer.title(context.words), body: drawer.body(state, trayOf(context, seat)) }
      : undefined,
  )[0];

function chosenPanel(context: Context, seat: Seat, chosen: Drawer): Panel | undefined {
  switch (chosen.kind) {
    case "trade":
      return tradePanel(context, seat, chosen.draft);
    case "cards":
      return cardsPanel(context, seat);
    case "monopoly":
      return monopolyPanel(context, seat);
    case "build":
      return { name: "build", title: context.words.table.build, body: costs(context, seat) };
    case "hint":
      return hintPanel(context, seat, chosen.suggestion);
    case "player":
      return playerPanel(context, chosen.seat);
    default:
      return mechanicPanel(context, seat, chosen.kind);
  }
}

/** What slides out of a tray: the drawer that its player opened, or else the one that the game needs. */
export function drawer(context: Context, seat: Seat) {
  const { words, trays } = context;
  const chosen = trays.of(seat).drawer;
  const panel = chosen
    ? chosenPanel(context, seat, chosen)
    : (dicePanel(context, seat) ?? demandedPanel(context, seat) ?? offersPanel(context, seat));
  if (!panel) return nothing;
  const close = () => trays.close(seat);
  return keyed(
    panel.name,
    html`<div class="drawer panel" data-drawer=${panel.name} role="group" aria-label=${panel.title}>
      <header>
        <h2>${panel.title}</h2>${panel.tools}
        ${chosen ? button({ action: "close", look: "quiet round", label: words.table.close, press: close }, icon("close")) : nothing}
      </header>
      <div class="content">${panel.body}</div>
    </div>`,
  );
}

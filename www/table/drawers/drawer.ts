import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { MechanicName } from "../../mechanics/state.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { trayOf } from "../context.ts";
import { costs } from "../parts/costs.ts";
import { offerButtons, terms } from "../parts/offer.ts";
import { foldedButtons } from "../parts/tools.ts";
import type { Drawer } from "../tray-state.ts";
import { placePanel, trackPanel } from "./board-sheets.ts";
import { cardsPanel, monopolyPanel } from "./cards.ts";
import { demandedPanel } from "./demands.ts";
import { dicePanel } from "./dice.ts";
import { hintPanel } from "./hint.ts";
import type { Panel } from "./panel.ts";
import { handOverPanel, playerPanel } from "./player.ts";
import { isReference } from "./reference.ts";
import { botTerms } from "./terms.ts";
import { tradePanel } from "./trade.ts";

const mechanicPanel = (context: Context, seat: Seat, wanted: MechanicName): Panel | undefined =>
  askMechanics<Panel>(context.view, ({ name, drawer }, state) =>
    drawer && name === wanted
      ? { name, title: drawer.title(context.words), ...drawer.sheet(state, trayOf(context, seat)) }
      : undefined,
  )[0];

function chosenPanel(context: Context, seat: Seat, chosen: Drawer): Panel | undefined {
  const { table } = context.words;
  switch (chosen.kind) {
    case "trade":
      return tradePanel(context, seat, chosen.draft);
    case "cards":
      return cardsPanel(context, seat);
    case "monopoly":
      return monopolyPanel(context, seat);
    case "build":
      return { name: "build", title: table.build, body: costs(context, seat) };
    case "more":
      return {
        name: "more",
        title: table.more,
        bare: true,
        body: html`<div class="choice">${foldedButtons(context, seat)}</div>`,
      };
    case "place":
      return placePanel(context, seat, chosen.at);
    case "track":
      return trackPanel(context);
    case "hint":
      return hintPanel(context, seat, chosen);
    case "player":
      return chosen.handTo
        ? handOverPanel(context, chosen.seat, chosen.handTo)
        : playerPanel(context, chosen.seat);
    default:
      return mechanicPanel(context, seat, chosen.kind);
  }
}

function drawer(panel: Panel | null | undefined, look: string, closer: Content) {
  if (!panel) return nothing;
  return keyed(
    panel.name,
    html`<div class="drawer panel ${look} ${panel.bare ? "bare" : ""}" data-drawer=${panel.name} role="group" aria-label=${panel.title}>
      <header>${panel.bare ? nothing : html`<h2>${panel.title}</h2>`}${panel.tools}${closer}</header>
      <div class="content">${panel.body}</div>
    </div>`,
  );
}

/** The only tray's offer, while a trade is being written where it would show. */
function waitingOffer(context: Context, seat: Seat) {
  const shown = context.shape !== "around" && context.trays.shownOffer(seat);
  return shown
    ? html`<div class="drawer panel" data-drawer="offer">${terms(context, shown)}${offerButtons(context, shown)}</div>`
    : nothing;
}

/** What slides out of a tray: what the game demands, and beyond it whatever the player has opened. */
export function drawers(context: Context, seat: Seat) {
  const { words, trays } = context;
  const chosen = trays.of(seat).drawer;
  const close = {
    action: "close",
    look: "quiet round",
    label: words.table.close,
    press: () => trays.close(seat),
  };
  // A person's real dice are asked for unbidden, and may be about to be set by a card.
  const isRollPutOff = trays.dice?.action?.type === "roll" && isReference(chosen, context.view);
  return [
    drawer(
      (isRollPutOff ? null : dicePanel(context, seat)) ?? demandedPanel(context, seat),
      "demanded",
      nothing,
    ),
    chosen ? drawer(chosenPanel(context, seat, chosen), "chosen", button(close, icon("close"))) : nothing,
    botTerms(context, seat),
    chosen?.kind === "trade" ? waitingOffer(context, seat) : nothing,
  ];
}

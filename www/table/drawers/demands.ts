/** The choices that the game demands of a player, off the board. */

import { html, nothing } from "lit";
import { resourceCard } from "../../art/index.ts";
import { kindsIn, plus, resources, total } from "../../engine/cards.ts";
import type { Prompt, Resource, Seat } from "../../engine/index.ts";
import { askMechanics, isMechanicPrompt, mechanicPrompt } from "../../mechanics/index.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import { factRow, handSize, nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { trayOf } from "../context.ts";
import { confirmDiscards, owedBy } from "../hand-taps.ts";
import { curtain } from "../parts/hand.ts";
import { taskOf } from "../prompt.ts";
import type { Panel } from "./drawer.ts";

function discardPile(context: Context, seat: Seat): Content {
  const { game, view, words, trays } = context;
  if (!game.hands[seat]) return curtain(context, seat);
  const { discards } = trays.of(seat);
  const [chosen, owed] = [total(discards), owedBy(view, seat)];
  const pile = kindsIn(discards).map((resource) =>
    button(
      {
        action: "keep",
        value: resource,
        look: "slot",
        label: words.table.takeBack(words.terms.resource[resource]),
        press: () => trays.change(seat, { discards: plus(discards, resource, -1) }),
      },
      [resourceCard(resource), html`<span class="badge">${discards[resource]}</span>`],
    ),
  );
  return html`<div class="discards">
    <div class="pile">${chosen > 0 ? pile : html`<span class="muted">${words.table.discardHelp}</span>`}</div>
    ${button(
      {
        action: "discard",
        look: "primary",
        disabled: chosen !== owed,
        press: () => confirmDiscards(context, seat),
      },
      [words.table.discard, html`<small>${chosen} / ${owed}</small>`],
    )}
  </div>`;
}

/** The five resources as cards to choose from. `stock` limits them to what the bank has. */
export const resourceChoice = (
  { words, trays, commands }: Context,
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
        press: () => commands.act(seat, { type, resource }, () => trays.close(seat)),
      },
      [resourceCard(resource), html`<small>${words.terms.resource[resource]}</small>`],
    ),
  )}</div>`;

function victims(context: Context, seat: Seat, prompt: Prompt & { phase: "steal" }): Content {
  const { view, words, commands } = context;
  const take = (from: Seat | null) => () => commands.act(seat, { type: "steal", from });
  return html`<div class="victims">
    ${prompt.victims.map((from) =>
      button({ action: "steal", value: from, press: take(from) }, [
        nameTag(view, from),
        html`<small>${words.table.stealCard}</small>`,
        factRow([handSize(view, from, words)]),
      ]),
    )}
    ${askMechanics(view, (mechanic) => mechanic.thefts?.(prompt, trayOf(context, seat)))}
    ${prompt.optional ? button({ action: "steal", value: "nobody", press: take(null) }, words.table.stealNothing) : nothing}
  </div>`;
}

export function demandedPanel(context: Context, seat: Seat): Panel | null {
  const { prompt, bank } = context.view;
  const title = taskOf(context, seat);
  if (!title) return null;
  const panel = (body: Content): Panel => ({ name: prompt.phase, title, body });
  switch (prompt.phase) {
    case "discard":
      return panel(discardPile(context, seat));
    case "pick":
      return panel(resourceChoice(context, seat, "pick", bank));
    case "steal":
      return panel(victims(context, seat, prompt));
    default:
      return isMechanicPrompt(prompt)
        ? panel(mechanicPrompt(prompt).choices(prompt, trayOf(context, seat)))
        : null;
  }
}

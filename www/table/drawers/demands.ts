/** The choices that the game demands of a player, off the board. */

import { html, nothing } from "lit";
import { resourceCard } from "../../art/index.ts";
import { resources } from "../../engine/cards.ts";
import type { Prompt, Resource, Seat } from "../../engine/index.ts";
import { askMechanics, isMechanicPrompt, mechanicPrompt } from "../../mechanics/index.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import { factRow, handSize, nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { trayOf } from "../context.ts";
import { taskOf } from "../prompt.ts";
import { discardChoice } from "./discard.ts";
import type { Panel } from "./panel.ts";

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

/** What several may be asked at once is chosen in the trays themselves, round a tablet, where it covers nothing. */
export const choosesInTray = ({ view, shape }: Context, seat: Seat): boolean =>
  shape === "around" && (view.phase === "discard" || view.phase === "pick") && view.waitingFor.includes(seat);

/** Whether a seat is answering from a list, which is as deep as a drawer. */
export function choosesFromList(context: Context, seat: Seat): boolean {
  const { prompt } = context.view;
  return Boolean(isMechanicPrompt(prompt) && mechanicPrompt(prompt).isList && demandedPanel(context, seat));
}

export function demandedPanel(context: Context, seat: Seat): Panel | null {
  const { prompt, bank } = context.view;
  const title = taskOf(context, seat);
  if (!title || choosesInTray(context, seat)) return null;
  // The tray's own line says what is asked.
  const panel = (body: Content): Panel => ({
    name: prompt.phase,
    title,
    body,
    bare: context.shape === "around" || context.shape === "tall" || context.face === "cards",
  });
  switch (prompt.phase) {
    case "discard":
      return panel(discardChoice(context, seat));
    case "pick":
      return panel(resourceChoice(context, seat, "pick", bank));
    case "steal":
      return panel(victims(context, seat, prompt));
    default: {
      const choices =
        isMechanicPrompt(prompt) && mechanicPrompt(prompt).choices?.(prompt, trayOf(context, seat));
      return choices ? panel(choices) : null;
    }
  }
}

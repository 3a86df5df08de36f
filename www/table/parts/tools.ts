/** The buttons of a turn, which every kind of tray has. */

import { html, nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Action, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { askMechanics, isMechanicPrompt, mechanicPrompt, openVote } from "../../mechanics/index.ts";
import { button, type Content, toolButton } from "../../ui/buttons.ts";
import { playerName } from "../../ui/tags.ts";
import { piecesOf } from "../choices.ts";
import { type Context, trayOf } from "../context.ts";
import { heldPile, mechanicCards } from "../held-cards.ts";
import { mayHurry } from "../hurry.ts";
import { isSecondPart } from "../pairs.ts";
import { chooserOf } from "../placements.ts";
import { canDraft, emptyDraft, setDraft } from "../trading.ts";
import { addedPurchases } from "./needs.ts";

const playsSecondPart = ({ view }: Context, seat: Seat): boolean =>
  isSecondPart(view) && view.active === seat;

export function hintButton({ view, words, trays }: Context, seat: Seat) {
  if (!trays.may("hint")) return nothing;
  const disabled = !trays.plays(seat) || !view.waitingFor.includes(seat);
  const press = () => trays.open(seat, { kind: "hint", aloud: false, suggestion: null });
  return toolButton({ action: "hint", disabled, press }, "hint", words.table.hint);
}

/** The only tray can take back another person's step, and then names them. */
export function undoButton({ game: { undoSeat }, view, words, commands, trays, shape }: Context, seat: Seat) {
  if (!trays.may("undo")) return nothing;
  const disabled = shape === "around" ? undoSeat !== seat : undoSeat === null;
  const undo = { action: "undo", disabled, press: () => commands.undo(seat) };
  if (disabled || undoSeat === null || undoSeat === seat) return toolButton(undo, "undo", words.table.undo);
  const label = words.table.undoFor(playerAt(view, undoSeat).name);
  return button({ ...undo, look: "tool", label }, [
    icon("undo"),
    html`<small>${words.table.undo}</small>`,
    html`<small class="whose" data-color=${playerAt(view, undoSeat).color}>${playerName(view, undoSeat)}</small>`,
  ]);
}

/** The way out while the board offers only one thing. It takes the place of the button that leads to the costs. */
export function cancelButton({ view, words, trays, commands }: Context, seat: Seat) {
  if (chooserOf(view) !== seat) return undefined;
  const wayOut = (action: string, label: string, press: () => void) =>
    toolButton({ action, look: "cancel", press }, "close", label);
  const decline = trays.plays(seat) && isMechanicPrompt(view.prompt) && mechanicPrompt(view.prompt).decline;
  if (decline)
    return wayOut(decline.action.type, decline.label(words), () => commands.act(seat, decline.action));
  return trays.isNarrowed ? wayOut("cancel", words.board.cancel, () => trays.offerEverything()) : undefined;
}

export function cardsButton({ view, words, trays }: Context, seat: Seat) {
  const { title, picture, count } = heldPile(view, seat, words);
  return toolButton(
    {
      action: "cards",
      label: words.table.held(title, count),
      disabled: !trays.plays(seat),
      press: () => trays.toggle(seat, "cards"),
    },
    html`<span class="counted">${picture}${count ? html`<span class="badge">${count}</span>` : nothing}</span>`,
    mechanicCards(view)?.cards.word(words) ?? words.table.cards,
  );
}

export function tradeButton(context: Context, seat: Seat) {
  const { view, words, trays } = context;
  const press = () =>
    trays.of(seat).drawer?.kind === "trade" ? trays.close(seat) : setDraft(context, seat, emptyDraft);
  const disabled = !trays.plays(seat) || !canDraft(view, seat);
  const face = playsSecondPart(context, seat) ? "bank" : "trade";
  return toolButton({ action: "trade", disabled, press }, face, words.table[face]);
}

/** Whether to light a button for a purchase. It never is while others are looking. */
const canPay = ({ hands, view, shared }: Context, seat: Seat, purchases: (Action["type"] | undefined)[]) =>
  !shared && view.phase === "main" && hands[seat]?.actions.some(({ type }) => purchases.includes(type));

export function buildButton(context: Context, seat: Seat) {
  const { view, words, trays } = context;
  const isReady = canPay(context, seat, [
    "buy-card",
    ...piecesOf(view).map((piece) => `build-${piece}` as const),
    ...addedPurchases(context, seat).map(({ type }) => type),
  ]);
  const press = () => trays.toggle(seat, "build");
  return toolButton(
    { action: "build", look: isReady ? "ready" : "", disabled: !trays.plays(seat), press },
    "build",
    words.table.build,
  );
}

export const mechanicButtons = (context: Context, seat: Seat): Content =>
  askMechanics(
    context.view,
    ({ name, drawer }, state) =>
      drawer?.picture &&
      toolButton(
        {
          action: name,
          look: canPay(context, seat, [drawer.buys]) ? "ready" : "",
          press: () => context.trays.toggle(seat, name),
        },
        drawer.picture(state, seat),
        drawer.title(context.words),
      ),
  );

/** What a narrow tray keeps under one button. */
export const foldedButtons = (context: Context, seat: Seat): Content => [
  cancelButton(context, seat) ?? buildButton(context, seat),
  cardsButton(context, seat),
  mechanicButtons(context, seat),
  hintButton(context, seat),
];

function stepButton(
  { view, trays, commands }: Context,
  seat: Seat,
  type: "roll" | "end-turn",
  content: Content,
) {
  const { drawer } = trays.of(seat);
  // End turn comes up where Counter was pressed.
  const isCountering = drawer?.kind === "trade" && drawer.draft.replyTo !== undefined;
  const isDue = view.active === seat && view.phase === (type === "roll" ? "roll" : "main");
  const enabled = isDue && trays.plays(seat) && !isCountering;
  const press = () => {
    if (trays.unconfirmed) trays.tell(seat, ({ table }) => table.unconfirmed);
    else commands.act(seat, { type });
    trays.unconfirmed = false;
  };
  return button(
    { action: type, look: `step ${enabled ? "primary" : ""}`, disabled: !enabled, press },
    content,
  );
}

/** Roll and End turn never share a place, so that no number of taps on Roll ends the turn. */
export const rollButton = (context: Context, seat: Seat) =>
  stepButton(
    context,
    seat,
    "roll",
    playsSecondPart(context, seat) ? context.words.table.noRoll : [icon("dice"), context.words.table.roll],
  );

export const endButton = (context: Context, seat: Seat) =>
  stepButton(
    context,
    seat,
    "end-turn",
    context.words.table[playsSecondPart(context, seat) ? "endPart" : "endTurn"],
  );

/** It lies where End turn does, which is never the first thing that a turn allows. */
export const hurryButton = (context: Context) =>
  mayHurry(context) && !context.trays.plays(context.view.active) && context.settings.pace !== "instant"
    ? button({ action: "hurry", look: "step", press: () => context.commands.hurry() }, [
        icon("hurry"),
        context.words.table.hurry,
      ])
    : undefined;

export function voteButtons(context: Context, seat: Seat) {
  const open = (context.trays.plays(seat) || context.trays.mode === "watch") && openVote(context.view);
  return open
    ? html`<div class="vote">${open.vote.buttons(open.state, trayOf(context, seat))}</div>`
    : undefined;
}

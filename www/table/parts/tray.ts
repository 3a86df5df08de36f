import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { developmentCard, emblem, icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import { askMechanics, openVote } from "../../mechanics/index.ts";
import { button, toolButton } from "../../ui/buttons.ts";
import { factRow, playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { trayOf } from "../context.ts";
import { drawer } from "../drawers/drawer.ts";
import { describeEvent } from "../events.ts";
import { standstill, taskOf } from "../prompt.ts";
import { emptyDraft, setDraft } from "../trading.ts";
import { costs } from "./costs.ts";
import { extras } from "./extras.ts";
import { hand } from "./hand.ts";
import { botMark, cardCounts, holdings, medal, toggleSheet } from "./scores.ts";

/** A refusal, or else the card that only this player saw. It fades by itself. */
function bubble({ game, view, words, trays }: Context, seat: Seat) {
  const { note, toldUpTo } = trays.of(seat);
  if (note) return keyed(note, html`<p class="bubble refusal" role="alert">${note(words)}</p>`);
  const secret = game.hands[seat]?.sightings.at(-1)?.event;
  if (!secret || secret.step <= toldUpTo) return nothing;
  return keyed(secret.step, html`<p class="bubble secret">${describeEvent(secret, view, words)}</p>`);
}

function aids({ game, view, words, trays, commands, shape }: Context, seat: Seat) {
  const canUndo = shape === "around" ? game.undoSeat === seat : game.undoSeat !== null;
  const canHint = isHuman(view, seat) && view.waitingFor.includes(seat);
  return html`<div class="aids">
    ${toolButton({ action: "hint", disabled: !canHint, press: () => trays.open(seat, { kind: "hint", suggestion: null }) }, "hint", words.table.hint)}
    ${toolButton({ action: "undo", disabled: !canUndo, press: () => commands.undo() }, "undo", words.table.undo)}
  </div>`;
}

function openers(context: Context, seat: Seat) {
  const { view, words, trays, compact } = context;
  const disabled = !isHuman(view, seat);
  const { cardCount } = playerAt(view, seat);
  const isTrading = trays.of(seat).drawer?.kind === "trade";
  const trade = () => (isTrading ? trays.close(seat) : setDraft(context, seat, emptyDraft));
  const cards = html`<span class="counted">${developmentCard(null)}${cardCount ? html`<span class="badge">${cardCount}</span>` : nothing}</span>`;
  return html`<div class="openers">
    ${toolButton(
      {
        action: "cards",
        label: words.table.held(words.table.developmentCards, cardCount),
        disabled,
        press: () => trays.toggle(seat, "cards"),
      },
      cards,
      words.table.cards,
    )}
    ${toolButton({ action: "trade", disabled: disabled || view.phase !== "main", press: trade }, "trade", words.table.trade)}
    ${compact ? toolButton({ action: "build", disabled, press: () => trays.toggle(seat, "build") }, "build", words.table.build) : nothing}
    ${askMechanics(
      view,
      ({ name, drawer }, state) =>
        drawer &&
        toolButton(
          { action: name, press: () => trays.toggle(seat, name) },
          drawer.picture(state, seat),
          drawer.title(words),
        ),
    )}
  </div>`;
}

/** Two buttons, not one that changes, so that a double tap on Roll cannot end the turn. */
function turnButtons({ view, words, commands }: Context, seat: Seat, hidden: boolean) {
  const step = (type: "roll" | "end-turn", phase: "roll" | "main") => {
    const enabled = view.active === seat && view.phase === phase && isHuman(view, seat);
    return {
      action: type,
      look: enabled ? "primary" : "",
      disabled: !enabled,
      press: () => commands.act(seat, { type }),
    };
  };
  return html`<div class="turn" ?hidden=${hidden}>
    ${button(step("roll", "roll"), [icon("dice"), words.table.roll])}${button(step("end-turn", "main"), words.table.endTurn)}
  </div>`;
}

/** The top line of the only tray: whose it is, and what to do. */
function heading(context: Context, seat: Seat, task: string | null) {
  return html`<div class="heading">
    ${emblem(playerAt(context.view, seat).color)}
    <p role="status">${playerName(context.view, seat)}<span class="task">${task ?? standstill(context)}</span></p>
  </div>`;
}

/** On an edge, the tray is the player's plaque too. */
function edgeHeading(context: Context, seat: Seat, task: string | null) {
  return html`<div class="heading">
      ${playerName(context.view, seat)}${botMark(context, seat)}<span class="task">${task}</span>${factRow(holdings(context, seat))}
    </div>
    ${button({ action: "player", value: seat, look: "score", press: () => toggleSheet(context, seat) }, medal(context, seat))}`;
}

/** An edge with no turn to play has room for the latest line of the log, the right way up for its player. */
function news(context: Context, seat: Seat) {
  const latest = context.recent.findLast(({ type }) => type !== "offer-closed");
  const waiting = context.view.active === seat ? nothing : standstill(context);
  return html`<p class="news" aria-hidden="true">${latest?.text ?? waiting}</p>`;
}

function controls(context: Context, seat: Seat) {
  const { game, view, shape, compact } = context;
  const onEdge = shape === "around";
  if (onEdge && !isHuman(view, seat)) {
    return [
      game.hands[seat] ? hand(context, seat) : factRow(cardCounts(context, seat), "held"),
      news(context, seat),
    ];
  }
  const isIdle = onEdge && (view.active !== seat || view.turn === 0);
  const open = isHuman(view, seat) && openVote(view);
  const buttons = open
    ? html`<div class="vote">${open.vote.buttons(open.state, trayOf(context, seat))}</div>`
    : [openers(context, seat), turnButtons(context, seat, isIdle), isIdle ? news(context, seat) : nothing];
  return [hand(context, seat), compact ? nothing : costs(context, seat), buttons, aids(context, seat)];
}

export function tray(context: Context, seat: Seat) {
  const { view, words, settings, shape } = context;
  const { name, color } = playerAt(view, seat);
  const task = taskOf(context, seat);
  const playing = view.active === seat && view.phase !== "over";
  return html`<section class="tray ${task ? "asked" : ""} ${playing ? "playing" : ""}" data-seat=${seat} data-color=${color}
    data-point=${settings.guide?.control ?? ""} tabindex="-1" aria-label=${words.table.trayOf(name)}>
    <div class="body">${(shape === "around" ? edgeHeading : heading)(context, seat, task)}${controls(context, seat)}</div>
    <div class="above">
      <div class="extras">${extras(context, seat)}</div>
      <div class="popups">${drawer(context, seat)}${bubble(context, seat)}</div>
    </div>
  </section>`;
}

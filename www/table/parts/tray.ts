import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { developmentCard, emblem, icon } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import { drawer } from "../drawers/drawer.ts";
import { askForHint } from "../hint.ts";
import { describeEvent } from "../log-lines.ts";
import { standstill, taskOf } from "../prompt.ts";
import type { Scene } from "../scene.ts";
import { isHuman, playerAt } from "../seating.ts";
import { emptyDraft, setDraft } from "../trading.ts";
import { button, nameOf, toolButton } from "./bits.ts";
import { costs } from "./costs.ts";
import { extras, mapButtons, wondersButton } from "./extras.ts";
import { hand } from "./hand.ts";
import { botMark, cardCounts, factRow, holdings, medal, toggleSheet } from "./scores.ts";

/** A refusal, or else the card that only this player saw. It fades by itself. */
function bubble({ session, view, words }: Scene, seat: Seat) {
  const { note, secret } = session.tray(seat);
  if (note) return keyed(note, html`<p class="bubble refusal" role="alert">${note(words)}</p>`);
  if (!secret || !session.secrets(seat)) return nothing;
  return keyed(secret, html`<p class="bubble secret">${describeEvent(secret, view, words)}</p>`);
}

function aids({ session, view, words, shape }: Scene, seat: Seat) {
  const canUndo = shape === "around" ? session.undoSeat === seat : session.undoSeat !== null;
  const canHint = isHuman(view, seat) && view.waitingFor.includes(seat);
  return html`<div class="aids">
    ${toolButton({ action: "hint", disabled: !canHint, press: () => void askForHint(session, seat) }, "hint", words.hint)}
    ${toolButton({ action: "undo", disabled: !canUndo, press: () => session.undo() }, "undo", words.undo)}
  </div>`;
}

function openers(scene: Scene, seat: Seat) {
  const { session, view, words, compact } = scene;
  const disabled = !isHuman(view, seat);
  const { cardCount } = playerAt(view, seat);
  const isTrading = session.tray(seat).drawer?.kind === "trade";
  const trade = () =>
    isTrading ? session.change(seat, { drawer: null }) : setDraft(session, seat, emptyDraft);
  const cards = html`<span class="counted">${developmentCard(null)}${cardCount ? html`<span class="badge">${cardCount}</span>` : nothing}</span>`;
  return html`<div class="openers">
    ${toolButton(
      {
        action: "cards",
        label: words.held(words.developmentCards, cardCount),
        disabled,
        press: () => session.toggle(seat, "cards"),
      },
      cards,
      words.cards,
    )}
    ${toolButton({ action: "trade", disabled: disabled || view.phase !== "main", press: trade }, "trade", words.trade)}
    ${compact ? toolButton({ action: "build", disabled, press: () => session.toggle(seat, "build") }, "build", words.build) : nothing}
    ${wondersButton(scene, seat)}
  </div>`;
}

/** Two buttons, not one that changes, so that a double tap on Roll cannot end the turn. */
function turnButtons({ session, view, words }: Scene, seat: Seat, hidden: boolean) {
  const step = (type: "roll" | "end-turn", phase: "roll" | "main") => {
    const enabled = view.active === seat && view.phase === phase && isHuman(view, seat);
    return {
      action: type,
      look: enabled ? "primary" : "",
      disabled: !enabled,
      press: () => session.act(seat, { type }),
    };
  };
  return html`<div class="turn" ?hidden=${hidden}>
    ${button(step("roll", "roll"), [icon("dice"), words.roll])}${button(step("end-turn", "main"), words.endTurn)}
  </div>`;
}

/** The top line of the only tray: whose it is, and what to do. */
function heading(scene: Scene, seat: Seat, task: string | null) {
  return html`<div class="heading">
    ${emblem(playerAt(scene.view, seat).color)}
    <p role="status">${nameOf(scene, seat)}<span class="task">${task ?? standstill(scene)}</span></p>
  </div>`;
}

/** On an edge, the tray is the player's plaque too. */
function edgeHeading(scene: Scene, seat: Seat, task: string | null) {
  return html`<div class="heading">
      ${nameOf(scene, seat)}${botMark(scene, seat)}<span class="task">${task}</span>${factRow(holdings(scene, seat))}
    </div>
    ${button({ action: "player", value: seat, look: "score", press: () => toggleSheet(scene, seat) }, medal(scene, seat))}`;
}

/** An edge with no turn to play has room for the latest line of the log, the right way up for its player. */
function news(scene: Scene, seat: Seat) {
  const latest = scene.recent.findLast(({ type }) => type !== "offer-closed");
  const waiting = scene.view.active === seat ? nothing : standstill(scene);
  return html`<p class="news" aria-hidden="true">${latest?.text ?? waiting}</p>`;
}

function controls(scene: Scene, seat: Seat) {
  const { session, view, shape, compact } = scene;
  const onEdge = shape === "around";
  if (onEdge && !isHuman(view, seat)) {
    return [
      session.secrets(seat) ? hand(scene, seat) : factRow(cardCounts(scene, seat), "held"),
      news(scene, seat),
    ];
  }
  const isIdle = onEdge && (view.active !== seat || view.turn === 0);
  const buttons =
    view.mechanics.placedHarbors?.canRedeal && isHuman(view, seat)
      ? mapButtons(scene, seat)
      : [openers(scene, seat), turnButtons(scene, seat, isIdle), isIdle ? news(scene, seat) : nothing];
  return [hand(scene, seat), compact ? nothing : costs(scene, seat), buttons, aids(scene, seat)];
}

export function tray(scene: Scene, seat: Seat) {
  const { session, view, words, shape } = scene;
  const { name, color } = playerAt(view, seat);
  const task = taskOf(scene, seat);
  const playing = view.active === seat && view.phase !== "over";
  return html`<section class="tray ${task ? "asked" : ""} ${playing ? "playing" : ""}" data-seat=${seat} data-color=${color}
    data-point=${session.settings.guide?.control ?? ""} tabindex="-1" aria-label=${words.trayOf(name)}>
    <div class="body">${(shape === "around" ? edgeHeading : heading)(scene, seat, task)}${controls(scene, seat)}</div>
    <div class="above">
      <div class="extras">${extras(scene, seat)}</div>
      <div class="popups">${drawer(scene, seat)}${bubble(scene, seat)}</div>
    </div>
  </section>`;
}

/** What stands between a tray and the board for a while: extra buttons, drawers and a refusal. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { developmentCard, icon } from "../../art/index.ts";
import type { GameEvent, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { askMechanics, isMechanicPrompt } from "../../mechanics/index.ts";
import { refusalText } from "../../text/errors.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { trayOf } from "../context.ts";
import { drawers } from "../drawers/drawer.ts";
import { describeEvent, displayOf, justBefore } from "../events.ts";
import { counterOffers } from "./open-offers.ts";
import { recap } from "./recap.ts";
import { sparedSeats } from "./roles.ts";

function extras(context: Context, seat: Seat): Content {
  const { view, words, trays, shared, settings } = context;
  if (view.phase === "over") {
    const press = () => trays.set({ overlay: null });
    return trays.overlay === "board"
      ? button({ action: "result", look: "primary", press }, [icon("trophy"), words.table.seeResult])
      : nothing;
  }
  if (trays.of(seat).drawer?.kind === "trade") return nothing;
  const [{ due }, shown] = [trays, trays.shownOffer(seat)];
  if (trays.mode === "pass" && seat !== due && !shown?.pressing) {
    const label = words.table.takeDevice(playerAt(view, due).name);
    return button({ action: "give-back", look: "primary", press: () => trays.passTo(due) }, label);
  }
  // An open offer covers nothing of the board.
  if (shown) return nothing;
  const building = view.phase === "main" && view.active === seat && trays.plays(seat);
  const isFree = view.active === seat && trays.plays(seat) && !trays.of(seat).drawer && !trays.isNarrowed;
  const alone = () => trays.set({ seated: [seat] });
  return [
    shared && trays.players.length === 1 && settings.showing !== "board"
      ? button({ action: "play-alone", press: alone }, [icon("eye"), words.table.playAlone])
      : nothing,
    isFree
      ? askMechanics(view, ({ cards }, state) => cards?.reminders(state, trayOf(context, seat)))
      : nothing,
    building
      ? askMechanics(view, (mechanic, state) => mechanic.actions?.(state, trayOf(context, seat)))
      : nothing,
  ];
}

/** A refusal; whom the robber spares; or, for someone who plays alone, the card that only they have just seen. It fades by itself. */
function bubble(context: Context, seat: Seat) {
  const { hands, view, words, trays } = context;
  const { note } = trays.of(seat);
  if (note) {
    const refusal = hands[seat] && note.secret?.refusal;
    const reason = refusal && refusalText(refusal, words);
    // Red would tell the whole table that a covered hand had fallen short.
    const look = note.notice || (note.secret && !reason) ? "" : "refusal";
    const bubble = html`<p class="bubble ${look}" role="alert">${reason ?? note.text(words)}</p>`;
    // Drawn anew when its reason is uncovered, since it may have faded by then.
    return keyed(note.text, keyed(look, bubble));
  }
  const spared = seat === view.active && trays.plays(seat) ? sparedSeats(view) : [];
  if (spared.length > 0) {
    const names = words.terms.list(spared.map((each) => playerAt(view, each).name));
    return html`<p class="bubble spares" role="status">${icon("lock")} ${words.table.spares(names, view.scenario.openingPoints)}</p>`;
  }
  return trays.mode === "solo" ? secretNews(context, seat) : nothing;
}

/** Whether nothing has come between a step and now that would make a player's news of it stale. */
function isUndisturbed({ game: { log }, view }: Context, seat: Seat, since: number): boolean {
  const later = log.slice(log.findLastIndex(({ step }) => step <= since) + 1);
  const isTheirs = (event: GameEvent) =>
    event.type === "turn-started" || ("seat" in event && event.seat === seat);
  return !view.waitingFor.includes(seat) && !later.some(isTheirs);
}

function secretNews(context: Context, seat: Seat) {
  const { game, hands, view, words } = context;
  const sightings = hands[seat]?.sightings ?? [];
  const last = sightings.at(-1)?.event;
  if (!last) return nothing;
  const faces = displayOf(last).turnsOver?.(last);
  // A question needs the line that this would cover: a mechanic's, or one from the roll that drew the card.
  const isAsked = view.waitingFor.includes(seat) && view.phase !== "roll" && view.phase !== "main";
  if (isAsked && (faces || isMechanicPrompt(view.prompt))) return nothing;
  // A card that another's roll has drawn outlasts their next moves.
  if (last.step !== view.step && !(faces && isUndisturbed(context, seat, last.step))) return nothing;
  const card = (last.type === "card-bought" || last.type === "card-found") && last.card;
  const sides = card ? [developmentCard(card), developmentCard(null)] : faces;
  const texts = sightings
    .filter(({ event }) => event.step === last.step)
    .map(({ event, index }) => describeEvent(event, view, words, justBefore(game.log, index)));
  const drawn = sides ? html`<span class="drawn">${sides}</span>` : nothing;
  return keyed(last.step, html`<p class="bubble secret">${drawn}${texts.join(" ")}</p>`);
}

export const above = (context: Context, seat: Seat) =>
  html`<div class="above">
    <div class="extras">${extras(context, seat)}</div>
    <div class="popups">${recap(context, seat)}${counterOffers(context, seat)}${drawers(context, seat)}${bubble(context, seat)}</div>
  </div>`;

/** The expansion's events in few words and pictures: in a turn's row of the log, and in the recap. */
import { html, nothing } from "lit";
import { emblem, icon, pieceIcon, resourceCard, resourceIcon } from "../../art/index.ts";
import { guardIcon, knightIcon, merchantIcon, wallIcon } from "../../art/knights/pieces.ts";
import { progressIcon, trackIcon } from "../../art/knights/progress.ts";
import type { GameEvent, ProgressCard, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Digest } from "../event-display.ts";
import { cardOrBack } from "./card-events.ts";

/** The card by which a theft was made, if it was none of the robber's. */
function thievingCard({ step }: GameEvent, earlier: readonly GameEvent[]): ProgressCard | undefined {
  if (earlier.findLast(({ type }) => type !== "stole")?.type === "hand-seen") return "master-merchant";
  return earlier.some(
    (each) => each.step === step && each.type === "progress-played" && each.card === "bishop",
  )
    ? "bishop"
    : undefined;
}

export const digest: Digest = {
  row(event, { view }) {
    const color = (seat: Seat) => playerAt(view, seat).color;
    const shield = (seat: Seat) => emblem(color(seat));
    switch (event.type) {
      case "improved":
        return [trackIcon(event.track), `${event.level}`];
      case "progress-drawn":
        return [shield(event.seat), "+", cardOrBack(event)];
      case "progress-discarded":
        return [shield(event.seat), "−", cardOrBack(event)];
      case "progress-taken":
        return [shield(event.from), "−", cardOrBack(event)];
      case "progress-played":
        return progressIcon(event.card);
      case "card-given":
        return [shield(event.seat), "−", resourceCard(event.resource)];
      case "resource-offered":
        return event.returned ? [shield(event.to), icon("trade"), icon("close")] : nothing;
      case "harvested":
        return ["+", html`<span class="count"><b>${event.count}</b>${resourceIcon(event.resource)}</span>`];
      case "rate-lowered":
        return [resourceIcon(event.resource), "2:1"];
      case "knight-built":
        return knightIcon(event.strength, event.active, color(event.seat));
      case "knight-activated":
        return [resourceIcon("grain"), icon("arrow"), guardIcon(color(event.seat))];
      case "knight-promoted":
        return [icon("up"), knightIcon(event.strength, false, color(event.seat))];
      case "knight-moved":
        return [guardIcon(color(event.seat)), "↔"];
      case "knight-removed":
        return ["−", knightIcon(event.strength, false, color(event.seat))];
      case "wall-built":
        return wallIcon(color(event.seat));
      case "merchant-placed":
        return merchantIcon(color(event.seat));
      case "route-removed":
        return ["−", pieceIcon(event.piece, color(event.owner))];
      case "knight-retreated":
      case "knight-chased":
        return nothing;
      default:
        return undefined;
    }
  },

  phrase(event, alike, { words: { knights, recap } }) {
    switch (event.type) {
      case "progress-played":
        return recap.played(knights.terms.card[event.card]);
      case "improved": {
        const levels = alike.map((each) =>
          each.type === "improved" && each.track === event.track ? each.level : 0,
        );
        return knights.cards.raised(knights.terms.track[event.track], Math.max(...levels));
      }
      case "knight-built":
      case "knight-activated":
      case "knight-promoted":
      case "knight-moved":
      case "wall-built":
        return knights.cards.deeds[event.type](alike.length);
      default:
        return undefined;
    }
  },

  befalls(event, seat) {
    switch (event.type) {
      case "progress-drawn":
      case "knight-removed":
        return event.seat === seat;
      case "card-given":
        return event.seat === seat || event.to === seat;
      case "progress-taken":
        return event.from === seat;
      case "route-removed":
        return event.owner === seat;
      default:
        return false;
    }
  },

  isRoutine: ({ type }) => type === "event-rolled" || type === "barbarians-advanced",

  retell(event, earlier, { name, words: { knights, terms } }) {
    if (event.type === "monopolized") {
      const haul = event.taken.reduce((sum, count) => sum + count, 0);
      return knights.log.collected(name(event.seat), terms.cards({ [event.resource]: haul }));
    }
    const card = event.type === "stole" && thievingCard(event, earlier);
    if (!card) return undefined;
    const taken = event.resource ? terms.cards({ [event.resource]: 1 }) : knights.cards.aCard;
    return knights.cards.tookWith(name(event.seat), name(event.from), taken, knights.terms.card[card]);
  },

  handOver: (event) => (event.type === "card-given" ? { from: event.seat, ...event } : undefined),
  changeText: (cards, isGain, { knights }) => (isGain ? knights.cards.gained : knights.cards.lost)(cards),
};

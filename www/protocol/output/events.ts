import * as v from "valibot";
import type { GameEvent } from "../../engine/index.ts";
import { count } from "../values.ts";
import { knightsEvents } from "./knights.ts";
import { event } from "./variants.ts";
import {
  amount,
  battle,
  card,
  covering,
  dice,
  die,
  ending,
  hand,
  harbor,
  pickReason,
  piece,
  place,
  places,
  resource,
  type Seats,
  terrain,
  token,
  wonder,
} from "./words.ts";

export function eventFor(among: Seats) {
  const { seat, seats, eachSeat } = among;
  const [at, offer, unseen] = [place, count, v.nullable(card)];
  const schema = v.variant("type", [
    event("turn-started", { seat, turn: count, second: v.optional(v.boolean()) }),
    event("rolled", { seat, dice }),
    event("produced", {
      seat,
      hex: place,
      resource,
      count: amount,
      reason: v.picklist(["roll", "start", "fog"]),
    }),
    event("production-blocked", { seat, hex: place, count: amount }),
    event("bank-short", { resource }),
    event("built", { seat, piece, at, paid: hand }),
    event("ship-moved", { seat, from: place, to: place }),
    event("robber-moved", { seat, to: place }),
    event("pirate-moved", { seat, to: place }),
    event("stole", { seat, from: seat, resource: v.nullable(resource) }),
    event("theft-declined", { seat }),
    event("discarded", { seat, resource }),
    event("picked", { seat, resource, reason: pickReason }),
    event("card-bought", { seat, card: unseen, paid: hand }),
    event("card-played", { seat, card }),
    event("monopolized", { seat, resource, taken: eachSeat(amount) }),
    event("bank-traded", { seat, give: resource, count: amount, get: resource }),
    event("offered", { seat, offer, give: hand, get: hand, to: seats, replyTo: v.nullable(offer) }),
    event("offer-accepted", { seat, offer }),
    event("offer-declined", { seat, offer }),
    event("offer-closed", { seat, offer, reason: v.picklist(["withdrawn", "declined", "lapsed"]) }),
    event("traded", { seat, with: seat, offer, give: hand, get: hand }),
    event("award-moved", {
      award: v.picklist(["longest-route", "largest-army"]),
      from: v.nullable(seat),
      to: v.nullable(seat),
    }),
    event("island-settled", { seat, at, chips: amount }),
    event("revealed", { seat, hex: place, terrain, number: v.nullable(token) }),
    event("chip-found", { seat, at }),
    event("card-found", { seat, at, card: unseen }),
    event("harbor-found", { seat, at, kind: harbor }),
    event("harbor-placed", { seat, at, kind: harbor }),
    event("village-reached", { seat, at }),
    event("cloth-gained", { seat, at, count: amount }),
    event("cloth-stolen", { seat, from: seat }),
    event("fleet-moved", { to: place, strength: amount }),
    event("raided", { seat, strength: amount, warships: amount, outcome: battle }),
    event("plundered", { seat, lost: hand }),
    event("ship-armed", { seat, at }),
    event("fortress-attacked", { seat, die, warships: amount, outcome: battle, chips: amount, sunk: places }),
    event("fortress-captured", { seat, at }),
    event("fleet-removed", {}),
    event("wonder-claimed", { seat, wonder }),
    event("wonder-built", { seat, wonder, level: amount, paid: hand }),
    event("redeal-asked", { seat }),
    event("redealt", {}),
    event("game-over", { winners: seats, ending }),
    ...knightsEvents(among),
  ]);
  return covering<GameEvent>()(schema);
}

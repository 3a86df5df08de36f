/** Actions, and what the engine and the bots answer. A code must be one that the page has words for. */
import * as v from "valibot";
import type { Action, Hint, Quote, Refusal } from "../../engine/index.ts";
import { wordsIn } from "../../text/words.ts";
import { count } from "../values.ts";
import { knightsActions, track } from "./knights.ts";
import { action, alike } from "./variants.ts";
import {
  amount,
  covering,
  diceCount,
  few,
  hand,
  harbor,
  measure,
  phase,
  place,
  resource,
  type Seats,
  someCards,
  wonder,
} from "./words.ts";

const terms = v.object({ give: someCards, get: someCards });

export const actionFor = ({ seat, seats }: Seats) =>
  covering<Action>()(
    v.variant("type", [
      alike(["build-road", "build-ship", "build-settlement", "build-city"], { at: place }),
      alike(["move-robber", "move-pirate"], { to: place }),
      alike(["roll", "buy-card", "end-turn", "attack-fortress", "build-wonder", "redeal"], {}),
      alike(["play-knight", "play-road-building", "play-year-of-plenty"], {}),
      alike(["discard", "pick", "play-monopoly"], { resource }),
      alike(["accept", "decline", "withdraw"], { offer: count }),
      action("move-ship", { from: place, to: place }),
      action("steal", { from: v.nullable(seat), cloth: v.optional(v.boolean()) }),
      action("trade-bank", { give: resource, get: resource }),
      action("offer", { ...terms.entries, to: v.optional(seats), replyTo: v.optional(count) }),
      action("confirm", { offer: count, with: seat }),
      action("place-harbor", { at: place, kind: v.optional(harbor) }),
      action("choose-raided", { seat }),
      action("claim-wonder", { wonder }),
      ...knightsActions(seat),
    ]),
  );

const codeIn = <Code extends string>(worded: Record<Code, unknown>) =>
  v.picklist(Object.keys(worded) as Code[]);

export function hintFor(among: Seats): v.GenericSchema<Hint> {
  const { hints, coach } = wordsIn.en;
  const action = actionFor(among);
  const subjects = v.partial(
    v.object({ at: place, resource, seat: among.seat, purchase: codeIn(coach.purchases), track }),
  );
  const figures = v.object({ amount: measure, against: measure });
  const reason = v.object({
    code: codeIn(hints.reasons),
    cost: v.optional(someCards),
    ...subjects.entries,
    ...v.partial(figures).entries,
  });
  const difference = v.object({
    code: codeIn(coach.differences),
    other: v.optional(resource),
    ...subjects.entries,
    ...figures.entries,
  });
  const source = v.object({
    kind: codeIn(coach.sources),
    points: amount,
    count: amount,
    at: v.optional(place),
    track: v.optional(track),
  });
  return v.object({
    action,
    reason,
    plan: v.optional(few(action)),
    runnerUp: v.optional(action),
    differences: v.optional(few(difference)),
    outlook: v.optional(few(source)),
  });
}

export const quote: v.GenericSchema<Pick<Quote, "terms"> & { objection: Quote["objection"] | "tired" }> =
  v.object({
    terms: few(terms),
    objection: v.picklist(Object.keys(wordsIn.en.table.objections) as (Quote["objection"] | "tired")[]),
  });

const detailed = ["cannot-afford", "wrong-phase", "too-many-offers", "dice-needed"];
const plain = Object.keys(wordsIn.en.refusals.plain).filter((code) => !detailed.includes(code));

/** Of a move. Only the details that a table reads are checked. */
export const refusal = v.variant("code", [
  v.looseObject({ code: v.literal("cannot-afford"), missing: hand }),
  v.looseObject({ code: v.literal("wrong-phase"), phase }),
  v.looseObject({ code: v.literal("too-many-offers"), limit: count }),
  v.looseObject({ code: v.literal("dice-needed"), count: diceCount }),
  v.looseObject({ code: v.picklist(plain) }),
]) as v.GenericSchema as v.GenericSchema<Refusal>;

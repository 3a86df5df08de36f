import { NO_CARDS } from "../engine/cards.ts";
import { isRefusal } from "../engine/errors.ts";
import type { Action, Refusal } from "../engine/index.ts";
import type { Reply, TableRequest } from "../protocol/messages.ts";

export const DONE: Reply = { type: "done" };
export const MALFORMED: Reply = { type: "rejected", reason: "malformed" };
export const FORBIDDEN: Reply = { type: "rejected", reason: "forbidden" };
export const STALE: Reply = { type: "rejected", reason: "stale" };

/** Spread, because cloning an Error drops its code and details. */
export const refused = (refusal: Refusal | null): Reply => ({
  type: "refused",
  refusal: refusal && { ...refusal },
});

export function replyToError(error: unknown): Reply {
  if (isRefusal(error)) return refused(error);
  reportError(error);
  return { type: "failed" };
}

/** The engine judges a place before a price, so such an action can be checked by public facts alone. */
const namesPlace = (action: Action) => "at" in action || ("to" in action && typeof action.to === "string");

const playsCard = ({ type }: Action) => String(type).startsWith("play-");

/** The reasons against playing a card that do not tell whether it is held, and the call for dice that goes on to play it. */
const TIMING: readonly Refusal["code"][] = ["game-over", "not-your-turn", "wrong-phase", "dice-needed"];

/** A reply as it may go to a table that does not have the hand of the seat that asked. */
export function withoutHand(request: TableRequest, reply: Reply): Reply {
  if (reply.type === "rejected") return reply;
  const code = reply.type === "refused" ? reply.refusal?.code : undefined;
  if (request.type === "check") {
    const { intent } = request;
    if (intent.type === "action" && !namesPlace(intent.action)) return FORBIDDEN;
    return code === "cannot-afford" ? DONE : reply;
  }
  if (request.type !== "act" || !code) return reply;
  if (code === "cannot-afford") return refused({ code, missing: NO_CARDS });
  return request.actions.some(playsCard) && !TIMING.includes(code) ? refused(null) : reply;
}

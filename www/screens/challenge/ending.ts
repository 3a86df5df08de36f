/** What the winner's card gains: how a challenge came out, and the way to share a result. */
import { html, nothing } from "lit";
import { playerAt } from "../../engine/players.ts";
import { compareOutcomes, outcomeOf, type Result, typedName } from "../../records/result.ts";
import { boardOf } from "../../session/boards.ts";
import type { Session } from "../../session/session.ts";
import { withGivenNames } from "../../text/given-names.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import type { Destination, Needs } from "../services/index.ts";
import { shareSheet } from "./share.ts";

export function resultSheet(services: Needs<"notices">, session: Session, result: Result): SheetContent {
  const view = withGivenNames(session.view, services.words);
  const people = result.seats.flatMap(({ bot }, seat) =>
    bot ? [] : { seat, name: typedName(playerAt(view, seat)), label: playerAt(view, seat).name },
  );
  return shareSheet(services, result, people, (seat) => boardOf(session, seat));
}

/** To play a challenge or a daily board again is to play the same board. Nothing for any other game. */
export function sameBoard(session: Session): (() => Destination) | undefined {
  const { origin } = session.record;
  if (origin.kind === "daily") return () => ({ name: "daily" });
  if (origin.kind !== "challenge") return undefined;
  return () => ({ name: "challenge", challenge: { ...boardOf(session, origin.seat), rival: origin.rival } });
}

export function challengeVerdict({ words }: Needs, { record: { origin } }: Session, result: Result) {
  const own = origin.kind === "challenge" && result.seats[origin.seat];
  if (!own) return nothing;
  const { rival } = origin;
  const order = compareOutcomes(outcomeOf(result, own), rival);
  const verdict = own.handedOver || order > 0 ? "stands" : order < 0 ? "beaten" : "matched";
  return html`<p class="challenge-verdict" data-verdict=${verdict}>
    <b>${words.challenge.verdicts[verdict]}</b>
    ${words.challenge.named(rival.name || words.challenge.toBeat(""), words.logbook.outcome(rival, result.seats.length))}
  </p>`;
}

/** What the winner's card gains: how a challenge came out, and the way to share a result. */
import { html, nothing } from "lit";
import type { OpenGame } from "../../host/open-game.ts";
import { notesFrom } from "../../storage/game-notes.ts";
import type { Result } from "../../storage/logbook.ts";
import { textButton } from "../../ui/buttons.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import type { App } from "../app.ts";
import { compareOutcomes, outcomeOf, resultOf } from "../logbook/results.ts";
import { boardOf } from "./boards.ts";
import { shareSheet } from "./share.ts";

const results = new WeakMap<OpenGame, Result>();

function finalResult(open: OpenGame): Result {
  const result = results.get(open) ?? resultOf(open.host, open.autosave.stored, Date.now());
  results.set(open, result);
  return result;
}

export const shareButton = (app: App, open: OpenGame, press: () => void) =>
  !app.hasFixedPlayers && finalResult(open).seats.some(({ person }) => person)
    ? textButton("share", "link", app.words.challenge.share, press)
    : nothing;

export const resultSheet = (app: App, open: OpenGame): SheetContent =>
  shareSheet(app, finalResult(open), (seat) => boardOf(open, seat));

/** To play a challenge or a daily board again is to play the same board. Nothing for any other game. */
export function sameBoardAgain(app: App, open: OpenGame): (() => void) | undefined {
  const { challenge, daily } = notesFrom(open.autosave.stored.notes);
  if (!challenge) return daily ? () => app.show({ name: "daily" }) : undefined;
  const { seat, rival } = challenge;
  return () => app.show({ name: "challenge", challenge: { ...boardOf(open, seat), rival } });
}

export function challengeVerdict({ words }: App, open: OpenGame) {
  const { challenge } = notesFrom(open.autosave.stored.notes);
  const result = finalResult(open);
  const own = challenge && result.seats[challenge.seat];
  if (!own) return nothing;
  const order = compareOutcomes(outcomeOf(result, own), challenge.rival);
  const outcome = words.logbook.outcome(challenge.rival, result.seats.length);
  const verdict = order < 0 ? "beaten" : order > 0 ? "stands" : "matched";
  return html`<p class="challenge-verdict" data-verdict=${verdict}>
    <b>${words.challenge.verdicts[verdict]}</b>
    ${words.challenge.named(challenge.rival.name || words.challenge.toBeat(""), outcome)}
  </p>`;
}

import { html, nothing } from "lit";
import { die, icon } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import { button } from "../parts/bits.ts";
import type { Scene } from "../scene.ts";
import { isHuman, playerAt } from "../seating.ts";
import type { DiceRequest, Session } from "../session.ts";
import type { Panel } from "./drawer.ts";

const faces = [1, 2, 3, 4, 5, 6];

function enter(session: Session, request: DiceRequest, index: number, face: number): void {
  const dice = request.dice.with(index, face);
  if (dice.every((value) => value !== null)) session.attempt(request.seat, request.action, { dice });
  else session.set({ dice: { ...request, dice } });
}

/** Real dice are tapped in here, a bot's by the human who plays next. */
export function dicePanel({ session, view, words }: Scene, seat: Seat): Panel | null {
  const request = session.dice;
  if (!request) return null;
  const byHuman = isHuman(view, request.seat);
  if (seat !== (byHuman ? session.trayFor(request.seat) : session.holder)) return null;
  const cancel = button(
    { action: "close", look: "quiet round", label: words.close, press: () => session.set({ dice: null }) },
    icon("close"),
  );
  return {
    name: "dice",
    title: words.enterDice(playerAt(view, request.seat).name),
    tools: byHuman && request.action.type !== "roll" ? cancel : nothing,
    body: request.dice.map(
      (chosen, index) =>
        html`<div class="faces">${faces.map((face) =>
          button(
            {
              action: `die-${index + 1}`,
              value: face,
              label: words.dieShows(index + 1, face),
              pressed: chosen === face,
              press: () => enter(session, request, index, face),
            },
            die(face, index),
          ),
        )}</div>`,
    ),
  };
}

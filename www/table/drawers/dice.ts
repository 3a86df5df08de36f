import { html, nothing } from "lit";
import { die, icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import type { DiceRequest } from "../tray-state.ts";
import type { Panel } from "./panel.ts";

const faces = [1, 2, 3, 4, 5, 6];

function enter({ trays, commands }: Context, request: DiceRequest, index: number, face: number): void {
  const dice = request.dice.with(index, face);
  if (dice.every((value) => value !== null)) commands.enterDice(request, dice);
  else trays.set({ dice: { ...request, dice } });
}

/** Real dice are tapped in here, a bot's by the human who plays next. */
export function dicePanel(context: Context, seat: Seat): Panel | null {
  const { view, words, trays } = context;
  const request = trays.dice;
  if (!request) return null;
  const byHuman = isHuman(view, request.seat);
  if (seat !== (byHuman ? trays.trayFor(request.seat) : trays.holder)) return null;
  const cancel = button(
    {
      action: "close",
      look: "quiet round",
      label: words.table.close,
      press: () => trays.set({ dice: null }),
    },
    icon("close"),
  );
  return {
    name: "dice",
    title: words.table.enterDice(playerAt(view, request.seat).name),
    tools: request.action && request.action.type !== "roll" ? cancel : nothing,
    body: request.dice.map(
      (chosen, index) =>
        html`<div class="faces">${faces.map((face) =>
          button(
            {
              action: `die-${index + 1}`,
              value: face,
              label: words.table.dieShows(index + 1, face),
              pressed: chosen === face,
              press: () => enter(context, request, index, face),
            },
            die(face, index),
          ),
        )}</div>`,
    ),
  };
}

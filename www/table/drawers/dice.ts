import { html, nothing } from "lit";
import { die, icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { diceToEnter } from "../dice.ts";
import type { DiceRequest } from "../tray-state.ts";
import type { Panel } from "./panel.ts";

function enter({ trays, commands }: Context, request: DiceRequest, dice: DiceRequest["dice"]): void {
  if (dice.every((value) => value !== undefined)) commands.enterDice(request, dice);
  else trays.set({ dice: { ...request, dice } });
}

/** Real dice are tapped in here, a bot's by the human who plays next. */
export function dicePanel(context: Context, seat: Seat): Panel | null {
  const { view, words, trays } = context;
  const request = trays.dice;
  if (!request) return null;
  const byHuman = isHuman(view, request.seat);
  if (seat !== (byHuman ? trays.trayFor(request.seat) : trays.holder)) return null;
  const dice = diceToEnter(view, words, request.count);
  const entered = dice.map((_, index) => request.dice[index]);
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
    body: dice.map(
      ({ look, faces }, index) =>
        html`<div class="faces">${faces.map(({ value, label }) =>
          button(
            {
              action: `die-${index + 1}`,
              value,
              label,
              pressed: entered[index] === value,
              press: () => enter(context, request, entered.with(index, value)),
            },
            die(value, look),
          ),
        )}</div>`,
    ),
  };
}

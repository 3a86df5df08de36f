import { html, nothing } from "lit";
import { die } from "../../art/index.ts";
import type { Context } from "../context.ts";
import { restingRoll } from "../dice.ts";

export function lastRoll({ view, words }: Context) {
  const roll = restingRoll(view, words);
  if (!roll || !view.lastRoll) return nothing;
  const total = view.lastRoll[0] + view.lastRoll[1];
  return html`<div class="dice ${view.phase === "roll" ? "past" : ""}" role="img" aria-label=${roll.label}
    >${roll.dice.map(({ value, look }) => die(value, look))}<b class="total ${total === 7 ? "seven" : ""}">${total}</b></div>`;
}

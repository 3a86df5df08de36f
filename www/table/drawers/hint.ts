import { html } from "lit";
import type { Seat, Suggestion } from "../../engine/index.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { adviceText, mayHint } from "../hint.ts";
import { curtain } from "../parts/hand.ts";
import type { Panel } from "./drawer.ts";

function advice(context: Context, seat: Seat, suggestion: Suggestion | null): Content {
  const { game, view, words, trays, commands } = context;
  if (!mayHint(game, seat)) return curtain(context, seat);
  if (!suggestion) return html`<p class="muted">${words.table.thinking}</p>`;
  const follow = () => {
    commands.act(seat, suggestion.action);
    trays.close(seat);
  };
  return html`<div class="item">
    <p role="status"><b>${adviceText(suggestion.action, view, words)}</b><small>${words.hints.reasons[suggestion.reason.code]}</small></p>
    ${button({ action: "follow-hint", look: "primary", press: follow }, words.table.doIt)}
  </div>`;
}

export const hintPanel = (context: Context, seat: Seat, suggestion: Suggestion | null): Panel => ({
  name: "hint",
  title: context.words.table.hint,
  body: advice(context, seat, suggestion),
});

import { html } from "lit";
import type { Seat, Suggestion } from "../../engine.ts";
import { adviceText, mayHint, reasonText } from "../hint.ts";
import { button, type Content } from "../parts/bits.ts";
import { curtain } from "../parts/hand.ts";
import type { Scene } from "../scene.ts";
import type { Panel } from "./drawer.ts";

function advice(scene: Scene, seat: Seat, suggestion: Suggestion | null): Content {
  const { session, view, words } = scene;
  if (!mayHint(session, seat)) return curtain(scene, seat);
  if (!suggestion) return html`<p class="muted">${words.thinking}</p>`;
  const follow = () => {
    session.change(seat, { drawer: null });
    session.act(seat, suggestion.action);
  };
  return html`<div class="item">
    <p role="status"><b>${adviceText(suggestion.action, view, words)}</b><small>${reasonText(suggestion, words)}</small></p>
    ${button({ action: "follow-hint", look: "primary", press: follow }, words.doIt)}
  </div>`;
}

export const hintPanel = (scene: Scene, seat: Seat, suggestion: Suggestion | null): Panel => ({
  name: "hint",
  title: scene.words.hint,
  body: advice(scene, seat, suggestion),
});

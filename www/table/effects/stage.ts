import { html, nothing, render } from "lit";
import { reducedMotion } from "../../art/motion.ts";
import { vars } from "../../art/vars.ts";
import type { Staging } from "../../mechanics/event-display.ts";

const FADE_MS = 200;

/** Plays a great moment over the board, after a delay. Its own styles time its parts from `--wait`. */
export function playOnStage(root: ParentNode, { content, duration }: Staging, delay: number): void {
  const stage = root.querySelector<HTMLElement>(".stage");
  if (!stage || reducedMotion()) return;
  skipStage(root);
  render(nothing, stage);
  render(html`<div ${vars({ "--wait": `${delay}ms` })}>${content}</div>`, stage);
  const scene = stage.firstElementChild;
  const shown = { opacity: 1, visibility: "visible" };
  const fade = FADE_MS / duration;
  scene
    ?.animate(
      [
        { ...shown, opacity: 0 },
        { ...shown, offset: fade },
        { ...shown, offset: 1 - fade },
        { ...shown, opacity: 0 },
      ],
      {
        duration,
        delay,
      },
    )
    .addEventListener("finish", () => scene.isConnected && render(nothing, stage));
}

/** Ends the moment, and says whether there was one. */
export function skipStage(root: ParentNode): boolean {
  const playing = root.querySelector(".stage > *")?.getAnimations() ?? [];
  for (const animation of playing) animation.finish();
  return playing.length > 0;
}

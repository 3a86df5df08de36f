import type { TemplateResult } from "lit";
import type { Expansion, Obstacle } from "../engine/index.ts";
import type { Words } from "../text/words.ts";

/** How the screens offer an expansion, which is laid over a scenario. */
export type ExpansionHooks = {
  id: Expansion;
  picture(): TemplateResult;
  text(words: Words): {
    name: string;
    /** One sentence on what it adds. */
    summary: string;
    /** The way to its guided game. */
    learn: string;
    /** For a map that it suits, and in a few words for one that it does not. */
    suits: string;
    unsuited: string;
    /** Picks the games that were played without it. */
    without: string;
  };
  refusal(obstacle: Obstacle, words: Words): string;
};

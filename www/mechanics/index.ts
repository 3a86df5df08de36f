/** The page's mechanics, and the only way to them. */

import type { Scene } from "../board/scene.ts";
import type { MechanicsView, Prompt, ScenarioId } from "../engine/index.ts";
import { merge } from "../text/merge.ts";
import { cloth } from "./cloth/index.ts";
import { fleet } from "./fleet/index.ts";
import { fog } from "./fog/index.ts";
import { fortresses } from "./fortresses/index.ts";
import { gifts } from "./gifts/index.ts";
import { islandBonus } from "./island-bonus/index.ts";
import { knights } from "./knights/index.ts";
import type { BoardSource, Mechanic, PromptDisplay } from "./mechanic.ts";
import { placedHarbors } from "./placed-harbors/index.ts";
import type { ExpansionsView, MechanicName, State } from "./state.ts";
import { wonders } from "./wonders/index.ts";

/** From the common to the particular. The editor lists them so, and the rules sheet begins with the last. */
const registered = Object.values({
  islandBonus,
  fog,
  gifts,
  placedHarbors,
  cloth,
  fortresses,
  fleet,
  wonders,
  citiesAndKnights: knights,
} satisfies { [Name in MechanicName]: Mechanic<Name> });

export const mechanics: readonly Mechanic[] = registered;

export const editorHooks = mechanics.flatMap(({ editor }) => editor ?? []);

export const expansionHooks = mechanics.flatMap(({ expansion }) => expansion ?? []);

export const mechanicEvents = merge(registered, "events");
export const mechanicAdvice = merge(registered, "advice");

const prompts = merge(registered, "prompts");

type MechanicPrompt = Prompt & { phase: keyof typeof prompts };

export const isMechanicPrompt = (prompt: Prompt): prompt is MechanicPrompt => prompt.phase in prompts;

export const mechanicPrompt = ({ phase }: MechanicPrompt): PromptDisplay => prompts[phase];

/** Asks each mechanic of a game, and lists the answers of those that have one. */
export function askMechanics<Answer>(
  view: { mechanics: Partial<MechanicsView> } & ExpansionsView,
  ask: (mechanic: Mechanic, state: State<MechanicName>) => Answer | undefined,
): Answer[] {
  return mechanics.flatMap((mechanic) => {
    const { name } = mechanic;
    const state = name === "citiesAndKnights" ? view[name] : view.mechanics[name];
    const answer = state ? ask(mechanic, state) : undefined;
    return answer === undefined ? [] : [answer];
  });
}

export const hasDevelopmentCards = (view: Parameters<typeof askMechanics>[0]): boolean =>
  askMechanics(view, ({ cards }) => cards).length === 0;

/** The question that the humans may still vote on, if there is one. */
export const openVote = (view: { mechanics: MechanicsView; step: number }) =>
  askMechanics(view, ({ vote }, state) => (vote?.isOpen(state, view.step) ? { vote, state } : undefined))[0];

/** A map of one's own borrows the sea of its most particular mechanic, or else of the scenario that its land is like. */
function seaOf(source: BoardSource): ScenarioId {
  const named = source.scenario?.id ?? askMechanics(source, ({ sea }) => sea).at(-1);
  if (named) return named;
  const count = (terrain: string) => source.board.hexes.filter((hex) => hex.terrain === terrain).length;
  if (count("desert") >= 3) return "through-the-desert";
  if (count("sea") === 0) return "base";
  return count("gold") > 0 ? "new-shores" : "four-islands";
}

/** What the board draws for a view. */
export const sceneOf = (source: BoardSource): Scene => ({
  ...source,
  sea: seaOf(source),
  features: askMechanics(source, (mechanic, state) => mechanic.board?.(state, source)),
});

import type { TemplateResult } from "lit";
import type { Brush } from "../draft/brushes.ts";
import type { Sketch } from "../draft/sketch.ts";
import type { Amount, MechanicSpecs, MechanicsView, PieceView, Problem, Scenario } from "../engine/index.ts";
import type { Message, Words } from "../text/words.ts";

/** A switch in the editor's Rules panel. */
export type Switch = { picture: TemplateResult; text(words: Words): { name: string; summary: string } };

/** How the editor offers a mechanic. */
export type EditorHooks = {
  /** Its table in a scenario file. */
  table: keyof MechanicSpecs;
  /** The keys of that table that have no default, as TOML. */
  required?: string;
  /** Its own switch, or the table of the mechanic that it comes and goes with. */
  switch: Switch | keyof MechanicSpecs;
  /** The first is put in hand when the switch is turned on. */
  brushes?: Brush[];
  /** More brushes, in rows of four. */
  rows?(scenario: Scenario): { name: Message; brushes: Brush[] }[];
  amounts?: {
    key: string;
    label: Message;
    range: Amount | ((specs: MechanicSpecs) => Pick<Amount, "min" | "max">);
  }[];
  /** The supply that it draws on, whose counts are shown with it. */
  supply?: "tiles" | "harbors";

  /** Its part of a view, and its pieces, so that the board can draw a draft. */
  preview?(specs: MechanicSpecs): Partial<MechanicsView>;
  pieces?(specs: MechanicSpecs): PieceView[];
  /** How many harbors it takes from the pool. */
  harborsGiven?(specs: MechanicSpecs): number;
  afterSwitch?(sketch: Sketch, on: boolean): void;
  afterEdit?(sketch: Sketch, before: Sketch): void;
  /** Another way to tell one of the engine's problems, where the editor knows better what the author did. */
  retell?(problem: Problem, specs: MechanicSpecs): Problem | undefined;
};

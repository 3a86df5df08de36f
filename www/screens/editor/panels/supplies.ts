/** A scenario's own counts of pieces and cards. */

import { html, nothing } from "lit";
import { developmentCards } from "../../../engine/cards.ts";
import type { Scenario, Supply } from "../../../engine/index.ts";
import { limits } from "../../../engine/limits.ts";
import { fields } from "../../../storage/web-storage.ts";
import { textButton } from "../../../ui/buttons.ts";
import { type EditorContext, note, settings, stepper } from "./parts.ts";

const pieces = ["road", "ship", "settlement", "city"] as const;
const tables = ["bank", "pieces", "deck"] as const;

/** The count for each number of players that the scenario serves, if it sets none. */
const usualCounts = ({ players }: Scenario, supply: Supply): number[] =>
  players.map((count) => (count < limits.extensionPlayers ? supply.default : supply.extended));

const ownCount = (scenario: Scenario, { key }: Supply) =>
  key.split(".").reduce<unknown>((table, name) => fields(table)[name], scenario) as number | undefined;

/** Undefined takes the key out, and with it a table that has no other. */
function setKey(table: Record<string, unknown>, [name = "", ...rest]: string[], count?: number): void {
  const inner = fields(table[name]);
  if (rest.length > 0) setKey(inner, rest, count);
  const value = Object.keys(inner).length > 0 ? inner : count;
  if (value === undefined) delete table[name];
  else table[name] = value;
}

function supplyStepper(context: EditorContext, supply: Supply, label: string) {
  const { scenario } = context.state.sketch;
  const usual = usualCounts(scenario, supply);
  return stepper(context, {
    name: supply.key,
    label,
    value: ownCount(scenario, supply) ?? Math.max(supply.default, ...usual),
    range: [supply.min, supply.max],
    set: (sketch, count) =>
      setKey(
        sketch.scenario,
        supply.key.split("."),
        usual.every((each) => each === count) ? undefined : count,
      ),
  });
}

export function suppliesSection(context: EditorContext) {
  const { state, words } = context;
  const { supplies: text } = words.editor;
  const steppers = (supplies: Supply[], labels: string[]) =>
    supplies.map((supply, index) => supplyStepper(context, supply, labels[index] ?? supply.key));
  const reset = () =>
    state.edit(({ scenario }) => {
      for (const table of tables) delete scenario[table];
    });
  const pieceNames = pieces.map((piece) => words.terms.piece[piece]);
  const cardNames = developmentCards.map((card) => words.terms.card[card]);
  const hasOwn = tables.some((table) => state.sketch.scenario[table] !== undefined);
  return html`<details data-supplies>
    <summary>${text.title}</summary>
    ${settings(text.pieces, steppers(limits.pieces, pieceNames))}
    ${settings(text.bank, supplyStepper(context, limits.bank, text.eachResource))}
    ${settings(text.deck, steppers(limits.deck, cardNames))}
    ${note(text.note)}
    ${hasOwn ? textButton("usual-supplies", "undo", text.reset, reset) : nothing}
  </details>`;
}

/**
 * A game as it stood before anyone had moved, taken from its save. Every save has one, whatever its map and wherever
 * it came from. It leaves out the generator, so it tells nothing of any game's seed, dice or cards.
 */
import { Game, type Options, type PlayerOptions, type ScenarioId } from "../engine/index.ts";
import { fields, listOf } from "../storage/web-storage.ts";
import { readOnce } from "./games.ts";

type Fields = Record<string, unknown>;

/** The parts of a save that are read here. docs/saves.md describes them. */
type Save = {
  format: number;
  rules: { builtIn: ScenarioId | null; players: number } & Pick<Options, "edition" | "layout">;
  players: PlayerOptions[];
  scenario: { target: number };
  start: { snapshot: Fields; events: unknown[] };
  history: { events: { type: string }[]; changes: Fields }[];
};

export const saveOfDeal = (options: Options): string => readOnce(Game.create(options), (game) => game.save());

/** The goal that a saved game's scenario comes with. */
export const usualTarget = (save: string): number => (JSON.parse(save) as Save).scenario.target;

/** An opening on a built-in board holds only what differs from this one, which keeps its link short. */
function reference({ builtIn, players, edition, layout }: Save["rules"]): Partial<Save> {
  return builtIn ? JSON.parse(saveOfDeal({ scenario: builtIn, players, edition, layout, seed: 0 })) : {};
}

const differing = (ours: object, known: object | undefined): Fields =>
  Object.fromEntries(
    Object.entries(ours).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(fields(known)[key]),
    ),
  );

/** The start, or else the position just after the last new deal. */
function lastDeal({ start, history }: Save): Save["start"] {
  const steps = history.findLastIndex(({ events }) => events.some(({ type }) => type === "redealt")) + 1;
  const moved = { snapshot: start.snapshot, events: steps > 0 ? [] : start.events };
  for (const [pointer, value] of history.slice(0, steps).flatMap(({ changes }) => Object.entries(changes))) {
    const path = `snapshot${pointer}`.split("/");
    const key = path.pop() ?? "";
    path.reduce<Fields>((parent, name) => parent[name] as Fields, moved)[key] = value;
  }
  return moved;
}

/** A change to the player in one seat. */
export type Reseat = (seat: number) => PlayerOptions;

export function openingOf(text: string, reseat: Reseat): object {
  const save: Save = JSON.parse(text);
  const { format, rules, scenario } = save;
  const [{ snapshot, events }, known] = [lastDeal(save), reference(rules)];
  return {
    format,
    rules,
    players: save.players.map((player, seat) => ({ ...player, ...reseat(seat) })),
    ...differing({ scenario }, known),
    snapshot: differing(snapshot, known.start?.snapshot),
    events,
  };
}

/** The save of a new game from that opening, with chance of its own. Loading it checks it. */
export function saveOfOpening(opening: object, reseat: Reseat): string {
  const { format, rules, players, scenario, snapshot: differences, events } = fields(opening);
  const known = reference(fields(rules) as Save["rules"]);
  const snapshot = { ...known.start?.snapshot, ...fields(differences) };
  return JSON.stringify({
    game: "hexshore",
    format,
    rules,
    players: listOf(players).map((player, seat) => ({ ...fields(player), ...reseat(seat) })),
    scenario: scenario ?? known.scenario,
    generator: { s: [...crypto.getRandomValues(new Uint32Array(4))] },
    snapshot,
    start: { snapshot, events },
    history: [],
  });
}

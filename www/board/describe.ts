/** Places in words: what players call them, and what a screen reader says of them. */

import { pipsOf } from "../art/markers.ts";
import type { Resource } from "../engine/index.ts";
import type { Words } from "../text/words.ts";
import { thingOf } from "./choices.ts";
import type { Label } from "./feature.ts";
import { endsOf, keyAt, keyOf, kindOf, touching } from "./geometry.ts";
import { isOption, type Thing } from "./option.ts";
import type { Scene } from "./scene.ts";
import type { Target } from "./targets.ts";

type Chart = Pick<Scene["board"], "hexes" | "harbors">;
type Hex = Chart["hexes"][number];

const yields: Partial<Record<Hex["terrain"], Resource>> = {
  forest: "lumber",
  hills: "brick",
  pasture: "wool",
  fields: "grain",
  mountains: "ore",
};

const harborsAt = ({ harbors }: Chart, at: string, { terms }: Words): string[] =>
  harbors
    .filter((harbor) => endsOf(harbor.at).some((end) => keyAt(end) === keyOf(at)))
    .map(({ kind }) => (kind === "dealt" ? terms.marker.harbor : terms.harbor(kind)));

/** The numbers that a place touches, the likeliest first. */
const numbersAt = ({ hexes }: Chart, at: string): number[] =>
  touching(hexes, at)
    .flatMap(({ number }) => number ?? [])
    .sort((a, b) => pipsOf(b) - pipsOf(a) || a - b);

export const pipsAt = (board: Chart, at: string): number =>
  numbersAt(board, at).reduce((sum, number) => sum + pipsOf(number), 0);

function hexName({ terrain, number }: Hex, { places, terms }: Words): string {
  if (number === null) return places.bare(terms.terrain[terrain]);
  const resource = yields[terrain];
  const other = terrain === "gold" ? places.gold : terms.terrain[terrain];
  return places.hex(resource ? terms.resource[resource] : other, number);
}

/** What players call a place: "the 8-4-10", "the ore 6", "the coast of the wool 9". Two places may share a name. */
export function placeName(board: Chart, at: string, words: Words): string {
  const { places, terms } = words;
  if (at === "frame") return places.bare(terms.marker.frame);
  const land = touching(board.hexes, at).filter(({ terrain }) => terrain !== "sea" && terrain !== "blank");
  const hex = land.find(({ number }) => number !== null) ?? land[0];
  if (!hex) return places.openSea;
  const name = hexName(hex, words);
  const numbers = numbersAt(board, at);
  const [first, second] = numbers;
  if (kindOf(at) === "hex") return name;
  if (kindOf(at) === "side") {
    if (first && second) return places.side(first, second);
    return land.length > 1 ? places.sideBy(name) : places.coast(name);
  }
  const corner = second ? places.corner(numbers.join("-")) : places.cornerBy(name);
  return harborsAt(board, at, words).reduce(places.withHarbor, corner);
}

/** A corner or hex with its worth: "the 8-4-10, 11 pips". */
export function placeWithPips(board: Chart, at: string, words: Words): string {
  const [name, pips] = [placeName(board, at, words), pipsAt(board, at)];
  return pips > 0 && kindOf(at) !== "side" ? words.places.worth(name, words.places.pips(pips)) : name;
}

/** A place by all that it touches, for those who cannot see it: "forest 6, hills 8, 3:1 harbor". */
export function describePlace(board: Chart, at: string, words: Words): string {
  const { terms } = words;
  if (at === "frame") return terms.marker.frame;
  const hexes = touching(board.hexes, at);
  const parts = hexes.map(({ terrain, number }) => `${terms.terrain[terrain]} ${number ?? ""}`.trim());
  // Beyond the map lies the frame, which is water.
  if (hexes.length < { hex: 1, side: 2, corner: 3 }[kindOf(at)]) parts.push(terms.terrain.sea);
  const once = parts.filter((part, index) => part !== terms.terrain.sea || parts.indexOf(part) === index);
  return [...once, ...harborsAt(board, at, words)].join(terms.comma);
}

export function thingName(thing: Thing, { terms }: Words): string {
  if (typeof thing === "object") return terms.harbor(thing.harbor);
  return thing === "robber" || thing === "pirate" ? terms.marker[thing] : terms.piece[thing];
}

/** All that stands on the board. */
export function contentsOf({ board, pieces, players, features }: Scene): Label[] {
  const pirateName = features.find((feature) => feature.pirateName)?.pirateName;
  const labels: Label[] = pieces.map(({ at, seat, kind }) => ({
    at,
    owner: players[seat],
    name: ({ terms }) => terms.piece[kind],
  }));
  if (board.robber) labels.push({ at: board.robber, name: ({ terms }) => terms.marker.robber });
  if (board.pirate)
    labels.push({ at: board.pirate, name: pirateName ?? (({ terms }) => terms.marker.pirate) });
  return [...labels, ...features.flatMap((feature) => feature.labels ?? [])];
}

const labelText = ({ name, owner }: Label, words: Words): string =>
  owner ? words.board.owned(owner.name ?? words.terms.color[owner.color], name(words)) : name(words);

/** Words the places of one scene: what each touches, what stands on it, and what could go there. */
export function narrator(
  scene: Scene,
  words: Words,
): (place: { at: string } & Partial<Target>, lifted: boolean) => string {
  const contents = contentsOf(scene);
  const text = words.board;
  return ({ at, actions }, lifted) => {
    const standing = contents.filter((label) => keyOf(label.at) === keyOf(at));
    const place = [
      describePlace(scene.board, at, words),
      ...standing.map((label) => labelText(label, words)),
    ].join(words.terms.comma);
    if (!actions) return place;
    const things = actions.map((choice) =>
      isOption(choice) ? choice.label(words) : thingName(thingOf(choice, scene), words),
    );
    return text.option(
      things.length > 0 ? text.either(things) : lifted ? text.keepShip : text.liftShip,
      place,
    );
  };
}

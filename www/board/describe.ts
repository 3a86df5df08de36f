/** What a screen reader says of a place. */

import type { Words } from "../text/words.ts";
import type { Thing } from "./choices.ts";
import { thingOf } from "./choices.ts";
import type { Label } from "./feature.ts";
import { endsOf, keyAt, keyOf, kindOf, touching } from "./geometry.ts";
import type { Scene } from "./scene.ts";
import type { Target } from "./targets.ts";

/** A place by what it touches: "forest 6, hills 8, 3:1 harbor". */
export function describePlace(
  board: Pick<Scene["board"], "hexes" | "harbors">,
  at: string,
  { terms }: Words,
): string {
  if (at === "frame") return terms.marker.frame;
  const hexes = touching(board.hexes, at);
  const parts = hexes.map(({ terrain, number }) => `${terms.terrain[terrain]} ${number ?? ""}`.trim());
  // Beyond the map lies the frame, which is water.
  if (hexes.length < { hex: 1, side: 2, corner: 3 }[kindOf(at)]) parts.push(terms.terrain.sea);
  const key = keyOf(at);
  const harbors = board.harbors.filter((harbor) => endsOf(harbor.at).some((end) => keyAt(end) === key));
  const once = parts.filter((part, index) => part !== terms.terrain.sea || parts.indexOf(part) === index);
  return [
    ...once,
    ...harbors.map(({ kind }) => (kind === "dealt" ? terms.marker.harbor : terms.harbor(kind))),
  ].join(terms.comma);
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
    const things = actions.map((action) => thingName(thingOf(action, scene), words));
    return text.option(
      things.length > 0 ? text.either(things) : lifted ? text.keepShip : text.liftShip,
      place,
    );
  };
}

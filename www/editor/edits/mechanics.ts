/** Switching the special rules on and off, and placing their pieces. */
import { cornerNames, hexOf, sideNames } from "../../board/geometry.ts";
import type { Color, GiftsSpec, WondersSpec } from "../../engine.ts";
import { defaultsOf, type MechanicName, type Sketch } from "../sketch.ts";
import { paint } from "./cells.ts";
import { spareHarbors, stockHarbors } from "./harbors.ts";
import { samePlace, toggled, without } from "./places.ts";

/** The fortresses come and go with the fleet. */
export type Switch = Exclude<MechanicName, "fortresses">;

export const lineParts = ["settlement", "ship", "beachhead", "fortress"] as const;
export type LinePart = (typeof lineParts)[number];

/** As many as the box has, for the players to place. */
const USUAL_HARBORS = 9;

export function switchMechanic(sketch: Sketch, name: Switch, on: boolean): void {
  const { scenario } = sketch;
  for (const each of name === "fleet" ? (["fleet", "fortresses"] as const) : [name]) {
    if (on) Object.assign(scenario.mechanics, defaultsOf(each));
    else delete scenario.mechanics[each];
  }
  // Their defaults suit a game with the fleet and one without.
  if (name === "fleet") scenario.robber = scenario.pirate = null;
  if (name === "fog" && !on) {
    for (const { at, terrain } of sketch.cells) if (terrain === "fog") paint(sketch, at, "sea");
  }
  if (name === "placed-harbors" && on) {
    const spare = spareHarbors(sketch);
    stockHarbors(sketch, spare, Math.max(spare.length + 1, USUAL_HARBORS - scenario.harbors.length));
  }
}

/** A place is in one of the lists at most. */
function toggleAmong<List extends string>(lists: Record<List, string[]> | undefined, list: List, at: string) {
  for (const each in lists) lists[each] = (each === list ? toggled : without)(lists[each], at);
}

export function toggleGift({ scenario }: Sketch, side: string, kind: keyof GiftsSpec): void {
  toggleAmong(scenario.mechanics.gifts, kind, side);
}

export function toggleWonderCorner({ scenario }: Sketch, corner: string, kind: keyof WondersSpec): void {
  toggleAmong(scenario.mechanics.wonders, kind, corner);
}

export function toggleVillage({ scenario }: Sketch, corner: string, number: number): void {
  const { cloth } = scenario.mechanics;
  if (!cloth) return;
  const there = cloth.villages.find((village) => samePlace(village.corner, corner));
  cloth.villages = cloth.villages.filter((village) => village !== there);
  if (there?.number !== number) cloth.villages.push({ corner, number });
}

/** A drag only adds, so that crossing the path does not break it. */
export function extendFleetPath({ scenario }: Sketch, at: string, dragging: boolean): void {
  const { fleet } = scenario.mechanics;
  if (!fleet || (dragging && fleet.path.includes(at))) return;
  fleet.path = toggled(fleet.path, at);
  if (!fleet.path.includes(scenario.pirate ?? "")) scenario.pirate = null;
}

/** A file has no half-made line, so a new one starts with all its parts in one place. */
export function placeLinePart({ scenario }: Sketch, at: string, color: Color, part: LinePart): void {
  const lines = scenario.mechanics.fortresses?.lines ?? [];
  const line = lines.find((each) => each.color === color);
  const index = (part === "ship" ? sideNames : cornerNames).indexOf(at.slice(hexOf(at).length + 1));
  const [corner, ship] = [`${hexOf(at)}:${cornerNames[index]}`, `${hexOf(at)}/${sideNames[index]}`];
  if (line) line[part] = at;
  else lines.push({ color, settlement: corner, ship, beachhead: corner, fortress: corner });
}

/** The game's own words, shared by every screen. */
import { endsOf, keyAt, keyOf, kindOf, touching } from "../board/geometry.ts";
import type { Scene } from "../board/scene.ts";
import type { Catalogue, Language } from "./language.ts";
import { en } from "./terms/en.ts";
import { ko } from "./terms/ko.ts";
import { zhHant } from "./terms/zh-Hant.ts";

export { particle } from "./terms/particle.ts";

export type Terms = typeof en;

export const terms: Catalogue<Terms> = { en, ko, "zh-Hant": zhHant };

/** A place by what it touches: "forest 6, hills 8, 3:1 harbor". */
export function describePlace(
  board: Pick<Scene["board"], "hexes" | "harbors">,
  at: string,
  language: Language,
): string {
  const words = terms[language];
  if (at === "frame") return words.marker.frame;
  const hexes = touching(board.hexes, at);
  const parts = hexes.map(({ terrain, number }) => `${words.terrain[terrain]} ${number ?? ""}`.trim());
  // Beyond the map lies the frame, which is water.
  if (hexes.length < { hex: 1, side: 2, corner: 3 }[kindOf(at)]) parts.push(words.terrain.sea);
  const key = keyOf(at);
  const harbors = board.harbors.filter((harbor) => endsOf(harbor.at).some((end) => keyAt(end) === key));
  const once = parts.filter((part, index) => part !== words.terrain.sea || parts.indexOf(part) === index);
  return [
    ...once,
    ...harbors.map(({ kind }) => (kind === "dealt" ? words.marker.harbor : words.harbor(kind))),
  ].join(words.comma);
}

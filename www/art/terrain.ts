import type { Terrain } from "../engine.ts";
import { ground } from "./palette.ts";
import { type Drawing, tone } from "./picture.ts";

export const terrainDrawing = (terrain: Terrain): Drawing =>
  tone(ground[terrain], "M0-100l87 50V50L0 100l-87-50V-50z");

/** The few drawings that only the editor has. */
import { html } from "lit";
import { type IconName, icon, terrainIcon } from "../art/index.ts";
import { beachhead, fortress } from "../art/markers.ts";
import { waves } from "../art/motifs.ts";
import { ground, playerPaint } from "../art/palette.ts";
import { layers, picture, put, shape } from "../art/picture.ts";
import { vars } from "../art/vars.ts";
import { hexPath } from "../board/geometry.ts";
import { fogIcon } from "../board/key.ts";
import type { Color, Role } from "../engine.ts";
import type { Ground } from "./edits/cells.ts";

const seaTile = () =>
  layers(shape(ground.sea, hexPath({ x: 0, y: 0 }, 94)), waves([-14, -18, 1.8], [16, 30, 1.8]));

export function groundPicture(terrain: Ground): unknown {
  if (terrain === "sea") return picture("sea tile", seaTile, 180, 204);
  if (terrain === "fog") return fogIcon();
  if (terrain === "dealt") return icon("shuffle");
  return terrain === "blank" ? icon("erase") : terrainIcon(terrain);
}

export const linePicture = (part: "beachhead" | "fortress", color: Color) =>
  picture(
    `${color} ${part}`,
    () => put({ beachhead, fortress }[part](playerPaint[color].main), 0, 15),
    part === "fortress" ? 100 : 80,
  );

/** Each role has a sign as well as a colour. */
export const roleLooks: Record<Role, { color: string; sign: IconName }> = {
  start: { color: "#1d6b2b", sign: "home" },
  foreign: { color: "#7a3aa8", sign: "flag" },
  "start-or-foreign": { color: "#1c50b8", sign: "compass" },
  neutral: { color: "#7c5a24", sign: "minus" },
  closed: { color: "#33302e", sign: "lock" },
};

export const rolePicture = (role: Role) =>
  html`<span class="role" ${vars({ background: roleLooks[role].color })}>${icon(roleLooks[role].sign)}</span>`;

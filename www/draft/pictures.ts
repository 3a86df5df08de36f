/** The few drawings that only the editor has. */

import { html } from "lit";
import { fogIcon, type IconName, icon, terrainIcon } from "../art/index.ts";
import { waves } from "../art/motifs.ts";
import { ground } from "../art/palette.ts";
import { hexPath, layers, picture, shape } from "../art/picture.ts";
import { vars } from "../art/vars.ts";
import type { Role } from "../engine/index.ts";
import type { Ground } from "./cells.ts";

const seaTile = () =>
  layers(shape(ground.sea, hexPath({ x: 0, y: 0 }, 94)), waves([-14, -18, 1.8], [16, 30, 1.8]));

export function groundPicture(terrain: Ground): unknown {
  if (terrain === "sea") return picture("sea tile", seaTile, 180, 204);
  if (terrain === "fog") return fogIcon();
  if (terrain === "dealt") return icon("shuffle");
  return terrain === "blank" ? icon("erase") : terrainIcon(terrain);
}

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

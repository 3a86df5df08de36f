/** The few drawings that only the editor has. */

import { html } from "lit";
import { fogIcon, type IconName, icon, terrainIcon } from "../art/index.ts";
import { vars } from "../art/vars.ts";
import type { Role } from "../engine/index.ts";
import type { Ground } from "./cells.ts";

export function groundPicture(terrain: Ground): unknown {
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

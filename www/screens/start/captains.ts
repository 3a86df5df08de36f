import { html, unsafeCSS } from "lit";
import { icon } from "../../art/index.ts";
import { portrait } from "../../art/portraits.ts";
import type { Captain } from "../../engine/index.ts";
import { captains } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import type { Needs } from "../services/index.ts";
import styles from "./captains.css?inline";
import { seated, withMember } from "./seats.ts";

/** Chooses whom a bot plays as. A captain who sits elsewhere changes places with this seat's. */
export function captainsSheet(
  services: Needs<"preferences">,
  seats: number,
  seat: number,
  close: () => void,
): SheetContent {
  const { preferences } = services;
  const text = services.words.captains;
  const { captain: present, color } = seated(preferences.settings, seats)[seat] ?? {};
  const choose = (captain: Captain | undefined) => {
    const crew = withMember(preferences.settings, seats, seat, { captain }).map((member) =>
      captain && member.captain === captain && member.color !== color
        ? { ...member, captain: present }
        : member,
    );
    preferences.choose({ crew });
    close();
  };
  const card = (captain: Captain | undefined) => {
    const { name, about } = captain ? text.cast[captain] : text.plain;
    return button(
      {
        action: "choose-captain",
        value: captain ?? "",
        pressed: captain === present,
        press: () => choose(captain),
      },
      [captain ? portrait(captain) : icon("bot"), html`<span><strong>${name}</strong>${about}</span>`],
    );
  };
  const body = html`<div class="captains">${[...captains, undefined].map(card)}</div>`;
  return { heading: text.heading, body, wide: true };
}

export const captainStyles = unsafeCSS(styles);

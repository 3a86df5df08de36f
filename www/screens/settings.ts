import { html, nothing } from "lit";
import * as v from "valibot";
import { type Aids, aidNames } from "../records/game-record.ts";
import { RelayAddress } from "../room/invitation.ts";
import type { Session } from "../session/session.ts";
import { paces, seatings } from "../storage/settings.ts";
import { hasRoomAround } from "../table/shape.ts";
import { languageNames, languages } from "../text/language.ts";
import { segments, toggle } from "../ui/controls.ts";
import type { SheetContent } from "../ui/sheet.ts";
import type { Needs } from "./services/index.ts";

const switches = ["sound", "production", "muteBotOffers", "reactions"] as const;

/** The aids of the game on the table or, without one, of those that the start screen begins. */
function aidSwitches({ preferences, text }: Needs<"preferences">, session: Session | undefined) {
  if (session?.result || session?.holdsGuestsHands) return nothing;
  const aids = session?.record.aids ?? preferences.settings;
  const set = (change: Partial<Aids>) => (session ? session.setAids(change) : preferences.choose(change));
  const offered = aidNames.filter((name) => name !== "countCards" || session?.record.people.length !== 1);
  return html`<fieldset class="field">
    <legend>${session ? text.thisGame : text.newGames}</legend>
    ${offered.map((name) => toggle(name, text[name], aids[name], (on) => set({ [name]: on })))}
    <p class="note">${text.openHandsNote}</p>
  </fieldset>`;
}

function relayField({ preferences, words }: Needs<"preferences">) {
  const { relay } = preferences.settings;
  const isBad = relay !== "" && !v.is(RelayAddress, relay);
  const typed = ({ target }: Event) =>
    preferences.choose({ relay: (target as HTMLInputElement).value.trim() });
  return html`<label class="field relay">
    <b>${words.room.relay}</b>
    <input name="relay" type="url" placeholder="wss://" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${relay}
      aria-invalid=${isBad} @input=${typed} />
    <span class="note">${isBad ? words.room.badRelay : words.room.relayNote}</span>
  </label>`;
}

/** What can be changed at any time, in a game or out of one. */
export function settingsSheet(
  services: Needs<"preferences" | "page">,
  game?: Session | "guest",
): SheetContent {
  const session = game === "guest" ? undefined : game;
  const isShared = game === "guest" || session?.holdsGuestsHands;
  const { preferences, text, words, page } = services;
  const { settings, seating, language } = preferences;
  const isSmall = !hasRoomAround({ width: page.frame.clientWidth, height: page.frame.clientHeight });
  const hasCaptains = session?.view.players.some(({ captain }) => captain) ?? true;
  const offered = switches.filter(
    (name) => (name !== "reactions" || hasCaptains) && (name !== "muteBotOffers" || !isShared),
  );
  const body = html`<div class="stack">
    ${segments({
      name: "language",
      legend: text.language,
      values: languages,
      chosen: language,
      label: (value) => html`<span lang=${value}>${languageNames[value]}</span>`,
      choose: (value) => preferences.choose({ language: value }),
    })}
    ${segments({
      name: "seating",
      legend: text.seating,
      values: seatings,
      chosen: seating,
      label: (value) => text.seatings[value],
      choose: (value) => preferences.choose({ seating: value }),
      note: seating === "around" && isSmall ? words.table.tooSmallToSit : text.seatingNotes[seating],
    })}
    ${segments({
      name: "pace",
      legend: text.pace,
      values: paces,
      chosen: settings.pace,
      label: (value) => text.paces[value],
      choose: (pace) => preferences.choose({ pace }),
    })}
    <div>
      ${offered.map((name) => toggle(name, text[name], settings[name], (on) => preferences.choose({ [name]: on })))}
    </div>
    ${game === "guest" ? nothing : [aidSwitches(services, session), relayField(services)]}
  </div>`;
  return { heading: text.settings, body };
}

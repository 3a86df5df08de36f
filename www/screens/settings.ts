import { html } from "lit";
import { paces, seatings } from "../storage/settings.ts";
import { hasRoomAround } from "../table/shape.ts";
import { languageNames, languages } from "../text/language.ts";
import { segments, toggle } from "../ui/controls.ts";
import type { SheetContent } from "../ui/sheet.ts";
import type { App } from "./app.ts";

const switches = ["sound", "openHands", "showNeeds", "production", "muteBotOffers", "reactions"] as const;

/** What can be changed at any time, in a game or out of one. */
export function settingsSheet({ preferences, text, words, element, open }: App): SheetContent {
  const { settings, seating, language } = preferences;
  const isSmall = !hasRoomAround({ width: element.clientWidth, height: element.clientHeight });
  const hasCaptains = open?.host.view.players.some(({ captain }) => captain) ?? true;
  const offered = switches.filter((name) => name !== "reactions" || hasCaptains);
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
      ${offered.map((name) => toggle(name, text[name], settings[name], (on) => preferences.chooseSetting({ [name]: on })))}
    </div>
  </div>`;
  return { heading: text.settings, body };
}

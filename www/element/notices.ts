import { html, nothing, unsafeCSS } from "lit";
import type { App } from "../app/app.ts";
import { icon } from "../art/index.ts";
import { errorLines } from "../screens/errors.ts";
import type { Notice } from "../screens/services/notices.ts";
import { downloadSave } from "../storage/files.ts";
import type { Words } from "../text/words.ts";
import { iconButton, textButton } from "../ui/buttons.ts";
import styles from "./notices.css?inline";

/** A sentence, then any details. */
function noticeLines(notice: Notice, words: Words): string[] {
  const text = words.screens;
  switch (notice.kind) {
    case "error":
      return errorLines(notice.error, words);
    case "attributes":
      return [
        text.badAttributes,
        ...notice.bad.map((bad) => text.badAttribute(bad.name, bad.value, bad.expected)),
      ];
    case "storage-full":
      return [text.storageFull];
    case "storage-refused":
      return [text.storageRefused];
    case "not-logged":
      return [text.notLogged];
    case "not-backed-up":
      return [words.room.notBackedUp];
    case "copied":
      return [text.copied];
    case "map-not-kept":
      return [text.mapNotKept];
    case "restarted":
      return [text.restarted];
    case "restored":
      return [
        text.restored(notice.games, notice.maps, notice.results),
        ...(notice.refusals.length > 0 ? [text.unreadable(notice.refusals.length)] : []),
        ...new Set(notice.refusals.flatMap((refusal) => errorLines(refusal, words).slice(0, 1))),
      ];
  }
}

/** A band above the screen. It takes room of its own, so it never covers the game. */
export function noticeBand(app: App) {
  const [{ session, words }, { notices }] = [app, app.services];
  const [notice, text] = [notices.shown, words.screens];
  if (!notice) return nothing;
  const [sentence, ...details] = noticeLines(notice, words);
  const isGood = notice.kind === "restored" && notice.refusals.length === 0;
  return html`<div class="notice ${isGood ? "good" : ""}" role="alert">
    ${icon(isGood ? "check" : "warning")}
    <div class="words">
      <strong>${sentence}</strong>
      ${details.map((line) => html`<div>${line}</div>`)}
    </div>
    ${session?.trouble && !session.holdsGuestsHands ? textButton("export", "download", text.export, () => downloadSave(session.export(), session.view.scenario.id)) : nothing}
    ${iconButton("dismiss", "close", text.close, () => notices.tell(null), "quiet")}
  </div>`;
}

export const noticeStyles = unsafeCSS(styles);

import { html, nothing, unsafeCSS } from "lit";
import { icon } from "../art/index.ts";
import type { App, Notice } from "../screens/app.ts";
import { errorLines } from "../screens/errors.ts";
import { iconButton, textButton } from "../ui/buttons.ts";
import styles from "./notices.css?inline";

/** A sentence, then any details. */
function noticeLines(app: App, notice: Notice): string[] {
  const { text } = app;
  switch (notice.kind) {
    case "error":
      return errorLines(notice.error, app.words);
    case "attributes":
      return [
        text.badAttributes,
        ...notice.bad.map((bad) => text.badAttribute(bad.name, bad.value, bad.expected)),
      ];
    case "storage-full":
      return [text.storageFull];
    case "storage-refused":
      return [text.storageRefused];
    case "copied":
      return [text.copied];
    case "map-not-kept":
      return [text.mapNotKept];
    case "restarted":
      return [text.restarted];
    case "restored":
      return [
        text.restored(notice.games, notice.maps),
        ...(notice.unreadable > 0 ? [text.unreadable(notice.unreadable)] : []),
      ];
  }
}

/** A band above the screen. It takes room of its own, so it never covers the game. */
export function noticeBand(app: App) {
  const { notice, open, text } = app;
  if (!notice) return nothing;
  const [sentence, ...details] = noticeLines(app, notice);
  const isGood = notice.kind === "restored" && notice.unreadable === 0;
  return html`<div class="notice ${isGood ? "good" : ""}" role="alert">
    ${icon(isGood ? "check" : "warning")}
    <div class="words">
      <strong>${sentence}</strong>
      ${details.map((line) => html`<div>${line}</div>`)}
    </div>
    ${open?.trouble ? textButton("export", "download", text.export, () => open.download()) : nothing}
    ${iconButton("dismiss", "close", text.close, () => app.tell(null), "quiet")}
  </div>`;
}

export const noticeStyles = unsafeCSS(styles);

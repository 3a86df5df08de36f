import { css, html, nothing } from "lit";
import { icon } from "../art/index.ts";
import { errorLines } from "../editor/text/index.ts";
import { button, iconButton } from "../screens/controls.ts";
import { fields } from "../storage/notes.ts";
import type { App } from "./app.ts";
import type { BadAttribute } from "./attributes.ts";

export type Notice =
  | { kind: "error"; error: unknown }
  | { kind: "attributes"; bad: BadAttribute[] }
  | { kind: "storage-full" | "storage-refused" | "copied" };

function failureLines({ text, language }: App, error: unknown): string[] {
  const { code, src } = fields(error);
  if (code === "unreachable") return [text.unreachable(String(src))];
  if (code === "gone") return [text.gone];
  return errorLines(error, language);
}

/** A sentence, then any details. */
function noticeLines(app: App, notice: Notice): string[] {
  const { text } = app;
  switch (notice.kind) {
    case "error":
      return failureLines(app, notice.error);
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
  }
}

/** A band above the screen. It takes room of its own, so it never covers the game. */
export function noticeBand(app: App) {
  const { notice, open, text } = app;
  if (!notice) return nothing;
  const [sentence, ...details] = noticeLines(app, notice);
  return html`<div class="notice" role="alert">
    ${icon("warning")}
    <div class="words">
      <strong>${sentence}</strong>
      ${details.map((line) => html`<div>${line}</div>`)}
    </div>
    ${open?.trouble ? button("export", "download", text.export, () => open.download()) : nothing}
    ${iconButton("dismiss", "close", text.close, () => app.tell(null), "quiet")}
  </div>`;
}

export const noticeStyles = css`
  .notice {
    display: flex;
    flex: none;
    align-items: safe center;
    gap: 10px;
    max-height: 45%;
    padding: 4px 4px 4px 14px;
    overflow-y: auto;
    border-bottom: 3px solid var(--danger);
    background: var(--paper-light);
    font-size: 14px;
  }
  .notice > .art { color: var(--danger); }
  .notice .words { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .notice button { max-width: 34%; }
`;

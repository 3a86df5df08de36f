import { html, nothing } from "lit";
import { download } from "../../storage/files.ts";
import { textButton } from "../../ui/buttons.ts";
import { copyText } from "../../ui/clipboard.ts";
import { shareLink } from "../../ui/share-link.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import { shortened } from "../names.ts";
import { type EditorContext, note } from "./panels/parts.ts";

export type Sharing = { fragment: string; copied?: boolean };

const fileName = (name: string) =>
  `${
    shortened(name)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .toLowerCase() ?? "scenario"
  }.toml`;

export function exportButton({ state, words }: EditorContext, look = "") {
  const save = () => download(fileName(state.sketch.scenario.name), state.toml, "application/toml");
  return textButton("export", "download", words.screens.export, save, look);
}

export function shareSheet(
  context: EditorContext,
  { fragment, copied }: Sharing,
  set: (to: Sharing) => void,
): SheetContent {
  const { state, words } = context;
  const { name } = state.sketch.scenario;
  const { link, reach, note: warning } = shareLink(fragment, words);
  if (reach === "file") {
    const body = html`<div class="stack">${note(words.editor.noLinkFromFile)} ${exportButton(context, "primary")}</div>`;
    return { heading: words.editor.share, body };
  }
  const copy = async () => set({ fragment, copied: await copyText(link) });
  const send = () => navigator.share({ title: name, url: link }).catch(() => {});
  const body = html`<div class="stack">
    ${state.problems.length > 0 ? html`<p class="warning">${words.editor.sharingProblems}</p>` : nothing}
    ${warning ? html`<p class="warning" data-reach=${reach}>${warning}</p>` : nothing}
    ${note(words.editor.shareNote)}
    <input name="link" readonly aria-label=${words.editor.link} .value=${link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
    ${textButton("copy", copied ? "check" : "link", words.editor.copyLink, copy, "primary")}
    <p role="status" class="note">${copied === undefined ? nothing : copied ? words.editor.copied : words.editor.copyByHand}</p>
    ${"share" in navigator ? textButton("send", "arrow", words.editor.send, send) : nothing}
    ${exportButton(context)}
  </div>`;
  return { heading: words.editor.share, body };
}

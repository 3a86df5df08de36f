import { html, nothing } from "lit";
import { button } from "../screens/controls.ts";
import type { SheetContent } from "../screens/sheet.ts";
import { download } from "../storage/files.ts";
import { fragmentOf } from "./link.ts";
import { type Desk, note } from "./panels/parts.ts";

export type Sharing = { link: string; copied?: boolean };

export const linkTo = async (toml: string): Promise<string> =>
  `${location.href.split("#")[0]}${await fragmentOf(toml)}`;

const fileName = (name: string) =>
  `${
    name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .toLowerCase() ?? "scenario"
  }.toml`;

export function shareSheet(
  { bench, words }: Desk,
  { link, copied }: Sharing,
  set: (to: Sharing) => void,
): SheetContent {
  const { name } = bench.sketch.scenario;
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      set({ link, copied: true });
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      set({ link, copied: false });
    }
  }
  const send = () => navigator.share({ title: name, url: link }).catch(() => {});
  const save = () => download(fileName(name), bench.toml, "application/toml");
  const body = html`<div class="stack">
    ${bench.problems.length > 0 ? html`<p class="warning">${words.sharingProblems}</p>` : nothing}
    ${note(words.shareNote)}
    <input name="link" readonly aria-label=${words.link} .value=${link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
    ${button("copy", copied ? "check" : "link", words.copyLink, copy, "primary")}
    <p role="status" class="note">${copied === undefined ? nothing : copied ? words.copied : words.copyByHand}</p>
    ${"share" in navigator ? button("send", "arrow", words.send, send) : nothing}
    ${button("export", "download", words.screen.export, save)}
  </div>`;
  return { heading: words.share, body };
}

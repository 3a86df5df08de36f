import { html, LitElement, nothing, svg, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { encode } from "uqr";
import { invitationFragment } from "../../room/invitation.ts";
import type { Room } from "../../room/room.ts";
import type { Words } from "../../text/words.ts";
import { textButton } from "../../ui/buttons.ts";
import { copyText } from "../../ui/clipboard.ts";
import { define } from "../../ui/define.ts";
import { shareLink } from "../../ui/share-link.ts";
import { theme } from "../../ui/theme/index.ts";
import styles from "./invitation.css?inline";

/** Black on white whatever the theme, with the margin that scanners need. */
function qrCode(link: string) {
  const { data, size } = encode(link, { border: 3 });
  const modules = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return html`<svg aria-hidden="true" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
    ${svg`<rect width=${size} height=${size} fill="white" /><path d=${modules.join("")} fill="black" />`}
  </svg>`;
}

/** The link to a room, to scan or to send. */
export class InvitationCard extends LitElement {
  static override properties = { link: {}, words: { attribute: false }, note: {}, copied: { state: true } };
  declare link: string;
  declare words: Words;
  /** Who cannot open it. */
  declare note: string | undefined;
  declare copied: boolean | undefined;

  static override styles = [theme, unsafeCSS(styles)];

  async #copy(): Promise<void> {
    this.copied = await copyText(this.link);
    if (!this.copied) this.renderRoot.querySelector("input")?.select();
  }

  protected override render() {
    const { link, words, note, copied } = this;
    const { room: text, challenge } = words;
    const send = () => navigator.share({ url: link }).catch(() => {});
    // On the host's own device, following the link would leave the room.
    const stay = (event: Event) => {
      event.preventDefault();
      void this.#copy();
    };
    return html`<a data-invite href=${link} aria-label=${text.invitation} @click=${stay}>${guard([link], () => (link.startsWith("#") ? nothing : qrCode(link)))}</a>
      <p class="how">${text.scan}</p>
      <div class="link">
        <input readonly aria-label=${text.invitation} .value=${link} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
        ${textButton("copy", copied ? "check" : "cards", challenge.copy, () => this.#copy())}
        ${"share" in navigator ? textButton("send", "arrow", words.editor.send, send) : nothing}
      </div>
      <p role="status">${copied === undefined ? note : copied ? challenge.copied : challenge.copyByHand}</p>`;
  }
}

define("hexshore-invitation", InvitationCard);

export function invitationCard({ record }: Room, words: Words) {
  const { link, reach } = shareLink(invitationFragment(record.invitation), words, record.address);
  const note = reach === "anyone" ? undefined : words.room.reach[reach];
  return html`<hexshore-invitation data-reach=${reach} .link=${link} .words=${words} .note=${note}></hexshore-invitation>`;
}

import { html, nothing, unsafeCSS } from "lit";
import { type Board, challengeFragment } from "../../records/challenge-link.ts";
import type { Rival } from "../../records/game-record.ts";
import { outcomeOf, type Result } from "../../records/result.ts";
import type { Words } from "../../text/words.ts";
import { textButton } from "../../ui/buttons.ts";
import { copyText } from "../../ui/clipboard.ts";
import { segments } from "../../ui/controls.ts";
import { define } from "../../ui/define.ts";
import { shareLink } from "../../ui/share-link.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import { longDate, markNames, resultTitle } from "../logbook/wording.ts";
import { Screen, screenStyles } from "../screen.ts";
import type { Needs } from "../services/index.ts";
import styles from "./share.css?inline";

/** Someone whose result can be shared. `name` is empty if they gave none. */
export type Sharer = { seat: number; name: string; label: string };

function resultText(result: Result, rival: Rival, fragment: string, words: Words): string {
  const { link, reach } = shareLink(fragment, words);
  const { challenge, logbook } = words;
  const outcome = logbook.outcome(rival, result.seats.length);
  const marks = markNames(rival.marks, words).join(words.terms.comma);
  return [
    result.daily ? `Hexshore · ${challenge.daily} · ${longDate(result.daily, words)}` : "Hexshore",
    resultTitle(result, words),
    rival.name ? challenge.named(rival.name, outcome) : outcome,
    ...(marks ? [`(${marks})`] : []),
    reach === "file" ? challenge.beatFromFile : challenge.beat,
    link,
  ].join("\n");
}

/** A finished game's result as a few lines of text, with the link that challenges others to beat it. */
export class ShareResult extends Screen<"notices"> {
  static override properties = {
    result: { attribute: false },
    people: { attribute: false },
    board: { attribute: false },
    seat: { state: true },
    text: { state: true },
    copied: { state: true },
  };
  declare result: Result;
  declare people: Sharer[];
  declare board: (seat: number) => Board;
  /** Whose result it is. */
  declare seat: number;
  declare text: string | undefined;
  declare copied: boolean | undefined;

  static override styles = [screenStyles, unsafeCSS(styles)];

  /** The best placed first. */
  get #seats(): number[] {
    const { seats } = this.result;
    const place = (seat: number) => seats[seat]?.place ?? 0;
    return this.people.map(({ seat }) => seat).sort((a, b) => place(a) - place(b));
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#choose(this.#seats[0] ?? 0);
  }

  #choose(seat: number): void {
    const { services, result } = this;
    const own = result.seats[seat];
    if (!own) return;
    Object.assign(this, { seat, text: undefined, copied: undefined });
    const name = this.people.find((each) => each.seat === seat)?.name ?? "";
    const rival = { name, ...outcomeOf(result, own), marks: result.marks };
    void services.notices.attempt(() => {
      const fragment = challengeFragment({ ...this.board(seat), rival });
      this.text = resultText(result, rival, fragment, services.words);
    });
  }

  async #copy(text: string): Promise<void> {
    this.copied = await copyText(text);
    if (!this.copied) this.renderRoot.querySelector("textarea")?.select();
  }

  protected override render() {
    const { text, copied } = this;
    const { words } = this.services;
    const { challenge } = words;
    const whose = segments({
      name: "whose",
      legend: challenge.whose,
      values: this.#seats,
      chosen: this.seat,
      label: (seat) =>
        html`<bdi class="clipped">${this.people.find((each) => each.seat === seat)?.label}</bdi>`,
      choose: (seat) => this.#choose(seat),
    });
    const { reach, note } = shareLink("", words);
    const send = () => text && navigator.share({ text }).catch(() => {});
    return html`<div class="stack">
      ${this.#seats.length > 1 ? whose : nothing}
      <textarea name="result" readonly rows="7" aria-label=${challenge.resultText} .value=${text ?? ""}></textarea>
      ${note ? html`<p class="warning" data-reach=${reach}>${note}</p>` : nothing}
      <div class="ways">
        ${textButton("copy", copied ? "check" : "cards", challenge.copy, () => text && this.#copy(text), "primary")}
        ${"share" in navigator ? textButton("send", "arrow", words.editor.send, send) : nothing}
      </div>
      <p role="status" class="muted">${copied === undefined ? challenge.linkNote : copied ? challenge.copied : challenge.copyByHand}</p>
    </div>`;
  }
}

define("hexshore-share", ShareResult);

export const shareSheet = (
  services: Needs<"notices">,
  result: Result,
  people: Sharer[],
  board: ShareResult["board"],
): SheetContent => ({
  heading: services.words.challenge.shareResult,
  body: html`<hexshore-share .services=${services} .result=${result} .people=${people} .board=${board}></hexshore-share>`,
});

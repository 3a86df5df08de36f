import { html, nothing, unsafeCSS } from "lit";
import { type Board, challengeFragment } from "../../storage/challenge-link.ts";
import type { Rival } from "../../storage/game-notes.ts";
import type { Result } from "../../storage/logbook.ts";
import type { Words } from "../../text/words.ts";
import { textButton } from "../../ui/buttons.ts";
import { segments } from "../../ui/controls.ts";
import { define } from "../../ui/define.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import type { App } from "../app.ts";
import { isColorName, shownName } from "../logbook/names.ts";
import { outcomeOf } from "../logbook/results.ts";
import { longDate, markNames, resultTitle } from "../logbook/wording.ts";
import { Screen, screenStyles } from "../screen.ts";
import styles from "./share.css?inline";

/** The address of a file names this device's disk, so from one the link is only its end. */
const isFile = () => location.protocol === "file:";

function resultText(result: Result, rival: Rival, link: string, words: Words): string {
  const { challenge, logbook } = words;
  const outcome = logbook.outcome(rival, result.seats.length);
  const marks = markNames(rival.marks, words).join(words.terms.comma);
  return [
    result.daily ? `Hexshore · ${challenge.daily} · ${longDate(result.daily, words)}` : "Hexshore",
    resultTitle(result, words),
    rival.name ? challenge.named(rival.name, outcome) : outcome,
    ...(marks ? [`(${marks})`] : []),
    isFile() ? challenge.beatFromFile : challenge.beat,
    link,
  ].join("\n");
}

/** A finished game's result as a few lines of text, with the link that challenges others to beat it. */
export class ShareResult extends Screen {
  static override properties = {
    result: { attribute: false },
    board: { attribute: false },
    seat: { state: true },
    text: { state: true },
    copied: { state: true },
  };
  declare result: Result;
  declare board: (seat: number) => Board;
  /** Whose result it is. */
  declare seat: number;
  declare text: string | undefined;
  declare copied: boolean | undefined;

  static override styles = [screenStyles, unsafeCSS(styles)];

  /** The best placed first. */
  get #people(): number[] {
    const { seats } = this.result;
    const place = (seat: number) => seats[seat]?.place ?? 0;
    return [...seats.keys()].filter((seat) => seats[seat]?.person).sort((a, b) => place(a) - place(b));
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#choose(this.#people[0] ?? 0);
  }

  #choose(seat: number): void {
    const { app, result } = this;
    const own = result.seats[seat];
    if (!own?.person) return;
    Object.assign(this, { seat, text: undefined, copied: undefined });
    const name = isColorName(own.person) ? "" : own.person;
    const rival = { name, ...outcomeOf(result, own), marks: result.marks };
    void app.attempt(async () => {
      const fragment = await challengeFragment({ ...this.board(seat), rival });
      const link = isFile() ? fragment : `${location.href.split("#")[0]}${fragment}`;
      if (this.seat === seat) this.text = resultText(result, rival, link, app.words);
    });
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.copied = true;
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      this.renderRoot.querySelector("textarea")?.select();
      this.copied = false;
    }
  }

  protected override render() {
    const { text, copied, result } = this;
    const { words } = this.app;
    const { challenge } = words;
    const whose = segments({
      name: "whose",
      legend: challenge.whose,
      values: this.#people,
      chosen: this.seat,
      label: (seat) => html`<bdi class="clipped">${shownName(result.seats[seat]?.person ?? "", words)}</bdi>`,
      choose: (seat) => this.#choose(seat),
    });
    const send = () => text && navigator.share({ text }).catch(() => {});
    return html`<div class="stack">
      ${this.#people.length > 1 ? whose : nothing}
      <textarea name="result" readonly rows="7" aria-label=${challenge.resultText} .value=${text ?? ""}></textarea>
      <div class="ways">
        ${textButton("copy", copied ? "check" : "cards", challenge.copy, () => text && this.#copy(text), "primary")}
        ${"share" in navigator ? textButton("send", "arrow", words.editor.send, send) : nothing}
      </div>
      <p role="status" class="muted">${copied === undefined ? challenge.linkNote : copied ? challenge.copied : challenge.copyByHand}</p>
    </div>`;
  }
}

define("hexshore-share", ShareResult);

export const shareSheet = (app: App, result: Result, board: ShareResult["board"]): SheetContent => ({
  heading: app.words.challenge.shareResult,
  body: html`<hexshore-share .app=${app} .result=${result} .board=${board}></hexshore-share>`,
});

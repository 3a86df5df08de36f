import { html, nothing, unsafeCSS } from "lit";
import { icon, logo } from "../../art/index.ts";
import type { Level } from "../../engine/index.ts";
import { counting, gamesOf, headToHead, type Kind, ofKind } from "../../records/figures.ts";
import { ratingOf } from "../../records/rating.ts";
import { button, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { OnReturn } from "../../ui/on-return.ts";
import { OnePerFrame } from "../../ui/one-per-frame.ts";
import { sheet } from "../../ui/sheet.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { againstBots } from "../start/people.ts";
import { kindChoice, kindsAmong } from "./kinds.ts";
import styles from "./logbook.css?inline";
import { shownName } from "./names.ts";
import { bestSection, gamesSection, ratingSection, rivalsSection, totals } from "./page.ts";
import { resultStyles } from "./parts.ts";
import { type Asking, personSheet } from "./people-sheets.ts";

const GAMES_AT_A_TIME = 6;

/** The people who have played here, and a page for each. */
export class LogbookScreen extends Screen<"go" | "notices" | "preferences" | "library" | "logbook"> {
  static override properties = {
    chosen: { state: true },
    asking: { state: true },
    shown: { state: true },
    kind: { state: true },
  };
  declare chosen: string | undefined;
  declare asking: Asking | undefined;
  /** How many of the latest games are listed. */
  declare shown: number;
  /** Of the games that the page counts. */
  declare kind: Kind;

  static override styles = [screenStyles, resultStyles, unsafeCSS(styles)];

  readonly #pictures = new OnePerFrame(this);

  constructor() {
    super();
    this.shown = GAMES_AT_A_TIME;
    this.kind = "all";
    new OnReturn(this, () => this.services.library.catchUp());
  }

  protected override firstUpdated(): void {
    void this.services.library.catchUp();
  }

  readonly #turnTo = (name: string) => {
    this.chosen = name;
    this.shown = GAMES_AT_A_TIME;
  };

  /** A question stays with its person, though another tab reorders the people meanwhile. */
  #ask(name: string, asking: Asking | undefined): void {
    this.chosen = name;
    this.asking = asking;
  }

  /** A rating in one kind of game leads to a game of that kind. */
  #play(name: string, level: Level, kind: Kind): void {
    const { services } = this;
    services.preferences.choose(againstBots(services.preferences.settings, name, level));
    if (kind !== "all") services.preferences.choose({ expansions: kind === "plain" ? [] : [kind] });
    services.go.to({ name: "start" });
  }

  protected override render() {
    const { services, asking } = this;
    const { people } = services.logbook.book;
    const name = (people.find((person) => person.name === this.chosen) ?? people[0])?.name;
    const ask = (next: Asking | undefined) => this.#ask(name ?? "", next);
    const question =
      name !== undefined && name === this.chosen && asking
        ? personSheet({ services, name, ask, turnTo: this.#turnTo }, asking)
        : undefined;
    return html`${backdrop}<div class="page">
        ${this.titleBar(services.words.logbook.title, () => services.go.to({ name: "start" }))}
        ${name === undefined ? this.#empty() : [this.#people(name), this.#page(name)]}
      </div>
      ${sheet(question, services.text.close, () => ask(undefined))}`;
  }

  #empty() {
    const { logbook, words } = this.services;
    if (logbook.status === "unread") return nothing;
    const why = logbook.status === "read" ? words.logbook.empty : words.logbook.errors[logbook.status];
    return html`<div class="panel empty">${logo()}<p>${why}</p></div>`;
  }

  #people(chosen: string) {
    const { logbook, words } = this.services;
    const tabs = logbook.book.people.map(({ name }) =>
      button(
        { action: "person", value: name, pressed: name === chosen, press: () => this.#turnTo(name) },
        html`<bdi class="clipped">${shownName(name, words)}</bdi>`,
      ),
    );
    return tabs.length > 1
      ? html`<div class="people" role="group" aria-label=${words.logbook.people}>${tabs}</div>`
      : nothing;
  }

  #page(name: string) {
    const { services } = this;
    const { words } = services;
    const { book } = services.logbook;
    const text = words.logbook;
    const all = gamesOf(book, name);
    const kinds = kindsAmong(all, words);
    const kind = kinds.has(this.kind) ? this.kind : "all";
    const pick = (picked: Kind) => {
      this.kind = picked;
    };
    const listed = ofKind(all, kind);
    const games = counting(listed);
    const rating = ratingOf(games);
    const tool = (kind: "rename" | "merge" | "remove", picture: "edit" | "link" | "trash") =>
      textButton(kind, picture, text[kind], () => this.#ask(name, { kind }));
    const showMore = () => {
      this.shown += 2 * GAMES_AT_A_TIME;
    };
    return html`<div class="leaves">
      <div>
        <section class="panel person" aria-labelledby="person">
          <h3 id="person" aria-live="polite">${icon("person")}<bdi>${shownName(name, words)}</bdi></h3>
          ${kindChoice(kinds, kind, pick, words)} ${totals(games, rating, words)}
          <div class="tools">
            ${tool("rename", "edit")} ${book.people.length > 1 ? tool("merge", "link") : nothing} ${tool("remove", "trash")}
          </div>
        </section>
        ${ratingSection(rating, words, (level) => this.#play(name, level, kind))}
        ${rivalsSection(headToHead(book, games), words)}
      </div>
      ${
        listed.length > 0
          ? html`<div>${games.length > 0 ? bestSection(services, games, this.#pictures) : nothing} ${gamesSection(listed, this.shown, words, showMore)}</div>`
          : nothing
      }
    </div>`;
  }
}

define("hexshore-logbook", LogbookScreen);

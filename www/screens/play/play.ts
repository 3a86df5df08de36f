import { html, nothing, unsafeCSS } from "lit";
import type { Statistics } from "../../engine/index.ts";
import type { Result } from "../../records/result.ts";
import type { Replay } from "../../session/replay.ts";
import type { Session } from "../../session/session.ts";
import { downloadSave } from "../../storage/files.ts";
import { withGivenNames } from "../../text/given-names.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { question } from "../../ui/sheet.ts";
import { WayBack } from "../../ui/way-back.ts";
import { chartStyles, diceChart, storyCharts } from "../replay/charts.ts";
import { storyOf } from "../replay/story.ts";
import styles from "./play.css?inline";
import "../replay/replay.ts";
import "../../table/table.ts";
import { earned } from "../../records/medals.ts";
import { type SheetContent, sheet } from "../../ui/sheet.ts";
import { challengeVerdict, resultSheet, sameBoard } from "../challenge/ending.ts";
import { rulesSheet, rulesStyles } from "../rules/rules.ts";
import { Screen, screenStyles } from "../screen.ts";
import { settingsSheet } from "../settings.ts";
import { voyagesButton } from "../voyages/button.ts";

type SheetName = "menu" | "rules" | "dice" | "settings" | "again" | "abandon" | "share";

/** A game in progress: the table, and the menu round it. */
export class PlayScreen extends Screen<
  "go" | "notices" | "preferences" | "games" | "library" | "voyages" | "tab" | "page"
> {
  static override properties = {
    session: { attribute: false },
    sheet: { state: true },
    replaying: { state: true },
    leaving: { state: true },
  };
  declare session: Session;
  declare sheet: SheetName | undefined;
  declare replaying: boolean;
  /** A way out that waits for a yes, because the game is not saved. */
  declare leaving: (() => unknown) | undefined;

  static override styles = [screenStyles, rulesStyles, chartStyles, unsafeCSS(styles)];

  /** As they were when the dice sheet was opened. The bots wait while it is. */
  #statistics: Statistics | undefined;

  constructor() {
    super();
    new WayBack(this, () => this.#goTo("start"));
    new WayBack(this, () => (this.replaying ? () => this.#replay(false) : undefined));
  }

  #show(name: SheetName | undefined): void {
    if (name === "dice") this.#statistics = this.session.statistics();
    this.sheet = name;
    this.leaving = undefined;
  }

  async #leave(way: () => unknown): Promise<void> {
    await this.session.autosave.flush();
    if (this.session.trouble) this.leaving = way;
    else await this.services.notices.attempt(way);
  }

  #goTo(name: "start" | "voyages"): () => void {
    return () => this.#leave(() => this.services.go.to({ name }));
  }

  #replay(on: boolean): void {
    this.#show(undefined);
    this.replaying = on;
    this.services.tab.replayStep = 0;
    this.services.tab.replayTab = "replay";
    this.services.tab.place = { name: on ? "replay" : "play" };
  }

  /** The table shows first, since that is where a game that is not saved is warned of. */
  #playOn(step: number): void {
    this.#replay(false);
    void this.#leave(() => this.services.go.play(() => this.services.games.playOn(this.session, step)));
  }

  #abandon(): void {
    const { go, library } = this.services;
    go.to({ name: "start" });
    library.remove(this.session.record.id).catch(() => {});
  }

  protected override render() {
    const { services, session } = this;
    const { settings, seating } = services.preferences;
    const { record, result, replay } = session;
    if (this.replaying && replay) {
      return html`<hexshore-replay .services=${services} .game=${replay} .close=${() => this.#replay(false)}
        .playOn=${(step: number) => this.#playOn(step)}></hexshore-replay>`;
    }
    const { openHands, showNeeds, countCards } = record.aids;
    return html`<hexshore-table .connect=${session.connect} .words=${services.words} .seating=${seating} .frame=${services.page.frame}
        .people=${record.people} .openHands=${openHands} .showNeeds=${showNeeds} .countCards=${countCards}
        .pace=${settings.pace} .muteBotOffers=${settings.muteBotOffers} .production=${settings.production} .reactions=${settings.reactions}
        @table-edit-map=${() => services.go.rearrange()}
        @table-mute-offers=${({ detail }: CustomEvent<boolean>) => services.preferences.choose({ muteBotOffers: detail })}>
        <div slot="menu">${this.#menuButton()}</div>
        ${result && replay ? this.#ending(result, replay) : nothing}
      </hexshore-table>
      ${sheet(this.#sheet(), services.text.close, session.halted ? undefined : () => this.#show(undefined))}`;
  }

  #ending(result: Result, replay: Replay) {
    const { services, session } = this;
    const { words, text, page, voyages } = services;
    const port = result.scenario.id;
    // A game that came from a file already finished has added none.
    const medals = earned(result).filter((medal) => port && voyages.medalsAt(port).includes(medal));
    const mayShare = !page.hasFixedPlayers && result.seats.some(({ bot }) => !bot);
    return html`<div slot="story">${storyCharts(storyOf(replay), withGivenNames(session.view, words), words)}</div>
      <div slot="ending">${challengeVerdict(services, session, result)}<div class="ending">
        ${port ? voyagesButton(services, medals, this.#goTo("voyages")) : nothing}
        ${this.#againButton("primary")}
        ${mayShare ? textButton("share", "link", words.challenge.share, () => this.#show("share")) : nothing}
        ${textButton("replay", "chart", text.replay, () => this.#replay(true))}
        ${textButton("leave", "home", text.home, this.#goTo("start"))}
      </div></div>`;
  }

  protected override updated(): void {
    const { pace, muteBotOffers } = this.services.preferences.settings;
    const paused = Boolean(this.sheet ?? this.leaving ?? this.session.halted);
    this.session.configure({ pace, muteBotOffers, paused });
  }

  /** It goes on warning after the notice has been closed. */
  #menuButton() {
    const { text } = this.services;
    const press = () => this.#show("menu");
    return this.session.trouble
      ? iconButton("menu", "warning", text.menuUnsaved, press, "danger")
      : iconButton("menu", "menu", text.menu, press);
  }

  #again(): (() => unknown) | undefined {
    const { go, games } = this.services;
    const [board, rematch] = [sameBoard(this.session), games.rematch(this.session)];
    return board ? () => go.to(board()) : rematch && (() => go.play(rematch));
  }

  #playAgain(): void {
    const again = this.#again();
    if (again) void this.#leave(again);
  }

  #againButton(look = "") {
    const press = () => (this.session.view.phase === "over" ? this.#playAgain() : this.#show("again"));
    return this.#again() ? textButton("again", "again", this.services.text.again, press, look) : nothing;
  }

  #exportButton(look = "") {
    const { session, services } = this;
    const download = () => downloadSave(session.export(), session.view.scenario.id);
    return textButton("export", "download", services.text.export, download, look);
  }

  #sheet(): SheetContent | undefined {
    const { services, session, leaving } = this;
    const { text } = services;
    if (leaving) {
      const anyway = textButton(
        "leave-anyway",
        null,
        text.leaveAnyway,
        () => services.notices.attempt(leaving),
        "danger",
      );
      return question(text.leave, text.unsavedWarning, this.#exportButton("primary"), anyway);
    }
    if (session.halted === "deleted") {
      return question(
        text.deleted,
        text.deletedNote,
        textButton("restore", "play", text.restore, () => session.restore(), "primary"),
        textButton("leave", "home", text.home, this.#goTo("start")),
      );
    }
    if (session.halted) {
      const takeOver = () =>
        this.#leave(() => services.go.play(() => services.games.resume(session.record.id)));
      return question(
        text.elsewhere,
        text.elsewhereNote,
        textButton("take-over", "play", text.continueHere, takeOver, "primary"),
        textButton("leave", "home", text.home, this.#goTo("start")),
      );
    }
    switch (this.sheet) {
      case "menu":
        return { heading: text.menu, body: this.#menu() };
      case "rules":
        return rulesSheet(withGivenNames(session.view, services.words), session.dealtToml(), services.words);
      case "dice":
        return {
          heading: text.diceChart,
          body: this.#statistics && diceChart(this.#statistics, services.words),
        };
      case "settings":
        return settingsSheet(services, session);
      case "share":
        return session.result && resultSheet(services, session, session.result);
      case "again":
        return question(
          text.again,
          text.againQuestion,
          textButton("confirm-again", "again", text.again, () => this.#playAgain(), "primary"),
          textButton("cancel", null, text.cancel, () => this.#show("menu")),
        );
      case "abandon":
        return question(
          text.abandon,
          text.abandonWarning,
          textButton("confirm-abandon", "trash", text.abandon, () => this.#abandon(), "danger"),
          textButton("cancel", null, text.cancel, () => this.#show("menu")),
        );
      default:
        return undefined;
    }
  }

  #menu() {
    const { text } = this.services;
    const { result, trouble } = this.session;
    const over = result !== undefined;
    const warning = trouble === "storage-full" ? text.storageFull : text.storageRefused;
    return html`${trouble ? html`<p class="trouble">${warning}</p>` : nothing}<div class="menu">
      ${textButton("continue", "play", text.resume, () => this.#show(undefined), "primary")}
      ${textButton("rules", "book", text.rules, () => this.#show("rules"))}
      ${textButton("dice", "dice", text.diceChart, () => this.#show("dice"))}
      ${textButton("settings", "settings", text.settings, () => this.#show("settings"))}
      ${this.#exportButton()}
      ${textButton("leave", "home", over ? text.home : text.leave, this.#goTo("start"))}
      ${this.#againButton()}
      ${
        over
          ? textButton("replay", "chart", text.replay, () => this.#replay(true))
          : textButton("abandon", "flag", text.abandon, () => this.#show("abandon"))
      }
    </div>`;
  }
}

define("hexshore-play", PlayScreen);

import { html, nothing, unsafeCSS } from "lit";
import type { Statistics } from "../../engine/index.ts";
import { dealtToml } from "../../engine/index.ts";
import type { OpenGame } from "../../host/open-game.ts";
import { wasPlayedOn } from "../../storage/game-notes.ts";
import { withGivenNames } from "../../text/given-names.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { question } from "../../ui/sheet.ts";
import { UnloadGuard } from "../../ui/unload-guard.ts";
import { WayBack } from "../../ui/way-back.ts";
import { chartStyles, diceChart, storyCharts } from "../replay/charts.ts";
import { storyOf } from "../replay/story.ts";
import styles from "./play.css?inline";
import "../replay/replay.ts";
import "../../table/table.ts";
import { lineupOf } from "../../host/lineup.ts";
import { type SheetContent, sheet } from "../../ui/sheet.ts";
import { challengeVerdict, resultSheet, sameBoardAgain, shareButton } from "../challenge/ending.ts";
import { rearrange } from "../rearranging.ts";
import { rulesSheet, rulesStyles } from "../rules/rules.ts";
import { Screen, screenStyles } from "../screen.ts";
import { settingsSheet } from "../settings.ts";
import { voyagesButton } from "../voyages/button.ts";
import { earned } from "../voyages/medals.ts";

type SheetName = "menu" | "rules" | "dice" | "settings" | "again" | "abandon" | "share";

/** A game in progress: the table, and the menu round it. */
export class PlayScreen extends Screen {
  static override properties = {
    open: { attribute: false },
    sheet: { state: true },
    replaying: { state: true },
    leaving: { state: true },
  };
  declare open: OpenGame;
  declare sheet: SheetName | undefined;
  declare replaying: boolean;
  /** A way out that waits for a yes, because the game is not saved. */
  declare leaving: (() => unknown) | undefined;

  static override styles = [screenStyles, rulesStyles, chartStyles, unsafeCSS(styles)];

  /** As they were when the dice sheet was opened. The bots wait while it is. */
  #statistics: Statistics | undefined;

  constructor() {
    super();
    new UnloadGuard(this, () => this.open.trouble !== null && this.open.host.view.step > 0);
    new WayBack(this, () => this.#goTo("start"));
    new WayBack(this, () => (this.replaying ? () => this.#replay(false) : undefined));
  }

  #show(name: SheetName | undefined): void {
    if (name === "dice") this.#statistics = this.open.host.statistics();
    this.sheet = name;
    this.leaving = undefined;
  }

  async #leave(way: () => unknown): Promise<void> {
    await this.open.autosave.flush();
    if (this.open.trouble) this.leaving = way;
    else await this.app.attempt(way);
  }

  #goTo(name: "start" | "voyages"): () => void {
    return () => this.#leave(() => this.app.show({ name }));
  }

  #replay(on: boolean): void {
    this.#show(undefined);
    this.replaying = on;
    this.app.tab.replayStep = 0;
    this.app.tab.replayTab = "replay";
    this.app.tab.place = { name: on ? "replay" : "play" };
  }

  /** The table shows first, since that is where a game that is not saved is warned of. */
  #playOn(step: number): void {
    this.#replay(false);
    void this.#leave(() => this.app.playOn(this.open, step));
  }

  protected override render() {
    const { app, open } = this;
    const { settings, seating } = app.preferences;
    const content = this.#sheet();
    if (this.replaying) {
      return html`<hexshore-replay .app=${app} .host=${open.host} .close=${() => this.#replay(false)}
        .lineup=${lineupOf(open.host.view, open.autosave.stored)} .playOn=${(step: number) => this.#playOn(step)}></hexshore-replay>`;
    }
    const [{ view }, { connect }] = [open.host, open];
    const { stored } = open.autosave;
    const medals = () => (wasPlayedOn(stored.notes) ? [] : earned(view, lineupOf(view, stored)));
    return html`<hexshore-table .connect=${connect} .words=${app.words} .seating=${seating} .frame=${app.element}
        .openHands=${settings.openHands} .pace=${settings.pace} .muteBotOffers=${settings.muteBotOffers}
        .production=${settings.production} .reactions=${settings.reactions} .showNeeds=${settings.showNeeds}
        @table-edit-map=${() => rearrange(app, open)}
        @table-mute-offers=${({ detail }: CustomEvent<boolean>) => app.preferences.choose({ muteBotOffers: detail })}>
        <div slot="menu">${this.#menuButton()}</div>
        ${
          view.phase === "over"
            ? html`<div slot="story">${storyCharts(storyOf(open.host), withGivenNames(view, app.words), app.words)}</div>
              <div slot="ending">${challengeVerdict(app, open)}<div class="ending">
                ${view.scenario.id ? voyagesButton(app, medals(), this.#goTo("voyages")) : nothing}
                ${this.#againButton("primary")}
                ${shareButton(app, open, () => this.#show("share"))}
                ${textButton("replay", "chart", app.text.replay, () => this.#replay(true))}
                ${textButton("leave", "home", app.text.home, this.#goTo("start"))}
              </div></div>`
            : nothing
        }
      </hexshore-table>
      ${sheet(content, app.text.close, open.halted ? undefined : () => this.#show(undefined))}`;
  }

  protected override updated(): void {
    const { pace, muteBotOffers, openHands } = this.app.preferences.settings;
    const paused = Boolean(this.sheet ?? this.leaving ?? this.open.halted);
    this.open.host.configure({ pace, muteBotOffers, openHands, paused });
  }

  /** It goes on warning after the notice has been closed. */
  #menuButton() {
    const { text } = this.app;
    const press = () => this.#show("menu");
    return this.open.trouble
      ? iconButton("menu", "warning", text.menuUnsaved, press, "danger")
      : iconButton("menu", "menu", text.menu, press);
  }

  #again(): (() => void) | undefined {
    const { app, open } = this;
    const options = open.rematch();
    return sameBoardAgain(app, open) ?? (options ? () => app.start(options) : undefined);
  }

  #playAgain(): void {
    const again = this.#again();
    if (again) void this.#leave(again);
  }

  #againButton(look = "") {
    const press = () => (this.open.host.view.phase === "over" ? this.#playAgain() : this.#show("again"));
    return this.#again() ? textButton("again", "again", this.app.text.again, press, look) : nothing;
  }

  #exportButton(look = "") {
    return textButton("export", "download", this.app.text.export, () => this.open.download(), look);
  }

  #sheet(): SheetContent | undefined {
    const { app, open, leaving } = this;
    const { text } = app;
    if (leaving) {
      const anyway = textButton("leave-anyway", null, text.leaveAnyway, () => app.attempt(leaving), "danger");
      return question(text.leave, text.unsavedWarning, this.#exportButton("primary"), anyway);
    }
    if (open.halted === "deleted") {
      const restore = () => {
        open.restore();
        this.requestUpdate();
      };
      return question(
        text.deleted,
        text.deletedNote,
        textButton("restore", "play", text.restore, restore, "primary"),
        textButton("leave", "home", text.home, this.#goTo("start")),
      );
    }
    if (open.halted) {
      const takeOver = () => this.#leave(() => app.resume(open.autosave.stored.id));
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
        return rulesSheet(withGivenNames(open.host.view, app.words), dealtToml(open.host.save()), app.words);
      case "dice":
        return { heading: text.diceChart, body: this.#statistics && diceChart(this.#statistics, app.words) };
      case "settings":
        return settingsSheet(app);
      case "share":
        return resultSheet(app, open);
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
          textButton("confirm-abandon", "trash", text.abandon, () => app.abandon(), "danger"),
          textButton("cancel", null, text.cancel, () => this.#show("menu")),
        );
      default:
        return undefined;
    }
  }

  #menu() {
    const { text } = this.app;
    const { host, trouble } = this.open;
    const over = host.view.phase === "over";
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

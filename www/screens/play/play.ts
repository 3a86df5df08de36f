import { html, nothing, unsafeCSS } from "lit";
import type { Statistics } from "../../engine/index.ts";
import { dealtToml } from "../../engine/index.ts";
import type { OpenGame } from "../../host/open-game.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { chartStyles, diceChart } from "../replay/charts.ts";
import styles from "./play.css?inline";
import "../replay/replay.ts";
import "../../table/table.ts";
import { type SheetContent, sheet } from "../../ui/sheet.ts";
import { rulesSheet, rulesStyles } from "../rules/rules.ts";
import { Screen, screenStyles } from "../screen.ts";
import { settingsSheet } from "../settings.ts";
import { isOnVoyage } from "../voyages/routes.ts";

type SheetName = "menu" | "rules" | "dice" | "settings" | "abandon";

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
  }

  protected override render() {
    const { app, open } = this;
    const { settings, seating } = app.preferences;
    const content = this.#sheet();
    if (this.replaying) {
      return html`<hexshore-replay .app=${app} .host=${open.host} .close=${() => this.#replay(false)}></hexshore-replay>`;
    }
    const { view, connect } = open.host;
    return html`<hexshore-table .connect=${connect} .words=${app.words} .seating=${seating}
        .openHands=${settings.openHands} .pace=${settings.pace} .muteBotOffers=${settings.muteBotOffers}
        .production=${settings.production}
        @table-edit-map=${() => app.show({ name: "editor", toml: dealtToml(open.host.save()) })}
        @table-mute-offers=${({ detail }: CustomEvent<boolean>) => app.preferences.choose({ muteBotOffers: detail })}>
        <div slot="menu">${iconButton("menu", "menu", app.text.menu, () => this.#show("menu"))}</div>
        ${
          view.phase === "over"
            ? html`<div slot="ending" class="ending">
                ${isOnVoyage(view.scenario.id) ? textButton("voyages", "compass", app.text.sailOn, this.#goTo("voyages")) : nothing}
                ${this.#againButton("primary")}
                ${textButton("replay", "chart", app.text.replay, () => this.#replay(true))}
                ${textButton("leave", "home", app.text.home, this.#goTo("start"))}
              </div>`
            : nothing
        }
      </hexshore-table>
      ${sheet(content, app.text.close, open.elsewhere ? undefined : () => this.#show(undefined))}`;
  }

  protected override updated(): void {
    const { pace, muteBotOffers, openHands } = this.app.preferences.settings;
    const paused = Boolean(this.sheet ?? this.leaving ?? this.open.elsewhere);
    this.open.host.configure({ pace, muteBotOffers, openHands, paused });
  }

  #againButton(look = "") {
    const { app } = this;
    const options = this.open.rematch();
    return options
      ? textButton("again", "again", app.text.again, () => this.#leave(() => app.start(options)), look)
      : nothing;
  }

  #exportButton(look = "") {
    return textButton("export", "download", this.app.text.export, () => this.open.download(), look);
  }

  #question(heading: string, words: string, ...answers: unknown[]): SheetContent {
    return { heading, body: html`<div class="stack"><p>${words}</p>${answers}</div>` };
  }

  #sheet(): SheetContent | undefined {
    const { app, open, leaving } = this;
    const { text } = app;
    if (leaving) {
      const anyway = textButton("leave-anyway", null, text.leaveAnyway, () => app.attempt(leaving), "danger");
      return this.#question(text.leave, text.unsavedWarning, this.#exportButton("primary"), anyway);
    }
    if (open.elsewhere) {
      const takeOver = () => this.#leave(() => app.resume(open.autosave.stored.id));
      return this.#question(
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
        return rulesSheet(open.host.view, app.words);
      case "dice":
        return { heading: text.diceChart, body: this.#statistics && diceChart(this.#statistics, app.words) };
      case "settings":
        return settingsSheet(app);
      case "abandon":
        return this.#question(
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
    const over = this.open.host.view.phase === "over";
    return html`<div class="menu">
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

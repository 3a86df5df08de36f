import { css, html, nothing } from "lit";
import { define } from "../../define.ts";
import type { OpenGame } from "../../element/open-game.ts";
import { dealtToml, type GameEvent } from "../../engine.ts";
import { chartStyles, diceChart } from "../../replay/charts.ts";
import "../../replay/replay.ts";
import "../../table/table.ts";
import { button, iconButton } from "../controls.ts";
import { rulesSheet, rulesStyles } from "../rules/rules.ts";
import { Screen, screenStyles } from "../screen.ts";
import { settingsSheet } from "../settings.ts";
import { type SheetContent, sheet } from "../sheet.ts";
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

  static override styles = [
    screenStyles,
    rulesStyles,
    chartStyles,
    css`
      hexshore-table, hexshore-replay { position: absolute; inset: 0; }
      .menu { display: grid; grid-template-columns: 1fr 1fr; gap: 10px; }
      .menu button { justify-content: start; min-height: 52px; text-align: left; }
      .menu .primary, .menu > :last-child:nth-child(even) { grid-column: 1 / -1; justify-content: center; }
      .menu [data-action="abandon"] { color: var(--danger); }
      .ending { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; }
      .ending button { flex: 1 1 40%; }
    `,
  ];

  #show(name: SheetName | undefined): void {
    this.sheet = name;
    this.leaving = undefined;
  }

  async #leave(way: () => unknown): Promise<void> {
    await this.open.keeper.flush();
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

  #stepped({ detail: events }: CustomEvent<GameEvent[]>): void {
    this.app.stepped(this.open, events);
    if (events.some(({ type }) => type === "game-over")) this.requestUpdate();
  }

  protected override render() {
    const { app, open } = this;
    const { settings, seating } = app.preferences;
    const content = this.#sheet();
    if (this.replaying) {
      return html`<hexshore-replay .app=${app} .game=${open.game} .close=${() => this.#replay(false)}></hexshore-replay>`;
    }
    const view = open.game.view(null);
    return html`<hexshore-table .game=${open.game} .language=${app.language} .seating=${seating}
        .openHands=${settings.openHands} .pace=${settings.pace} .muteBotOffers=${settings.muteBotOffers}
        .production=${settings.production} .paused=${content !== undefined} @table-step=${this.#stepped}
        @table-rearrange=${() => app.show({ name: "editor", toml: dealtToml(open.game.save()) })}
        @table-mute-offers=${({ detail }: CustomEvent<boolean>) => app.preferences.choose({ muteBotOffers: detail })}>
        <div slot="menu">${iconButton("menu", "menu", app.text.menu, () => this.#show("menu"))}</div>
        ${
          view.phase === "over"
            ? html`<div slot="ending" class="ending">
                ${isOnVoyage(view.scenario.id) ? button("voyages", "compass", app.text.sailOn, this.#goTo("voyages")) : nothing}
                ${this.#againButton("primary")}
                ${button("replay", "chart", app.text.replay, () => this.#replay(true))}
                ${button("leave", "home", app.text.home, this.#goTo("start"))}
              </div>`
            : nothing
        }
      </hexshore-table>
      ${sheet(content, app.text.close, open.elsewhere ? undefined : () => this.#show(undefined))}`;
  }

  #againButton(look = "") {
    const { app } = this;
    const options = this.open.rematch();
    return options
      ? button("again", "again", app.text.again, () => this.#leave(() => app.start(options)), look)
      : nothing;
  }

  #exportButton(look = "") {
    return button("export", "download", this.app.text.export, () => this.open.download(), look);
  }

  #question(heading: string, words: string, ...answers: unknown[]): SheetContent {
    return { heading, body: html`<div class="stack"><p>${words}</p>${answers}</div>` };
  }

  #sheet(): SheetContent | undefined {
    const { app, open, leaving } = this;
    const { text } = app;
    if (leaving) {
      const anyway = button("leave-anyway", null, text.leaveAnyway, () => app.attempt(leaving), "danger");
      return this.#question(text.leave, text.unsavedWarning, this.#exportButton("primary"), anyway);
    }
    if (open.elsewhere) {
      const takeOver = () => this.#leave(() => app.resume(open.keeper.ticket.id));
      return this.#question(
        text.elsewhere,
        text.elsewhereNote,
        button("take-over", "play", text.continueHere, takeOver, "primary"),
        button("leave", "home", text.home, this.#goTo("start")),
      );
    }
    switch (this.sheet) {
      case "menu":
        return { heading: text.menu, body: this.#menu() };
      case "rules":
        return rulesSheet(open.game.view(null), app.language);
      case "dice":
        return { heading: text.diceChart, body: diceChart(open.game.statistics(), app.language) };
      case "settings":
        return settingsSheet(app);
      case "abandon":
        return this.#question(
          text.abandon,
          text.abandonWarning,
          button("confirm-abandon", "trash", text.abandon, () => app.abandon(), "danger"),
          button("cancel", null, text.cancel, () => this.#show("menu")),
        );
      default:
        return undefined;
    }
  }

  #menu() {
    const { text } = this.app;
    const over = this.open.game.view(null).phase === "over";
    return html`<div class="menu">
      ${button("continue", "play", text.resume, () => this.#show(undefined), "primary")}
      ${button("rules", "book", text.rules, () => this.#show("rules"))}
      ${button("dice", "dice", text.diceChart, () => this.#show("dice"))}
      ${button("settings", "settings", text.settings, () => this.#show("settings"))}
      ${this.#exportButton()}
      ${button("leave", "home", over ? text.home : text.leave, this.#goTo("start"))}
      ${this.#againButton()}
      ${
        over
          ? button("replay", "chart", text.replay, () => this.#replay(true))
          : button("abandon", "flag", text.abandon, () => this.#show("abandon"))
      }
    </div>`;
  }
}

define("hexshore-play", PlayScreen);

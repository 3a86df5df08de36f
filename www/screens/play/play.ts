import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Seat, Statistics } from "../../engine/index.ts";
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
import { devicesSheet, hostNews } from "../room/devices-sheet.ts";
import { awaySeats, roomBand, roomStyles } from "../room/parts.ts";
import { rulesSheet, rulesStyles } from "../rules/rules.ts";
import { Screen, screenStyles } from "../screen.ts";
import { settingsSheet } from "../settings.ts";
import { voyagesButton } from "../voyages/button.ts";

type SheetName =
  | "menu"
  | "rules"
  | "dice"
  | "settings"
  | "again"
  | "abandon"
  | "share"
  | "devices"
  | { claim: Seat | "all" };

/** A game in progress: the table, and the menu round it. */
export class PlayScreen extends Screen<
  "go" | "notices" | "preferences" | "games" | "library" | "voyages" | "tab" | "page" | "hosting" | "visiting"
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

  static override styles = [screenStyles, rulesStyles, chartStyles, roomStyles, unsafeCSS(styles)];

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
    const { go, library, hosting } = this.services;
    hosting.end();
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
    const { room } = services.hosting;
    const away = room ? awaySeats(room.viewFor(null)) : [];
    const isBoard = room?.record.options.evening === "together" && record.guests.length > 0;
    return html`<div class="hall">${this.#news()}<hexshore-table .showing=${isBoard ? "board" : "table"} .away=${guard([away.join()], () => away)}
        .connect=${session.connect} .words=${services.words} .seating=${seating} .frame=${services.page.frame}
        .people=${record.people} .openHands=${openHands} .showNeeds=${showNeeds} .countCards=${countCards}
        .pace=${settings.pace} .muteBotOffers=${settings.muteBotOffers && !session.holdsGuestsHands} .production=${settings.production} .reactions=${settings.reactions}
        @table-edit-map=${() => services.go.rearrange()}
        @table-mute-offers=${({ detail }: CustomEvent<boolean>) => services.preferences.choose({ muteBotOffers: detail })}>
        <div slot="menu">${this.#menuButton()}</div>
        ${result && replay ? this.#ending(result, replay) : nothing}
      </hexshore-table></div>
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
      <div slot="ending">${challengeVerdict(services, session, result)}${services.visiting.visit?.status === "present" ? html`<p class="challenge-verdict">${words.room.awaitRematch}</p>` : nothing}<div class="ending">
        ${port ? voyagesButton(services, medals, this.#goTo("voyages")) : nothing}
        ${this.#againButton("primary")}
        ${mayShare ? textButton("share", "link", words.challenge.share, () => this.#show("share")) : nothing}
        ${textButton("replay", "chart", text.replay, () => this.#replay(true))}
        ${textButton("leave", "home", text.home, this.#goTo("start"))}
      </div></div>`;
  }

  protected override updated(): void {
    const { pace, muteBotOffers } = this.services.preferences.settings;
    const { halted, holdsGuestsHands: isShared } = this.session;
    // What one device does with its menus and its settings must not hold up the others, or answer for them.
    const paused = Boolean(halted ?? (!isShared && (this.sheet ?? this.leaving)));
    this.session.configure({ pace, muteBotOffers: muteBotOffers && !isShared, paused });
  }

  #news() {
    const { hosting, words } = this.services;
    if (hosting.room || !this.session.holdsGuestsHands || this.session.halted)
      return hostNews(this.sheet === "devices" ? undefined : hosting.room, words);
    const here = textButton("close-room", null, words.room.playHere, () => this.#show({ claim: "all" }));
    return roomBand({ kind: "no-room", text: words.room.noRoom, buttons: [this.#inviteButton(), here] });
  }

  #inviteButton() {
    const { hosting, notices, words } = this.services;
    const invite = async () => {
      const isOpen =
        hosting.room !== undefined || (await notices.attempt(() => hosting.openFor(this.session)));
      this.#show(isOpen ? "devices" : undefined);
    };
    return textButton("invite", "devices", hosting.room ? words.room.devices : words.room.invite, invite);
  }

  #claimSheet(seat: Seat | "all"): SheetContent {
    const { hosting, words, text } = this.services;
    const claim = () => {
      const { room } = hosting;
      const seats = seat === "all" ? this.session.record.guests : [seat];
      for (const each of seats) room?.give(each, null);
      if (seat === "all") {
        hosting.end();
        this.session.unshare();
      }
      this.#show(undefined);
    };
    const heading = seat === "all" ? words.room.closeRoom : words.room.playHere;
    const name = seat === "all" ? "" : (withGivenNames(this.session.view, words).players[seat]?.name ?? "");
    return question(
      heading,
      seat === "all" ? words.room.closeRoomWarning : words.room.playHereWarning(name),
      textButton("confirm-play-here", null, heading, claim, "primary"),
      textButton("cancel", null, text.cancel, () => this.#show(undefined)),
    );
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
    const { go, games, visiting } = this.services;
    if (visiting.visit) return undefined;
    const [board, rematch] = [sameBoard(this.session), games.rematch(this.session)];
    return board ? () => go.to(board()) : rematch && (() => go.playInRoom(rematch));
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
    if (session.holdsGuestsHands) return nothing;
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
    if (typeof this.sheet === "object") return this.#claimSheet(this.sheet.claim);
    const { room } = services.hosting;
    switch (this.sheet) {
      case "devices":
        return room && devicesSheet(room, services.words, (claim) => this.#show({ claim }));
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
      ${over ? nothing : this.#inviteButton()}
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

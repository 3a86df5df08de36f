import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { logo } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import type { Invitation } from "../../room/invitation.ts";
import type { RoomView } from "../../room/messages.ts";
import { isBlocked } from "../../room/relay.ts";
import type { Visit } from "../../room/visit.ts";
import "../../table/table.ts";
import { withGivenNames } from "../../text/given-names.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { question, type SheetContent, sheet } from "../../ui/sheet.ts";
import { wakeSound } from "../../ui/sound.ts";
import { WayBack } from "../../ui/way-back.ts";
import { rulesSheet, rulesStyles } from "../rules/rules.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { settingsSheet } from "../settings.ts";
import { Attention } from "./attention.ts";
import styles from "./guest.css?inline";
import {
  awaySeats,
  expansionLines,
  optionsLine,
  roomBand,
  roomStyles,
  roomTitle,
  seatList,
  seatNames,
  watchersLine,
} from "./parts.ts";

type SheetName = "menu" | "rules" | "settings" | "give-up";

/** All that a guest sees of a room: the way in, the wait, and the game. */
export class GuestScreen extends Screen<"go" | "preferences" | "visiting" | "page"> {
  static override properties = { invitation: { attribute: false }, sheet: { state: true } };
  declare invitation: Invitation;
  declare sheet: SheetName | undefined;

  static override styles = [screenStyles, roomStyles, rulesStyles, unsafeCSS(styles)];

  constructor() {
    super();
    // Back is easy to press by mistake, so it only opens the menu, which has the ways out.
    new WayBack(this, () =>
      this.#visit?.connect && !this.#visit.ending ? () => this.#show("menu") : () => this.#leave(),
    );
    new Attention(this, () => (this.#visit?.isWanted ? this.services.words.room.yourMove : undefined));
  }

  get #visit(): Visit | undefined {
    return this.services?.visiting.visit;
  }

  #show(name: SheetName | undefined): void {
    if (name === "rules") this.#visit?.fetchMap();
    this.sheet = name;
  }

  /** In a game the seat waits, unless it is given up. */
  #leave(forGood = !this.#visit?.room?.game): void {
    if (forGood && !this.#visit?.ending && this.#visit?.room) this.services.visiting.leave();
    this.services.go.to({ name: "start" });
  }

  protected override render() {
    const visit = this.#visit;
    if (visit?.room && visit.connect && !visit.ending) return this.#game(visit, visit.room);
    return html`${backdrop}<div class="page">
      ${this.titleBar(this.services.words.room.title, () => this.#leave())}
      ${!visit ? this.#form() : visit.ending ? this.#ended(visit) : this.#waiting(visit)}
    </div>`;
  }

  #form() {
    const { preferences, visiting, words } = this.services;
    if (isBlocked(this.invitation.relay))
      return html`<div class="panel welcome">${logo()}<p role="alert">${words.room.errors["relay-blocked"]}</p></div>`;
    const { challenger, crew } = preferences.settings;
    const join = (event: SubmitEvent) => {
      event.preventDefault();
      const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
      // The tap that lets this page chime later.
      wakeSound();
      preferences.choose({ challenger: name });
      visiting.join(this.invitation, name);
    };
    return html`<form class="panel welcome" @submit=${join}>
      ${logo()}<h3>${words.room.invited}</h3>
      <label class="name">${words.challenge.yourName}
        <input name="name" required pattern=".*\\S.*" maxlength=${limits.nameCharacters} autocomplete="nickname" spellcheck="false"
          enterkeyhint="go" value=${challenger ?? crew.find(({ bot }) => !bot)?.name ?? ""} />
      </label>
      <button class="primary" data-action="join">${words.room.join}</button>
    </form>`;
  }

  #ended({ ending }: Visit) {
    const { words, text, visiting } = this.services;
    const again = textButton(
      "retry",
      "again",
      ending === "elsewhere" ? text.continueHere : text.retry,
      () => visiting.rejoin(this.invitation),
      "primary",
    );
    return html`<div class="panel welcome" data-ending=${ending}>
      ${logo()}<p role="alert">${ending && words.room.endings[ending]}</p>
      ${ending === "closed" || ending === "removed" ? nothing : again}
      ${textButton("leave", "home", words.room.leave, () => this.#leave())}
    </div>`;
  }

  #waiting({ room, status }: Visit) {
    const { words } = this.services;
    const text = words.room;
    const line =
      status !== "present"
        ? this.#trouble(status, room)
        : room?.seat === null
          ? text.tableIsFull
          : text.seated;
    return html`<div class="panel welcome" data-status=${status}>
      ${room ? html`<h3>${roomTitle(room, words)}</h3>${expansionLines(room, words)}` : logo()}
      <p role="status" class=${status === "present" || status === "joining" ? "" : "trouble"}>${line}</p>
      ${room ? html`<div>${seatList(room, words, { isHost: false })}${watchersLine(room, words)}</div>${optionsLine(room.options, words)}` : nothing}
    </div>`;
  }

  #trouble(status: Visit["status"], room: RoomView | undefined): string {
    const text = this.services.words.room;
    if (status === "no-relay") return text.noRelay;
    return status !== "no-host" ? text.joining : room ? text.hostIsAway : text.noAnswer;
  }

  #news(visit: Visit, room: RoomView) {
    const { words } = this.services;
    const [{ status }, text] = [visit, words.room];
    if (status !== "present") {
      const menu = iconButton("menu", "menu", words.screens.menu, () => this.#show("menu"));
      return roomBand({ kind: status, text: this.#trouble(status, room), buttons: menu });
    }
    if (room.game?.isOver) return roomBand();
    if (room.seat === null) {
      const sit = textButton("take-seat", "person", text.takeSeat, () => this.#show("menu"));
      return room.asked === null
        ? roomBand({ kind: "watching", text: text.youWatch, buttons: sit })
        : roomBand({ kind: "asked", text: text.youAsked(seatNames(room, words)[room.asked] ?? "") });
    }
    const back = textButton(
      "take-back",
      "person",
      text.takeBack,
      () => visit.wish({ type: "take-back" }),
      "primary",
    );
    return roomBand(
      room.seats[room.seat]?.bot ? { kind: "stand-in", text: text.botPlaysForYou, buttons: back } : undefined,
    );
  }

  #game(visit: Visit, room: RoomView) {
    const { words, text, preferences, page } = this.services;
    const { settings } = preferences;
    const { evening, openHands, showNeeds, countCards } = room.options;
    const people = [...room.seats.keys()].filter((seat) => room.seats[seat]?.guest || !room.seats[seat]?.bot);
    const away = awaySeats(room);
    // A move that nobody can hear must not be made days later.
    return html`<div class="hall">
        ${this.#news(visit, room)}
        <hexshore-table ?inert=${visit.status !== "present"} .connect=${visit.connect} .words=${words} .frame=${page.frame}
          .showing=${evening === "together" && room.seat !== null ? "hand" : "table"} .mayEditMap=${false}
          .people=${guard([people.join()], () => people)} .away=${guard([away.join()], () => away)}
          .openHands=${openHands} .showNeeds=${showNeeds} .countCards=${countCards}
          .pace=${settings.pace} .production=${settings.production} .reactions=${settings.reactions}>
          <div slot="menu">${visit.status === "present" ? iconButton("menu", "menu", text.menu, () => this.#show("menu")) : nothing}</div>
        </hexshore-table>
      </div>
      ${sheet(this.#sheet(visit, room), text.close, () => this.#show(undefined))}`;
  }

  #sheet(visit: Visit, room: RoomView): SheetContent | undefined {
    const { words, text } = this.services;
    switch (this.sheet) {
      case "menu":
        return { heading: roomTitle(room, words), body: this.#menu(visit, room) };
      case "rules":
        return visit.view && visit.map
          ? rulesSheet(withGivenNames(visit.view, words), visit.map, words)
          : { heading: text.rules, body: html`<p role="status">${words.room.joining}</p>` };
      case "settings":
        return settingsSheet(this.services, "guest");
      case "give-up":
        return question(
          words.room.giveUp,
          words.room.giveUpWarning,
          textButton("confirm-give-up", "flag", words.room.giveUp, () => this.#leave(true), "danger"),
          textButton("cancel", null, text.cancel, () => this.#show("menu")),
        );
      default:
        return undefined;
    }
  }

  #menu(visit: Visit, room: RoomView) {
    const { words, text } = this.services;
    const tools = (seat: Seat) => {
      const ask = () => {
        visit.wish({ type: "sit", seat });
        this.#show(undefined);
      };
      const { guest, away } = room.seats[seat] ?? {};
      return room.seat === null && (away || !guest)
        ? textButton("ask-seat", null, words.room.askSeat, ask)
        : nothing;
    };
    return html`<div class="stack">
      <div>${seatList(room, words, { isHost: false, tools })}${watchersLine(room, words)}${optionsLine(room.options, words)}</div>
      <div class="menu">
        ${textButton("continue", "play", text.resume, () => this.#show(undefined), "primary")}
        ${textButton("rules", "book", text.rules, () => this.#show("rules"))}
        ${textButton("settings", "settings", text.settings, () => this.#show("settings"))}
        ${textButton("leave", "home", text.leave, () => this.#leave(room.seat === null))}
        ${room.seat === null ? nothing : textButton("give-up", "flag", words.room.giveUp, () => this.#show("give-up"))}
      </div>
    </div>`;
  }
}

define("hexshore-guest", GuestScreen);

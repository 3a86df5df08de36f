import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import type { Options, Seat } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import { levels } from "../../engine/players.ts";
import type { Room } from "../../room/room.ts";
import { withoutGuest } from "../../room/seating.ts";
import type { RoomSeat } from "../../room/stored.ts";
import { oneOf } from "../../storage/web-storage.ts";
import { givenName } from "../../text/given-names.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { toggle } from "../../ui/controls.ts";
import { define } from "../../ui/define.ts";
import { wakeSound } from "../../ui/sound.ts";
import { expandedPreview } from "../catalog.ts";
import { clockChoice } from "../clock.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { gameOptions } from "../start/choices.ts";
import { withCrew } from "../start/presets.ts";
import { namesakes, seated } from "../start/seats.ts";
import { eveningChoice, rightSwitches, watcherRows } from "./devices-sheet.ts";
import { invitationCard } from "./invitation.ts";
import styles from "./lobby.css?inline";
import { roomStyles, roomTitle, seatList, seatNames } from "./parts.ts";

const entered = (event: Event) => (event.target as HTMLInputElement | HTMLSelectElement).value;

/** Where the guests gather before a game. */
export class LobbyScreen extends Screen<"go" | "preferences" | "games" | "logbook"> {
  static override properties = { room: { attribute: false } };
  declare room: Room;

  static override styles = [screenStyles, roomStyles, unsafeCSS(styles)];

  get #seats(): RoomSeat[] {
    return this.room.record.seats;
  }

  #change(seat: Seat, change: Partial<RoomSeat>): void {
    this.room.change({ seats: this.#seats.map((each, at) => (at === seat ? { ...each, ...change } : each)) });
  }

  #withBots(count: number): RoomSeat[] {
    const crew = seated({ ...this.services.preferences.settings, crew: this.#seats }, count);
    return crew.map((member) => ({ guest: null, ...member }));
  }

  #start(): void {
    // A board makes the sounds for the whole room, and may never be touched again.
    wakeSound();
    const { go, games, logbook, preferences, words } = this.services;
    const { lobby, options: agreed } = this.room.record;
    if (!lobby || namesakes(this.#seats, words).length > 0) return;
    const scenario = lobby.scenario as Options["scenario"];
    void go.playInRoom(() => {
      const { settings } = preferences;
      // It is the game that the guests were shown, whatever has been chosen since.
      const { expansions = [] } = this.room.record.scenario;
      const map = expandedPreview({
        scenario,
        players: this.#seats.length,
        edition: settings.edition,
        expansions,
      });
      const crew = this.#withBots(map.players.length);
      const first = crew.findIndex(({ color }) => color === settings.crew[settings.first ?? -1]?.color);
      const chosen = { ...settings, ...withCrew(settings, crew), first: first < 0 ? null : first };
      const session = games.begin(gameOptions(chosen, words, scenario, map, lobby.seed), agreed);
      logbook.meet(session.view.players);
      return session;
    });
  }

  protected override render() {
    const { room, services } = this;
    const { words, text, go } = services;
    const { options, lobby } = room.record;
    const view = room.viewFor(null);
    const agree = (change: Partial<typeof options>) => room.change({ options: { ...options, ...change } });
    // Who takes which seat depends on the evening.
    const choose = (evening: typeof options.evening) =>
      room.change({
        options: { ...options, evening },
        seats: room.record.guests.reduce((seats, { key }) => withoutGuest(seats, key), this.#seats),
      });
    const hasRoom = this.#seats.length < Math.max(...(lobby?.served ?? []));
    const add = () => hasRoom && room.change({ seats: this.#withBots(this.#seats.length + 1) });
    return html`${backdrop}<div class="page">
      ${this.titleBar(roomTitle(view, words), () => go.to({ name: "start" }))}
      <section class="panel invitation" aria-label=${words.room.invitation}>
        ${invitationCard(room, words)}
        <p role="alert" class="trouble">${room.relay === "down" ? words.room.noRelay : nothing}</p>
      </section>
      <section class="panel company" aria-label=${text.crew}><div class="stack">
        ${eveningChoice(options.evening, choose, words)}
        <div aria-live="polite">
          ${seatList(view, words, { isHost: true, name: (seat) => this.#nameField(seat), tools: (seat) => this.#tools(seat) })}
          ${watcherRows(room, words)}
        </div>
        ${namesakes(this.#seats, words).length > 0 ? html`<p class="trouble" role="alert">${text.sharedName}</p>` : nothing}
        ${hasRoom ? textButton("add-player", "plus", text.addPlayer, add, "quiet") : nothing}
      </div></section>
      <section class="panel agreements" aria-label=${text.options}>
        <div class="switches">
          ${rightSwitches(room, words)}
          ${(["openHands", "countCards"] as const).map((name) => toggle(name, text[name], options[name], (on) => agree({ [name]: on })))}
        </div>
        ${clockChoice(options.clock, (clock) => agree({ clock }), words)}
      </section>
      <div class="launch">${textButton("start", "anchor", text.start, () => this.#start(), "primary")}</div>
    </div>`;
  }

  /** Only a person at this device is named here. */
  #nameField(seat: Seat) {
    const [own, { text, words }] = [this.#seats[seat], this.services];
    if (!own || own.guest || own.bot) return undefined;
    return html`<input name="name" aria-label=${text.playerName(seat + 1)} placeholder=${givenName(own, words)} autocomplete="off"
      spellcheck="false" maxlength=${limits.nameCharacters} .value=${live(own.name)}
      @input=${(event: Event) => this.#change(seat, { name: entered(event) })} />`;
  }

  #tools(seat: Seat) {
    const { room, services } = this;
    const [own, { text, words }] = [this.#seats[seat], services];
    const label = text.removePlayer(seatNames(room.viewFor(null), words)[seat] ?? "");
    if (!own) return nothing;
    const { guest } = own;
    if (guest) return iconButton("remove-guest", "close", label, () => room.remove(guest), "quiet");
    const mayGo = this.#seats.length > Math.min(...(room.record.lobby?.served ?? []));
    const choose = (event: Event) => {
      const bot = oneOf(levels, entered(event)) ?? null;
      this.#change(seat, bot ? { bot } : { bot, captain: undefined });
    };
    return html`<select name="kind" aria-label=${text.playerKind(seat + 1)} @change=${choose}>
        ${(["human", ...levels] as const).map((kind) => html`<option value=${kind} .selected=${live(kind === (own.bot ?? "human"))}>${text.kinds[kind]}</option>`)}
      </select>
      ${mayGo ? iconButton("remove-player", "close", label, () => room.change({ seats: this.#seats.filter((each) => each !== own) }), "quiet") : nothing}`;
  }
}

define("hexshore-lobby", LobbyScreen);

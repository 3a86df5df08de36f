import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import { emblem, markerIcon } from "../../art/index.ts";
import { portrait } from "../../art/portraits.ts";
import type { PlayerView, TableView } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import { playerAt } from "../../engine/players.ts";
import type { Board, Challenge } from "../../records/challenge-link.ts";
import { today } from "../../records/daily.ts";
import { dateOf, type Rival } from "../../records/game-record.ts";
import type { Entry } from "../../records/game-store.ts";
import { isSameName, presentName } from "../../records/people.ts";
import { OWNER, outcomeOf, type Result, typedName } from "../../records/result.ts";
import { seatAt, viewOfBoard } from "../../session/boards.ts";
import { withGivenNames } from "../../text/given-names.ts";
import { textButton } from "../../ui/buttons.ts";
import { toggle } from "../../ui/controls.ts";
import { define } from "../../ui/define.ts";
import { OnReturn } from "../../ui/on-return.ts";
import { sheet } from "../../ui/sheet.ts";
import { expansionsIn, gameName, scenarioBlurb } from "../catalog.ts";
import { isTyped, shownName } from "../logbook/names.ts";
import { markTags, placeBadge, resultStyles } from "../logbook/parts.ts";
import { absentPeople, peoplePicker, pickerStyles } from "../logbook/picker.ts";
import { longDate } from "../logbook/wording.ts";
import { boardPicture } from "../map.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import styles from "./challenge.css?inline";
import { shareSheet } from "./share.ts";

const MOST_PICKS = 6;

/** A game that is set out already, and waits for a name: today's board, or that of a challenge. */
export class ChallengeScreen extends Screen<
  "go" | "notices" | "preferences" | "games" | "library" | "logbook" | "page"
> {
  static override properties = {
    challenge: { attribute: false },
    name: { state: true },
    botsStandIn: { state: true },
    stored: { state: true },
    sharing: { state: true },
  };
  /** Without one, it is the daily board. */
  declare challenge: Challenge | undefined;
  declare name: string;
  /** Whether bots play the seats that other people had. */
  declare botsStandIn: boolean;
  declare stored: Entry[] | undefined;
  declare sharing: Result | undefined;

  static override styles = [screenStyles, resultStyles, pickerStyles, unsafeCSS(styles)];

  #board: Board = { daily: today() };
  #opening: TableView | undefined;

  constructor() {
    super();
    new OnReturn(this, () => this.#refresh());
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { challenger, crew } = this.services.preferences.settings;
    this.name = challenger ?? crew.find(({ bot }) => !bot)?.name ?? "";
    void this.#refresh();
  }

  /** The day may have turned, and another tab may have played. */
  async #refresh(): Promise<void> {
    this.#board = this.challenge ?? { daily: today() };
    this.#opening = undefined;
    this.requestUpdate();
    await this.services.library.catchUp();
    this.stored = await this.services.library.list().catch(() => []);
  }

  get #date(): string | undefined {
    return "daily" in this.#board ? this.#board.daily : undefined;
  }

  get #results(): Result[] {
    const { results } = this.services.logbook.book;
    return results.filter(
      ({ daily, seats }) => daily && daily === this.#date && seats.some(({ person }) => person !== null),
    );
  }

  /** Everyone as they will sit down. Whoever played in the challenger's game too is now in the challenger's seat. */
  #players(view: TableView): PlayerView[] {
    const [own, name] = [seatAt(this.#board), this.name.trim()];
    return view.players.map((player, seat) => {
      const unnamed = this.services.words.terms.color[player.color];
      if (seat === own) return { ...player, name: name || unnamed };
      return {
        ...player,
        name: !player.bot && isSameName(player.name, name) ? unnamed : player.name,
        bot: player.bot ?? (this.botsStandIn ? "normal" : null),
      };
    });
  }

  #isNameShared(players: PlayerView[]): boolean {
    return players.filter(({ name }) => isSameName(name, this.name)).length > 1;
  }

  #start(players: PlayerView[]): void {
    if (this.#isNameShared(players)) {
      this.renderRoot.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    const { go, games, logbook, preferences } = this.services;
    const isRepeat = this.#results.some(({ seats }) =>
      seats.some(({ person }) => this.#isOwn(person, players)),
    );
    void go.play(() => {
      const session = games.onBoard(this.#board, players, this.challenge?.rival, isRepeat);
      preferences.choose({ challenger: this.name.trim() });
      logbook.meet(players);
      return session;
    });
  }

  /** Whether a name in a game is that of whoever is about to sit down. */
  #isOwn(name: string | null, players: PlayerView[]): boolean {
    const { book } = this.services.logbook;
    const own = typedName(playerAt({ players }, seatAt(this.#board))) || OWNER;
    return name !== null && isSameName(presentName(book, name), presentName(book, own));
  }

  protected override render() {
    const { services, challenge, sharing } = this;
    const { words, text } = services;
    const date = this.#date;
    this.#opening ??= viewOfBoard(this.#board);
    const view = withGivenNames(this.#opening, words);
    const players = this.#players(view);
    const shared = sharing && this.#shareSheet(sharing);
    return html`${backdrop}<div class="page">
        ${this.titleBar(challenge ? words.challenge.title : words.challenge.daily, () => services.go.to({ name: "start" }))}
        <div class="panel picture">${boardPicture(this.#opening)}</div>
        <section class="panel about" aria-labelledby="scenario">
          <header>
            ${date ? html`<time class="muted" datetime=${date}>${longDate(date, words)}</time>` : nothing}
            <h3 id="scenario">${gameName(view.scenario, words)}</h3>
            <p class="goal">${markerIcon("point")} ${words.rules.goal(playerAt(view, seatAt(this.#board)).target)}</p>
          </header>
          ${challenge ? this.#rival(challenge.rival, players.length) : nothing}
          ${this.#results.map((result) => this.#result(result))}
          ${this.#crew(view, players)}
          <p class="muted blurb">${challenge ? words.challenge.challengeNote : words.challenge.dailyNote}</p>
          <p class="muted blurb">${scenarioBlurb(view.scenario, words)}</p>
          ${expansionsIn(view.scenario).map((each) => html`<p class="muted blurb">${each.text(words).summary}</p>`)}
        </section>
        <div class="launch">${this.#launch(players)}</div>
      </div>
      ${sheet(shared, text.close, () => this.#share(undefined))}`;
  }

  #shareSheet(result: Result) {
    const people = result.seats.flatMap(({ person }, seat) =>
      person === null
        ? []
        : { seat, name: isTyped(person) ? person : "", label: shownName(person, this.services.words) },
    );
    return shareSheet(this.services, result, people, () => ({ daily: result.daily ?? "" }));
  }

  #share(result: Result | undefined): void {
    this.sharing = result;
  }

  #rival(rival: Rival, seats: number) {
    const { words } = this.services;
    return html`<div class="result rival">
      ${placeBadge(rival.place)}
      <div>
        <b>${words.challenge.toBeat(rival.name)}</b>
        <p>${words.logbook.outcome(rival, seats)}</p>
        ${markTags(rival.marks, words)}
      </div>
    </div>`;
  }

  #result(result: Result) {
    const { words } = this.services;
    const own = result.seats.find(({ person }) => person !== null);
    if (!own || own.person === null) return nothing;
    return html`<div class="result own">
      ${placeBadge(own.place)}
      <div>
        <b><bdi>${shownName(own.person, words)}</bdi></b>
        <p>${words.logbook.outcome(outcomeOf(result, own), result.seats.length)}</p>
        ${markTags(result.marks, words)}
      </div>
      ${textButton("share", null, words.challenge.share, () => this.#share(result))}
    </div>`;
  }

  /** In the order of play. */
  #crew(view: TableView, players: PlayerView[]) {
    const { services } = this;
    const { words, text } = services;
    const own = seatAt(this.#board);
    const isShared = this.#isNameShared(players);
    const rename = (name: string) => {
      this.name = name;
    };
    const rows = players.map(
      ({ name, color, bot, captain }, seat) => html`<li data-color=${color} data-seat=${seat}>
        ${emblem(color)}
        ${
          seat === own
            ? html`<input name="name" aria-label=${words.challenge.yourName} placeholder=${words.challenge.yourName}
                maxlength=${limits.nameCharacters} autocomplete="off" spellcheck="false" .value=${live(this.name)}
                aria-invalid=${isShared} @input=${({ target }: Event) => rename((target as HTMLInputElement).value)} />`
            : html`<bdi class="clipped">${name}</bdi>`
        }
        ${bot && captain ? portrait(captain) : nothing}
        <small>${seat === own ? words.challenge.you : text.kinds[bot ?? "human"]}</small>
      </li>`,
    );
    const hasOtherPeople = view.players.some(({ bot }, seat) => !bot && seat !== own);
    const standIn = (on: boolean) => {
      this.botsStandIn = on;
    };
    return html`<ol class="crew" aria-label=${text.crew}>${rows.slice(view.first)}${rows.slice(0, view.first)}</ol>
      ${isShared ? html`<p class="trouble" role="alert">${text.sharedName}</p>` : nothing}
      ${peoplePicker(services, absentPeople(services, [this.name]).slice(0, MOST_PICKS), rename)}
      ${hasOtherPeople ? toggle("stand-ins", words.challenge.standIns, this.botsStandIn ?? false, standIn) : nothing}`;
  }

  /** A game that this person has begun on the day's board is carried on, so that nobody starts it twice by mistake. */
  #launch(players: PlayerView[]) {
    const { services, stored } = this;
    if (!stored) return nothing;
    const seat = seatAt(this.#board);
    const begun = stored.find(({ over, record, players: seated }) => {
      const player = seated[seat];
      return (
        !over &&
        this.#date &&
        dateOf(record) === this.#date &&
        player &&
        this.#isOwn(typedName(player), players)
      );
    });
    if (!begun)
      return textButton("start", "anchor", services.text.start, () => this.#start(players), "primary");
    const [date, rival] = [this.#date, this.challenge?.rival];
    const carryOn = async () => {
      const session = await services.games.resume(begun.record.id);
      if (rival) session.note((record) => ({ ...record, origin: { kind: "challenge", date, seat, rival } }));
      services.preferences.choose({ challenger: this.name.trim() });
      return session;
    };
    return textButton("resume", "play", services.text.resume, () => services.go.play(carryOn), "primary");
  }
}

define("hexshore-challenge", ChallengeScreen);

import { html, nothing, unsafeCSS } from "lit";
import { icon, logo, markerIcon, reducedMotion, vars } from "../../art/index.ts";
import { type Expansion, scenarioToml, type TableView } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import { type Preview, scenarioIds } from "../../engine/previews.ts";
import { expansionHooks } from "../../mechanics/index.ts";
import type { Entry } from "../../records/game-store.ts";
import { viewOfDeal } from "../../session/reading.ts";
import { USUAL_SEATS } from "../../storage/settings.ts";
import { iconButton, stepButton, textButton, toolButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { OnePerFrame } from "../../ui/one-per-frame.ts";
import { type SheetContent, sheet } from "../../ui/sheet.ts";
import {
  expandedPreview,
  expansionNames,
  expansionsIn,
  gameName,
  type Listing,
  playerCounts,
  scenarioBlurb,
  scenarioName,
} from "../catalog.ts";
import { expansionStyles, expansionSwitch } from "../expansion-switch.ts";
import { pickerStyles } from "../logbook/picker.ts";
import { logbookWays } from "../logbook/ways.ts";
import { boardPicture, mapPicture } from "../map.ts";
import { mapCaption, mapTitle } from "../map-names.ts";
import { shortened } from "../names.ts";
import { rulesSheet, rulesStyles } from "../rules/rules.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { settingsSheet } from "../settings.ts";
import { type AcceptUpdate, updateReady } from "../update.ts";
import { captainStyles, captainsSheet } from "./captains.ts";
import { gameOptions } from "./choices.ts";
import { crewList, crewStyles } from "./crew.ts";
import { dealt, NextDeal } from "./deal.ts";
import { presetGoal, tableGoal } from "./goals.ts";
import layout from "./layout.css?inline";
import { optionStyles, optionsBar, optionsSheet } from "./options.ts";
import { whoSheet } from "./people.ts";
import { removalSheet } from "./removal.ts";
import { namesakes, seated } from "./seats.ts";
import styles from "./start.css?inline";

/** Held here, not by each screen, so that a promise that never settles keeps no screen alive. */
let acceptUpdate: AcceptUpdate | undefined;
const onShow = new Set<StartScreen>();
void updateReady.then((accept) => {
  acceptUpdate = accept;
  for (const screen of onShow) screen.requestUpdate();
});

const fileOf = (scenario: Listing["scenario"], { players }: Preview): string =>
  typeof scenario === "string" ? scenarioToml(scenario, players.length) : scenario.toml;

/** Kept maps go on in further rows. */
const MOST_COLUMNS = 7;
const HERO_MARGIN = 8;
const ALARM_MS = 1200;

/** The first screen: choose a scenario and a crew, and set sail. */
export class StartScreen extends Screen<
  | "go"
  | "preferences"
  | "gallery"
  | "games"
  | "library"
  | "logbook"
  | "voyages"
  | "page"
  | "tab"
  | "notices"
  | "hosting"
  | "visiting"
> {
  static override properties = { sheet: { state: true }, unfinished: { state: true } };
  declare sheet:
    | "options"
    | "settings"
    | "rules"
    | "remove"
    | { captainOf: number }
    | { personOf: number }
    | undefined;
  declare unfinished: Entry | undefined;

  static override styles = [
    screenStyles,
    crewStyles,
    captainStyles,
    pickerStyles,
    optionStyles,
    expansionStyles,
    rulesStyles,
    unsafeCSS(styles),
    unsafeCSS(layout),
  ];

  readonly #pictures = new OnePerFrame(this);
  readonly #deal = new NextDeal();

  override connectedCallback(): void {
    super.connectedCallback();
    onShow.add(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    onShow.delete(this);
  }

  protected override async firstUpdated(): Promise<void> {
    const games = await this.services.library.list().catch(() => []);
    this.unfinished = games.find(({ over }) => !over);
  }

  #preview({ scenario, kept }: Listing, expansions = this.services.preferences.settings.expansions): Preview {
    const { edition, crew } = this.services.preferences.settings;
    const players = crew.length;
    try {
      return expandedPreview({ scenario, players, edition, expansions });
    } catch (error) {
      if (!kept) throw error;
      // A stored map that no longer reads must not take the screen with it. Set sail says what is wrong.
      return expandedPreview({ scenario: "base", players, edition, expansions });
    }
  }

  #choose(listing: Listing | undefined): void {
    if (!listing) return;
    // The editor's scenario is gone after a reload, so it is not remembered.
    const remember = listing.key === "custom" ? "impose" : "choose";
    this.services.preferences[remember]({ scenario: listing.key, target: null });
  }

  protected override render() {
    const { services } = this;
    const all = services.gallery.listings();
    const index = Math.max(
      0,
      all.findIndex(({ key }) => key === services.preferences.settings.scenario),
    );
    const chosen = all[index];
    if (!chosen) return nothing;
    const view = this.#preview(chosen);
    const start = () => this.#start(chosen, view);
    return html`${backdrop}<div class="page">
        ${this.#masthead()}
        ${this.#company(chosen, view)}
        ${this.#expansions(view)}
        ${this.#hero(chosen, view, (by) => this.#choose(all.at((index + by) % all.length)))}
        <div class="launch">${this.#course(chosen, view)}${this.#resumeButton()} ${textButton("invite", "devices", services.words.room.invite, () => this.#invite(chosen, view))} ${textButton("start", "anchor", services.text.start, start, "primary")}</div>
        <fieldset class="gallery" ${vars({ "--columns": Math.min(Math.ceil(all.length / 2), MOST_COLUMNS) })}>
          <legend class="visually-hidden">${services.text.scenarios}</legend>
          ${all.map((listing, order) => this.#card(listing, order, listing === chosen))}
        </fieldset>
      </div>
      ${sheet(this.#sheet(chosen, view), services.text.close, () => this.#open(undefined))}`;
  }

  #options({ scenario }: Pick<Listing, "scenario">, view: Preview) {
    return gameOptions(
      this.services.preferences.settings,
      this.services.words,
      scenario,
      view,
      this.#deal.seed(this.services.page.seed),
    );
  }

  #start(listing: Listing, view: Preview): void {
    const { services } = this;
    if (view.obstacle) {
      this.#showObstacle();
      return;
    }
    if (namesakes(seated(services.preferences.settings, view.players.length), services.words).length === 0) {
      void services.go.play(() => {
        const session = services.games.begin(this.#options(listing, view), services.preferences.settings);
        services.logbook.meet(session.view.players);
        return session;
      });
      return;
    }
    this.renderRoot.querySelector<HTMLElement>(".crew [aria-invalid=true]")?.focus();
    this.renderRoot.querySelector("#shared-name")?.scrollIntoView({ block: "nearest" });
  }

  /** No game starts without the expansion that was asked for. The switch says why, and is the way out. */
  #showObstacle(): void {
    this.#scrollTo(".expansions");
    const panel = this.renderRoot.querySelector(".expansions");
    panel?.querySelector("input")?.focus({ preventScroll: true });
    panel?.animate({ outline: ["4px solid var(--danger)", "4px solid transparent"] }, ALARM_MS);
  }

  #expansions({ obstacle }: Preview) {
    const { preferences, go, text, words } = this.services;
    const choose = (expansions: Expansion[]) => preferences.choose({ expansions });
    const choice = { chosen: preferences.settings.expansions, choose, obstacle };
    return html`<div class="panel expansions">${expansionHooks.map((hooks) => {
      const { summary, learn } = hooks.text(words);
      const press = () => go.to({ name: "lesson", expansion: hooks.id });
      return [
        expansionSwitch(hooks, choice, summary, words),
        toolButton({ action: "learn-expansion", label: learn, press }, "hint", text.lesson),
      ];
    })}</div>`;
  }

  #invite({ scenario }: Listing, view: Preview): void {
    if (view.obstacle) {
      this.#showObstacle();
      return;
    }
    const { go, notices, hosting, preferences, page } = this.services;
    const { settings, usualEvening: evening } = preferences;
    const { openHands, showNeeds, countCards, clock } = settings;
    const { id, name, expansions } = view.scenario;
    void notices.attempt(async () => {
      await hosting.openLobby({
        options: { evening, undo: true, hints: false, openHands, showNeeds, countCards, clock },
        scenario: { id, name: shortened(name), expansions },
        seats: seated(settings, view.players.length).map((member) => ({ ...member, guest: null })),
        lobby: { scenario, served: playerCounts(scenario), seed: this.#deal.seed(page.seed) },
      });
      go.to({ name: "lobby" });
    });
  }

  #company({ scenario }: Listing, view: Preview) {
    const { services } = this;
    const served = view.scenario.id ? limits.playerCounts : playerCounts(scenario);
    const seats = {
      count: view.players.length,
      served,
      goal: tableGoal(view, services.preferences.settings),
      reach: view.scenario,
      pickCaptain: (captainOf: number) => this.#open({ captainOf }),
      pickPerson: (personOf: number) => this.#open({ personOf }),
    };
    return html`<section class="panel company ${seats.count > USUAL_SEATS ? "crowded" : ""}" aria-label=${services.text.crew}>
      ${crewList(services, seats)} ${optionsBar(services, view, served, () => this.#open("options"))}
    </section>`;
  }

  /** The map that Set sail would play. A tap on it shuffles it, if it can be shuffled. */
  #map(scenario: Listing["scenario"], view: Preview) {
    const { text, preferences } = this.services;
    const { layouts } = view.scenario;
    const options = this.#options({ scenario }, view);
    const isShuffled = options.layout === "variable";
    // The first deal is slow, so a printed map is shown undealt until the gallery's built-in maps are drawn.
    const isDealt = this.#pictures.reached(isShuffled ? 0 : scenarioIds.length + 1);
    const shown = (isDealt && this.#deal.view(options)) || (this.#pictures.reached(0) && view);
    const shuffle = () => {
      this.#deal.shuffle();
      preferences.choose({ layout: "variable" });
    };
    const restore = () => {
      this.renderRoot.querySelector<HTMLElement>(".shuffle")?.focus();
      preferences.choose({ layout: "printed" });
    };
    return html`${boardPicture(shown)}
      ${
        layouts.includes("variable")
          ? html`<button class="shuffle" data-action="shuffle" @click=${shuffle}><span>${icon("shuffle")}${text.shuffle}</span></button>`
          : nothing
      }
      ${isShuffled && layouts.includes("printed") ? iconButton("printed", "undo", text.layouts.printed, restore) : nothing}`;
  }

  #open(sheet: StartScreen["sheet"]): void {
    this.sheet = sheet;
  }

  #sheet({ scenario, kept }: Listing, view: Preview): SheetContent | undefined {
    if (this.sheet === "remove")
      return kept && removalSheet(this.services, kept, () => this.#open(undefined));
    if (this.sheet === "settings") return settingsSheet(this.services);
    if (typeof this.sheet === "object" && "personOf" in this.sheet) {
      return whoSheet(this.services, view.players.length, this.sheet.personOf, () => this.#open(undefined));
    }
    if (typeof this.sheet === "object") {
      return captainsSheet(this.services, view.players.length, this.sheet.captainOf, () =>
        this.#open(undefined),
      );
    }
    if (this.sheet === "options")
      return optionsSheet(this.services, view, this.#opening(scenario, view), fileOf(scenario, view));
    return (
      this.sheet && rulesSheet(this.#opening(scenario, view), fileOf(scenario, view), this.services.words)
    );
  }

  /** The game that Set sail would begin, or a plain one if the engine would refuse that. */
  #opening(scenario: Listing["scenario"], view: Preview): TableView {
    const options = this.#options({ scenario }, view);
    const plain = {
      players: view.players.length,
      edition: options.edition,
      expansions: options.expansions,
      seed: 1,
    };
    return dealt(options) ?? viewOfDeal({ scenario: view.scenario.id ?? scenario, ...plain });
  }

  #masthead() {
    const { services } = this;
    const { text } = services;
    const update = () => {
      services.tab.game = false;
      acceptUpdate?.();
    };
    return html`<div class="masthead">
      <div class="brand">${logo()}<div><h1 lang="en">Hexshore</h1><p>${text.tagline}</p></div></div>
      <div class="ways">
        ${textButton("learn", "hint", text.learn, () => services.go.to({ name: "lesson" }), "on-night")}
        ${textButton("voyages", "compass", text.voyages, () => services.go.to({ name: "voyages" }), "on-night")}
        ${logbookWays(services)}
        ${textButton("saves", "folder", text.saved, () => services.go.to({ name: "saves" }), "on-night")}
        ${textButton("editor", "edit", text.editor, () => services.go.to({ name: "editor" }), "on-night")}
      </div>
      ${iconButton("settings", "settings", text.settings, () => this.#open("settings"), "on-night")}
      ${
        acceptUpdate
          ? html`<div class="update" role="status">
              ${text.updateReady} ${textButton("update", "again", text.update, update)}
            </div>`
          : nothing
      }
    </div>`;
  }

  #hero({ scenario, kept }: Listing, view: Preview, turn: (by: number) => void) {
    const { services } = this;
    const { text, words } = services;
    const rules = words.rules;
    const target = tableGoal(view, services.preferences.settings);
    const edit = () => services.go.to({ name: "editor", toml: fileOf(scenario, view) });
    return html`<section class="panel hero" aria-labelledby="chosen">
      <div class="picture">
        ${this.#map(scenario, view)}
      </div>
      <div class="about">
        <div class="story" tabindex="0" role="group" aria-labelledby="chosen">
          <h2 id="chosen" aria-live="polite">${this.#title({ kept }, view)}</h2>
          <p class="goal">${markerIcon("point")} ${rules.goal(target)}</p>
          ${kept ? textButton("remove-map", "trash", text.removeMap, () => this.#open("remove")) : nothing}
          <p class="blurb">${scenarioBlurb(view.scenario, words)}</p>
        </div>
        <div class="more">
          ${stepButton("previous", "back", text.previous, () => turn(-1))}
          ${textButton("rules", "book", text.rules, () => this.#open("rules"))}
          ${iconButton("edit", "edit", text.edit, edit)}
          ${stepButton("next", "next", text.next, () => turn(1))}
        </div>
      </div>
    </section>`;
  }

  #title({ kept }: Pick<Listing, "kept">, view: Preview): string {
    const { words } = this.services;
    return kept ? mapTitle(kept, words) : scenarioName(view.scenario, words);
  }

  /** What Set sail will start, for a screen on which that lies out of sight. It leads to the other scenarios. */
  #course(listing: Listing, view: Preview) {
    const { text, words, preferences } = this.services;
    const terms = view.obstacle
      ? this.#unsuited()
      : [text.points(tableGoal(view, preferences.settings)), ...expansionNames(view.scenario, words)].join(
          " · ",
        );
    const browse = () => {
      this.#scrollTo(".gallery");
      this.renderRoot.querySelector<HTMLElement>(".card :checked")?.focus({ preventScroll: true });
    };
    return html`<button class="course" data-action="scenarios" @click=${browse}>
      ${mapPicture(this.#pictures.reached(1) && view)}
      <span class="clipped">${this.#title(listing, view)}<small class="clipped ${view.obstacle ? "refused" : ""}">${terms}</small></span>
      <small>${text.scenarios}</small>${icon("next")}
    </button>`;
  }

  /** `scrollIntoView` would move a host page too. */
  #scrollTo(selector: string, furthest = Number.POSITIVE_INFINITY): void {
    const top = (this.renderRoot.querySelector<HTMLElement>(selector)?.offsetTop ?? 0) - HERO_MARGIN;
    this.renderRoot
      .querySelector(".page")
      ?.scrollTo({ top: Math.min(top, furthest), behavior: reducedMotion() ? "auto" : "smooth" });
  }

  #resumeButton() {
    const { services, unfinished } = this;
    const invitation = services.visiting.latest;
    if (invitation && !unfinished)
      return textButton("rejoin", null, services.words.room.rejoin, () =>
        services.go.to({ name: "guest", invitation }),
      );
    if (!unfinished) return nothing;
    return html`<button data-action="resume" @click=${() => services.go.play(() => services.games.resume(unfinished.record.id))}>
      <span class="clipped">${services.text.resume}<small class="clipped">${gameName(unfinished.scenario, services.words)}</small></span>
    </button>`;
  }

  /** Says in a few words that a map is not for the chosen expansion. */
  #unsuited(): string {
    const { preferences, words } = this.services;
    return expansionsIn(preferences.settings)[0]?.text(words).unsuited ?? "";
  }

  #seatsBadge(served: number[]) {
    const label = this.services.text.seatsOnly(served);
    return html`<span class="seats" role="img" aria-label=${label} title=${label}>${icon("person")}${served.join("·")}</span>`;
  }

  #card(listing: Listing, order: number, chosen: boolean) {
    const { words, preferences, voyages, text } = this.services;
    const { key, scenario, kept } = listing;
    const builtIn = typeof scenario === "string" ? scenario : null;
    const view = this.#pictures.reached(order + 1) && this.#preview(listing);
    const name = kept
      ? mapCaption(kept, words)
      : scenarioName(view ? view.scenario : { id: builtIn, name: "" }, words);
    const isUnsuited = view !== false && view.obstacle !== undefined;
    const goal = view && !isUnsuited && presetGoal(view, preferences.settings.preset);
    const isUnfit = view && view.players.length !== preferences.settings.crew.length;
    const won = builtIn && voyages.progress[builtIn] === "won";
    const pick = () => {
      this.#choose(listing);
      // On a phone the list lies below the description.
      this.#scrollTo(isUnsuited ? ".expansions" : ".hero", this.renderRoot.querySelector(".page")?.scrollTop);
    };
    return html`<label class="card ${isUnsuited ? "unsuited" : ""}">
      <input type="radio" name="scenario" value=${kept ? "custom" : key} .checked=${chosen} @change=${pick} />
      ${mapPicture(view && this.#preview(listing, []))}
      <span class="name">${name}</span>
      ${goal ? html`<span class="target" title=${text.points(goal)}>${markerIcon("point")}${goal}</span>` : nothing}
      ${isUnsuited ? html`<span class="target" role="img" aria-label=${this.#unsuited()} title=${this.#unsuited()}>${icon("warning")}</span>` : nothing}
      ${isUnfit ? this.#seatsBadge(playerCounts(scenario)) : nothing}
      ${won ? html`<span class="won" role="img" aria-label=${text.marks.won}>${icon("trophy")}</span>` : nothing}
    </label>`;
  }
}

define("hexshore-start", StartScreen);

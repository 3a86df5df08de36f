import { html, LitElement, nothing, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { App } from "../app/app.ts";
import { screenOf } from "../app/screens.ts";
import { logo } from "../art/index.ts";
import type { GameEvent } from "../engine/index.ts";
import { loadEngine, traps } from "../engine/load.ts";
import { textButton } from "../ui/buttons.ts";
import { PageZoom } from "../ui/page-zoom.ts";
import { Presses } from "../ui/presses.ts";
import { theme } from "../ui/theme/index.ts";
import { UnloadGuard } from "../ui/unload-guard.ts";
import { WayBack } from "../ui/way-back.ts";
import {
  gameAttributes,
  languageAttribute,
  paceAttribute,
  readAttributes,
  relayAttribute,
} from "./attributes.ts";
import { embeddingOf } from "./embedding.ts";
import styles from "./game-element.css?inline";
import { followLink } from "./link.ts";
import { noticeBand, noticeStyles } from "./notices.ts";
import { Recovery } from "./recovery.ts";
import { startUp } from "./start-up.ts";
import { storageKeyOf } from "./storage-key.ts";

/** A start-up from cache is over sooner than this, and drawing a logo meanwhile would only delay it. */
const SLOW_START_MS = 700;

/** The whole game as one element. docs/embedding.md describes its attributes, methods and events. */
export class HexshoreGame extends LitElement {
  static override styles = [theme, unsafeCSS(styles), noticeStyles];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this class when its own list is read.
    return [...super.observedAttributes, ...gameAttributes, "storage-key", "lang", "pace", "relay"];
  }

  #app: App | undefined;
  /** The latest start-up. An earlier one that is still under way gives up. */
  #booting: Promise<void> | undefined;
  #ready = false;
  #slow = false;
  #shown: App["screen"] | undefined;
  readonly #recovery = new Recovery();
  /** The engine's traps that this element has dealt with, or that came before it. */
  #trapsSeen = traps.count;

  constructor() {
    super();
    new Presses(this);
    new PageZoom(this);
    new UnloadGuard(this, () => this.#app?.isAtRisk ?? false);
    // A game and the editor have ways of their own, which ask before anything is lost.
    new WayBack(this, () =>
      ["voyages", "saves", "lesson", "logbook", "daily", "challenge", "lobby"].includes(
        this.#app?.screen.name ?? "",
      )
        ? () => this.#app?.to({ name: "start" })
        : undefined,
    );
  }

  /** The game on the table as text. Null if there is none, or if it would give away a guest's hand. */
  save(): string | null {
    const session = this.#app?.session;
    return session && !session.holdsGuestsHands ? session.save() : null;
  }

  /** Opens a saved game. A refused one rejects with the engine's error, and changes nothing. */
  async load(text: string): Promise<void> {
    if (!this.#ready) {
      await loadEngine();
      if (!this.#booting || this.#app?.screen.name === "no-engine") this.#boot();
      while (!this.#ready) {
        await this.#booting;
        if (this.#app?.screen.name === "no-engine") throw new Error("The engine could not start.");
      }
    }
    const app = this.#app;
    try {
      await app?.enter(() => app.services.games.fromFile(text));
    } catch (error) {
      app?.services.notices.tell({ kind: "error", error });
      throw error;
    }
    await this.#painted();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#linkPasted);
    traps.news.addEventListener("trap", this.#recover);
    this.#recover();
    if (this.#booting) this.#app?.setConnected(true);
    // A moment later, so that the script which added the element can finish setting it up.
    else queueMicrotask(() => this.#booting ?? this.#boot());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#linkPasted);
    traps.news.removeEventListener("trap", this.#recover);
    this.#app?.setConnected(false);
  }

  override attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after || !this.#booting) return;
    if (name === "lang")
      this.#app?.services.preferences.impose({ language: languageAttribute(this) ?? null });
    else if (name === "pace")
      this.#app?.services.preferences.impose({ pace: paceAttribute(this) ?? "normal" });
    else if (name === "relay") this.#nameRelay();
    else this.#boot(name === "storage-key");
  }

  /** A game or a draft that is not saved is never pushed aside by a link. */
  readonly #linkPasted = async () => {
    await this.#booting;
    const app = this.#app;
    const unsaved = app?.session?.trouble || this.renderRoot.querySelector("hexshore-editor")?.unsaved;
    if (this.#ready && app && !unsaved) void app.services.notices.attempt(() => followLink(app));
  };

  readonly #recover = () => {
    const isNews = this.#trapsSeen !== traps.count;
    this.#trapsSeen = traps.count;
    if (!isNews || !this.#app) return;
    this.#ready = false;
    const recovering: Promise<void> = this.#recovery.run(this.#app).then(() => {
      if (this.#booting === recovering) this.#ready = this.#app?.screen.name !== "no-engine";
    });
    this.#booting = recovering;
  };

  /** Once a game has been shown, a changed attribute asks for a new one, not for the unfinished one. */
  #boot(newKey = false): void {
    if (newKey || !this.#app) {
      this.#app?.to({ name: "loading" });
      this.#app = new App(this, storageKeyOf(this), {
        changed: () => this.requestUpdate(),
        played: (events) => this.#report(events),
      });
      this.#app.services.preferences.suggest(paceAttribute(this), languageAttribute(this));
      this.#shown = undefined;
    }
    this.#nameRelay();
    const app = this.#app;
    const resume = this.#shown === undefined;
    const wanted = () => this.#booting === booting;
    this.#ready = false;
    const patience = setTimeout(() => {
      this.#slow = true;
      this.requestUpdate();
    }, SLOW_START_MS);
    const booting: Promise<void> = loadEngine().then(
      async () => {
        if (!wanted()) return;
        const attributes = readAttributes(this);
        app.services.tab.embedding = embeddingOf(this, attributes);
        await startUp(app, attributes, resume, wanted);
        if (!wanted()) return;
        this.#ready = true;
        void this.#painted().then(() => {
          this.#emit("hexshore-ready");
          return app.services.library.catchUp();
        });
      },
      (error: unknown) => {
        console.error(error);
        app.to({ name: "no-engine" });
      },
    );
    this.#booting = booting;
    void booting.finally(() => clearTimeout(patience));
  }

  #nameRelay(): void {
    if (this.#app) this.#app.services.hosting.ownersRelay = relayAttribute(this);
  }

  /** Tells the host page of one step. It gets copies, because the log keeps these events. */
  #report(events: GameEvent[]): void {
    const end = events.find((event) => event.type === "game-over");
    this.#emit("hexshore-action", { events: structuredClone(events) });
    if (end) this.#emit("hexshore-end", { winners: [...end.winners] });
  }

  #emit(type: string, detail?: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Screens and the table render in microtasks, one level after another. */
  #painted(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve));
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    const hadFocus = this.matches(":focus-within");
    super.update(changed);
    const screen = this.#app?.screen;
    if (screen === this.#shown || screen?.name === "loading" || screen?.name === "no-engine") return;
    this.#shown = screen;
    // The control that led here is gone. Without this a keyboard would start again from the page's top.
    if (hadFocus) this.renderRoot.querySelector<HTMLElement>(".screen")?.focus({ preventScroll: true });
  }

  protected override render() {
    const app = this.#app;
    if (!app) return nothing;
    return html`<div class="app" lang=${app.words.language}>
      ${noticeBand(app)}
      <div class="screen" tabindex="-1">${keyed(app.screen, this.#screen(app))}</div>
    </div>`;
  }

  #screen(app: App) {
    const [{ screen }, text] = [app, app.words.screens];
    switch (screen.name) {
      case "loading":
        return this.#slow
          ? html`<div class="waiting">${logo()}<p role="status">${text.loading}</p></div>`
          : nothing;
      case "no-engine":
        return html`<div class="waiting">
          ${logo()}
          <p role="alert">${text.noEngine}</p>
          ${textButton("retry", "again", text.retry, () => this.#boot())}
        </div>`;
      default:
        return screenOf(app);
    }
  }
}

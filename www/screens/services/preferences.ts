import type { Pace } from "../../protocol/pace.ts";
import type { Seating } from "../../storage/settings.ts";
import { readSettings, type Settings, writeSettings } from "../../storage/settings.ts";
import { WebStorage } from "../../storage/web-storage.ts";
import { type Language, preferredLanguage } from "../../text/language.ts";
import { setMuted } from "../../ui/sound.ts";

const isTablet = () =>
  matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) >= 600;

/** The settings, which fill in the start screen and suit the page to this device. No game reads them for what it is. */
export class Preferences {
  settings: Settings;
  readonly #storage: WebStorage;
  readonly #changed: () => void;

  constructor(storageKey: string, changed: () => void) {
    this.#storage = new WebStorage("localStorage", storageKey);
    this.#changed = changed;
    this.settings = readSettings(this.#storage);
  }

  get language(): Language {
    return this.settings.language ?? preferredLanguage(navigator.languages);
  }

  get seating(): Seating {
    return this.settings.seating ?? (isTablet() ? "around" : "pass");
  }

  /** Several people at one screen, or a tablet, are taken to be in one room. */
  get usualEvening(): "together" | "apart" {
    return isTablet() || this.settings.crew.filter(({ bot }) => !bot).length > 1 ? "together" : "apart";
  }

  /** A player's choice, which is remembered. */
  choose(change: Partial<Settings>): void {
    // A goal is remembered with the scenario that it was chosen for.
    const scenario = "target" in change ? { scenario: this.settings.scenario } : {};
    writeSettings(this.#storage, { ...scenario, ...change });
    if (change.pace) this.#storage.write("pace-chosen", true);
    this.impose(change);
  }

  /** The host page's pace and language, for as long as the player has chosen none. */
  suggest(pace: Pace | undefined, language: Language | undefined): void {
    if (this.settings.pace === "normal" && !this.#storage.read("pace-chosen")) this.impose({ pace });
    if (this.settings.language === null) this.impose({ language });
  }

  /** The host page's choice, which is not remembered. */
  impose(change: { [Name in keyof Settings]?: Settings[Name] | undefined }): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.settings = { ...this.settings, ...Object.fromEntries(given) };
    setMuted(!this.settings.sound);
    this.#changed();
  }
}

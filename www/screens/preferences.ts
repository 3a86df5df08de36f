import type { TableView } from "../engine/index.ts";
import { type Progress, readProgress, withResult, writeProgress } from "../storage/progress.ts";
import type { Seating } from "../storage/settings.ts";
import { readSettings, type Settings, writeSettings } from "../storage/settings.ts";
import { WebStorage } from "../storage/web-storage.ts";
import { type Language, preferredLanguage } from "../text/language.ts";
import { setMuted } from "../ui/sound.ts";

const isTablet = () =>
  matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) >= 600;

/** What is remembered between games: the settings, and progress on the voyages. */
export class Preferences {
  settings: Settings;
  progress: Progress;
  readonly #storage: WebStorage;
  readonly #changed: () => void;

  constructor(storageKey: string, changed: () => void) {
    this.#storage = new WebStorage("localStorage", storageKey);
    this.#changed = changed;
    this.settings = readSettings(this.#storage);
    this.progress = readProgress(this.#storage);
  }

  get language(): Language {
    return this.settings.language ?? preferredLanguage(navigator.languages);
  }

  get seating(): Seating {
    return this.settings.seating ?? (isTablet() ? "around" : "pass");
  }

  /** A player's choice, which is remembered. */
  choose(change: Partial<Settings>): void {
    writeSettings(this.#storage, change);
    this.preset(change);
  }

  /** The host page's choice, which is not. */
  preset(change: { [Name in keyof Settings]?: Settings[Name] | undefined }): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.settings = { ...this.settings, ...Object.fromEntries(given) };
    setMuted(!this.settings.sound);
    this.#changed();
  }

  recordResult(finished: TableView): void {
    this.progress = withResult({ ...this.progress, ...readProgress(this.#storage) }, finished);
    writeProgress(this.#storage, this.progress);
  }
}

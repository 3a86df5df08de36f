import type { View } from "../engine.ts";
import { setMuted } from "../sound.ts";
import { Notes } from "../storage/notes.ts";
import { type Progress, readProgress, withResult, writeProgress } from "../storage/progress.ts";
import { readSettings, type Settings, writeSettings } from "../storage/settings.ts";
import type { Seating } from "../table/settings.ts";
import { type Language, preferredLanguage } from "../text/language.ts";

const isTablet = () =>
  matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) >= 600;

/** What is remembered between games: the settings, and progress on the voyages. */
export class Preferences {
  settings: Settings;
  progress: Progress;
  readonly #notes: Notes;
  readonly #changed: () => void;

  constructor(storageKey: string, changed: () => void) {
    this.#notes = new Notes("localStorage", storageKey);
    this.#changed = changed;
    this.settings = readSettings(this.#notes);
    this.progress = readProgress(this.#notes);
  }

  get language(): Language {
    return this.settings.language ?? preferredLanguage(navigator.languages);
  }

  get seating(): Seating {
    return this.settings.seating ?? (isTablet() ? "around" : "pass");
  }

  /** A player's choice, which is remembered. */
  choose(change: Partial<Settings>): void {
    writeSettings(this.#notes, change);
    this.preset(change);
  }

  /** The host page's choice, which is not. */
  preset(change: { [Name in keyof Settings]?: Settings[Name] | undefined }): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.settings = { ...this.settings, ...Object.fromEntries(given) };
    setMuted(!this.settings.sound);
    this.#changed();
  }

  recordResult(finished: View): void {
    this.progress = withResult({ ...this.progress, ...readProgress(this.#notes) }, finished);
    writeProgress(this.#notes, this.progress);
  }
}

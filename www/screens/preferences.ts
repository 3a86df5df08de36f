import type { ScenarioId, TableView } from "../engine/index.ts";
import type { Pace } from "../protocol/pace.ts";
import { type Aids, aidsIn, changeAllAids, readAids, writeAids } from "../storage/aids.ts";
import { type Medals, medalsFrom, readMedals, writeMedals } from "../storage/medals.ts";
import { bestOf, type Progress, readProgress, withResult, writeProgress } from "../storage/progress.ts";
import type { Seating } from "../storage/settings.ts";
import { readSettings, type Settings, writeSettings } from "../storage/settings.ts";
import { WebStorage } from "../storage/web-storage.ts";
import { type Language, preferredLanguage } from "../text/language.ts";
import { setMuted } from "../ui/sound.ts";
import { earned, type Lineup } from "./voyages/medals.ts";

const isTablet = () =>
  matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) >= 600;

/** What is remembered between games: the settings, and progress on the voyages. */
export class Preferences {
  settings: Settings;
  progress: Progress;
  medals: Medals;
  #newLandfall: ScenarioId | undefined;
  readonly #storage: WebStorage;
  readonly #changed: () => void;
  /** The game whose aids are in force, and those that the next one is to have. */
  #game: { id: string; next: Aids } | undefined;

  constructor(storageKey: string, changed: () => void) {
    this.#storage = new WebStorage("localStorage", storageKey);
    this.#changed = changed;
    this.settings = readSettings(this.#storage);
    this.progress = readProgress(this.#storage);
    this.medals = readMedals(this.#storage);
  }

  get language(): Language {
    return this.settings.language ?? preferredLanguage(navigator.languages);
  }

  get seating(): Seating {
    return this.settings.seating ?? (isTablet() ? "around" : "pass");
  }

  /** A player's choice, which is remembered. */
  choose(change: Partial<Settings>): void {
    // A goal is remembered with the scenario that it was chosen for.
    const scenario = "target" in change ? { scenario: this.settings.scenario } : {};
    writeSettings(this.#storage, { ...scenario, ...change });
    if (change.pace) this.#storage.write("pace-chosen", true);
    this.preset(change);
  }

  /** A choice in Settings. An aid changes for the game on the table or, without one, for every game. */
  chooseSetting(change: Partial<Settings>): void {
    this.choose(change);
    if (!this.#game) changeAllAids(this.#storage, aidsIn(change));
    else {
      Object.assign(this.#game.next, aidsIn(change));
      writeAids(this.#storage, this.#game.id, aidsIn(this.settings));
    }
  }

  /** Puts a game's own aids in force. A new game takes those that are, so a rematch has the last one's. */
  enterGame(id: string): void {
    this.#game = { id, next: this.#game?.next ?? aidsIn(this.settings) };
    this.preset(readAids(this.#storage, id));
    writeAids(this.#storage, id, aidsIn(this.settings));
  }

  aidsOf(id: string): Aids {
    return readAids(this.#storage, id);
  }

  /** From a backup. What has been chosen for the game here stands. */
  mergeAids(id: string, other: unknown): void {
    writeAids(this.#storage, id, { ...aidsIn(other), ...this.aidsOf(id) });
  }

  leaveGame(): void {
    this.preset(this.#game?.next ?? {});
    this.#game = undefined;
  }

  /** The host page's pace and language, for as long as the player has chosen none. */
  suggest(pace: Pace | undefined, language: Language | undefined): void {
    if (this.settings.pace === "normal" && !this.#storage.read("pace-chosen")) this.preset({ pace });
    if (this.settings.language === null) this.preset({ language });
  }

  /** The host page's choice, which is not. */
  preset(change: { [Name in keyof Settings]?: Settings[Name] | undefined }): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.settings = { ...this.settings, ...Object.fromEntries(given) };
    setMuted(!this.settings.sound);
    this.#changed();
  }

  /** Adds marks from elsewhere to those that are stored, and returns them all. */
  mergeProgress(other: Progress): Progress {
    this.progress = bestOf(this.progress, readProgress(this.#storage), other);
    writeProgress(this.#storage, this.progress);
    return this.progress;
  }

  /** The same for medals. */
  mergeMedals(other: Medals): Medals {
    this.medals = medalsFrom(this.medals, readMedals(this.#storage), other);
    writeMedals(this.#storage, this.medals);
    return this.medals;
  }

  /** The scenario, if any, that was first played since this was last asked. */
  takeNewLandfall(): ScenarioId | undefined {
    const port = this.#newLandfall;
    this.#newLandfall = undefined;
    return port;
  }

  recordResult(finished: TableView, lineup?: Lineup): void {
    const { id } = finished.scenario;
    if (id === null) return;
    const wasKnown = this.progress[id];
    this.mergeMedals({ [id]: earned(finished, lineup).filter((medal) => medal !== "won") });
    this.progress = withResult({ ...this.progress, ...readProgress(this.#storage) }, finished);
    if (!wasKnown && this.progress[id]) this.#newLandfall = id;
    writeProgress(this.#storage, this.progress);
  }
}

/** What a screen may be handed. Each names the few that it needs. */
import type { Expansion } from "../../engine/index.ts";
import type { Challenge } from "../../records/challenge-link.ts";
import type { StoredLogbook } from "../../records/stored-logbook.ts";
import type { Voyages } from "../../records/voyages.ts";
import type { Invitation } from "../../room/invitation.ts";
import type { Backups } from "../../session/backup.ts";
import type { Games } from "../../session/games.ts";
import type { Library } from "../../session/library.ts";
import type { Session } from "../../session/session.ts";
import type { Words } from "../../text/words.ts";
import type { Gallery } from "./gallery.ts";
import type { Hosting } from "./hosting.ts";
import type { Notices } from "./notices.ts";
import type { Preferences } from "./preferences.ts";
import type { Tab } from "./tab.ts";
import type { Visiting } from "./visiting.ts";

/** A screen that needs no open game. */
export type Destination =
  | { name: "start" | "voyages" | "saves" | "logbook" | "daily" }
  | { name: "challenge"; challenge: Challenge }
  | { name: "lobby" }
  | { name: "guest"; invitation: Invitation }
  | { name: "lesson"; expansion?: Expansion | undefined; save?: string | undefined }
  | { name: "editor"; toml?: string | undefined };

export type Navigate = {
  to(destination: Destination): void;
  /** Shows the game that `open` gives, or says why it gives none. */
  play(open: () => Session | Promise<Session>): Promise<boolean>;
  /** As `play`, and the room's guests come along. */
  playInRoom(open: () => Session): Promise<boolean>;
  /** Takes the map of the game on the table to the editor. */
  rearrange(): void;
};

/** What the page around the game has to say. */
export type Page = {
  /** The whole of the game's room. */
  frame: HTMLElement;
  /** For games begun on the start screen. */
  seed: number | undefined;
  /** It has set the players, and wants a game with nothing around it. */
  hasFixedPlayers: boolean;
};

export type Services = {
  go: Navigate;
  notices: Notices;
  preferences: Preferences;
  gallery: Gallery;
  games: Games;
  library: Library;
  backups: Backups;
  logbook: StoredLogbook;
  voyages: Voyages;
  hosting: Hosting;
  visiting: Visiting;
  tab: Tab;
  page: Page;
};

/** Those services, and the words of the day. */
export type Needs<Name extends keyof Services = never> = Pick<Services, Name> & {
  words: Words;
  text: Words["screens"];
};

/** What the table lends to a mechanic's controls. */
import type { Action, HarborKind, PlayerView, Seat, TableView } from "../engine/index.ts";
import type { Message, Words } from "../text/words.ts";
import type { MechanicName } from "./state.ts";

/** What only one seat knows. */
export type OwnView = { player: PlayerView; actions: Action[] };

/** What is half chosen in a mechanic's drawer: an action, its legal `ways` and its parts so far, and the `page` being read. */
export type Draft = {
  type?: Action["type"];
  ways?: Action[];
  seat?: Seat;
  dice?: (number | undefined)[];
  page?: string;
};

/** Which slip is uncovered, and how far its options have been turned from their secret `start`. */
export type SlipLook = { name: string; start: number; turns: number };

/** A small strip in a drawer, which takes a peek's place. It has the seat's `own` view only while it is uncovered. */
export type Slip = { look: SlipLook | null; own: OwnView | undefined; read(look: SlipLook): void };

/** One seat's tray, as a mechanic's controls see it. */
export type Tray = {
  view: TableView;
  words: Words;
  seat: Seat;
  /** What only this seat knows, while its hand is in full view. */
  hand: OwnView | undefined;
  /** Round a tablet, where no hand is in full view. */
  slip: Slip | undefined;
  draft: Draft;
  setDraft(draft: Draft): void;
  openDrawer(name: MechanicName | "cards", draft?: Draft): void;
  closeDrawer(): void;
  act(action: Action, onDone?: () => void): void;
  /** Only a lesson forbids anything. */
  allows(action: Action): boolean;
  tell(message: Message): void;
  toggleDrawer(name: MechanicName): void;
  /** The people who share this tray, if any. They agree aloud, and `actFor` lets one tap speak for all. */
  sharers: Seat[];
  actFor(seats: Seat[], action: Action): void;
  /** The kind of harbor whose places the board is showing. */
  harbor: HarborKind | null;
  chooseHarbor(kind: HarborKind | null): void;
  /** Closes the drawer, and has the board offer the places of one type of action. `first` is a place already chosen. */
  chooseOnBoard(type: Action["type"], first?: string): void;
  /** While the bots wait for a vote, at a screen that may end it. */
  releaseBots: (() => void) | undefined;
  editMap: (() => void) | undefined;
};

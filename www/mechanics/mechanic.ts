/** The hooks through which a mechanic takes part in the page. It fills in only those that it needs. */

import type { CSSResult, TemplateResult } from "lit";
import type { DieLook, ThrownDie } from "../art/dice.ts";
import type { Feature } from "../board/feature.ts";
import type { Option, PendingAction } from "../board/option.ts";
import type { Scene } from "../board/scene.ts";
import type { Cards } from "../engine/cards.ts";
import type {
  Action,
  Card,
  EditionDifference,
  GameEvent,
  MechanicsView,
  PlayerView,
  Prompt,
  Refusal,
  ScenarioId,
  Seat,
  Statistics,
  TableView,
} from "../engine/index.ts";
import type { Message, Words } from "../text/words.ts";
import type { Content } from "../ui/buttons.ts";
import type { Fact } from "../ui/tags.ts";
import type { Chronicle } from "./chronicle.ts";
import type { EditorHooks } from "./editor-hooks.ts";
import type { Digest, EventDisplays, Narration } from "./event-display.ts";
import type { ExpansionHooks } from "./expansion-hooks.ts";
import type { ExpansionsView, MechanicName, State } from "./state.ts";
import type { Tray } from "./tray.ts";

/** A view of a game, or as much of one as a draft has. */
export type BoardSource = Omit<Scene, "features" | "sea"> &
  ExpansionsView & {
    mechanics: Partial<MechanicsView>;
    scenario?: { id: ScenarioId | null };
  };

/** A few words after a picture. */
export type Caption = [picture: TemplateResult, words: string];

/** A mechanic's share of the rules sheet. */
export type Help = {
  /** A heading, then its rules. */
  topic: string[];
  /** For a mechanic with much to say: further topics, and its decks card by card. */
  topics?: string[][];
  decks?: { heading: string; cards: { picture: TemplateResult; name: string; effect: string }[] }[];
  /** Where the editions differ: what the Korean one says, then the English one. */
  differences?: Partial<Record<EditionDifference["rule"], string[]>>;
  legend?: Caption[];
  /** The pirate is the mechanic's own piece, so the usual rules for it are left out. */
  replacesPirate?: boolean;
  /** Its own wording of the usual rules that it changes. Null leaves one out. */
  rewrites?: { [Rule in keyof Words["rules"]["usual"]]?: string | null };
  /** What it adds under the usual headings. */
  additions?: { [Heading in "setup" | "seven" | "supplies"]?: string[] };
  /** Its own wording of what the second player of a paired turn may do. */
  secondPart?: string[];
  prices?: { heading: string; items: Price[] };
};

/** Why the winner won, and why a player with as many points did not, where the mechanic is the reason. */
export type Verdict = { why?: string | undefined; against(seat: Seat): string | undefined };

export type Price = { picture: TemplateResult; name: Content; cost: Cards };

/** A kind of card that is held apart from the hand. `icon` is its motif without the card. */
export type HeldKind = {
  id: string;
  name: string;
  picture: TemplateResult;
  icon: TemplateResult;
  count: number;
};

/** Dice as they lie, and in words. */
export type Roll = { dice: ThrownDie[]; label: string };

/** A real die, and the faces to choose from when it is tapped in. */
export type Die = { look: DieLook; faces: { value: number; label: string }[] };

/** Something that a player could save up for. */
export type Want = Price & { id: string; name: string };

/** A pile of cards that are held in secret: how many are `left`, and how many each seat holds. */
export type Deck = { back: TemplateResult; name: string; left: number; held: number[] };

/** One thing to be chosen on the board. `actionAt` is what a tap on any place would mean, on offer or not. */
export type Placement = { options: Option[]; held?: string; actionAt(at: string): Action };

/** One that a player has set out on: what it asks of them, and why it may have no options. */
export type PendingPlacement = Placement & { task: Message; nowhere?: Message };

export type Sheet = { title: string; body: Content; tools?: Content };

/** How a hint words each type of action. */
export type Advice<Type extends Action["type"] = Action["type"]> = {
  [Each in Type]: (action: Action & { type: Each }, narration: Narration) => string;
};

/** What a tray asks in one phase, and the choices that answer it. */
export type PromptDisplay<Asked extends Prompt = Prompt> = {
  /** Its choices are a list, which takes much of a phone. */
  isList?: boolean;
  /** It is asked between a roll and what the roll pays. */
  delaysProduction?: boolean;
  task(words: Words, prompt: Asked, tray: Tray): string;
  choices?(prompt: Asked, tray: Tray): Content;
  /** For a question that a place answers. The `seat` that is asked need not be on turn. */
  placement?(prompt: Asked, view: TableView, seat: Seat): Placement;
  /** The way to choose no place. */
  decline?: { action: Action; label: Message };
};

/** A hook that takes the mechanic's `state` is called only in games that have the mechanic. */
export type Mechanic<Name extends MechanicName = MechanicName> = {
  name: Name;
  /** These three are for the events, actions and phases that the mechanic adds to the engine's lists. */
  events: Partial<EventDisplays>;
  advice?: Partial<Advice>;
  prompts?: { [Each in Prompt as Each["phase"]]?: PromptDisplay<Each> };
  help(state: State<Name>, words: Words, view: TableView): Help;
  /** Whether it gives a player something more to do in their turn. */
  hasOwnActions?: true;
  /** What the friendly robber means, where the mechanic changes that. It spares those with so many `points`. */
  friendlyRobber?(points: number, words: Words): string;
  /** Only an expansion has none, since it is no part of a scenario. */
  editor?: EditorHooks;
  expansion?: ExpansionHooks;
  board?(state: State<Name>, source: BoardSource): Feature;
  /** Its part in choosing on the board, in the main phase. None of it may depend on a hand, but through `affords`. */
  places?: {
    /** What it offers beside the usual pieces. */
    options(state: State<Name>, view: TableView, affords: (type: Action["type"]) => boolean): Option[];
    pending(state: State<Name>, view: TableView, pending: PendingAction): PendingPlacement | undefined;
    /** What one of its options opens. */
    sheet(state: State<Name>, at: string, tray: Tray): Sheet | undefined;
    /** For a tap that chose nothing: what the player on turn most likely meant, or else what stands there. */
    intended(state: State<Name>, view: TableView, at: string): Action | undefined;
    describe(state: State<Name>, view: TableView, at: string): Message | undefined;
  };
  /** The pieces that it adds to the costs. Each is placed through `places.pending`. */
  purchases?(
    state: State<Name>,
    tray: Tray,
  ): (Price & { type: Action["type"]; name: string; left: number })[];
  /** A strip that is always in view above the board, and the sheet that a tap on it opens. */
  track?: {
    strip(state: State<Name>, narration: Narration): { label: string; content: Content };
    sheet(state: State<Name>, narration: Narration): Sheet;
  };
  /** The scenario whose water and light suit a map of one's own that has the mechanic. */
  sea?: ScenarioId;

  /** What a winner needs beside the points. */
  goal?(words: Words): Caption;
  /** Its part in how the game ended. */
  verdict?(state: State<Name>, narration: Narration): Verdict;
  /** Its part in the charts. `state` is that at the end. */
  chronicle?(state: State<Name>, statistics: Statistics, narration: Narration): Chronicle | undefined;
  /** Running counts, shown above the board. */
  notes?(state: State<Name>, words: Words, view: TableView): Caption[];
  /** What a player has, as the same columns for every seat, and the points that it is worth. */
  holdings?(state: State<Name>, seat: Seat, words: Words, view: TableView): Fact[];
  points?(state: State<Name>, seat: Seat, words: Words, view: TableView): Fact[];
  /** The next level of whatever a seat can raise, for the strip of what is still needed. */
  nextLevels?(state: State<Name>, seat: Seat, words: Words): Want[];
  /** The most cards that a 7 leaves a seat, where the mechanic changes that. */
  handLimit?(state: State<Name>, seat: Seat): number | undefined;
  /** The card of its own that an event tells of being played. */
  played?(event: GameEvent, words: Words): Caption | undefined;
  /** The dice of a roll, where they are not the usual two. `count` is how many of them the engine asks for. */
  dice?: {
    resting(state: State<Name>, numbers: [number, number], words: Words): Roll;
    toEnter(state: State<Name>, words: Words, count?: number): Die[];
  };
  /** The decks that take the place of the development cards. */
  decks?(state: State<Name>, words: Words): Deck[];
  /** Other words for a development card or a hint of the base game, where the mechanic changes them. */
  cardEffect?(card: Card, words: Words): string | undefined;
  reword?(action: Action, narration: Narration): string | undefined;
  /** The places of an action of its own that has other than one `at`. The one that it is aimed at is last. */
  marks?(action: Action): string[] | undefined;
  /** Why no hint may be shown to the whole table now, even by its asker's leave. */
  withholdsHint?(view: TableView, words: Words): string | undefined;
  /** Whether the review leaves an event of its own out of the story of the seat's rise. */
  isAside?(event: GameEvent, seat: Seat): boolean;

  /** Buttons for the main phase of the seat's own turn. */
  actions?(state: State<Name>, tray: Tray): Content;
  /** More things to steal. */
  thefts?(prompt: Prompt & { phase: "steal" }, tray: Tray): Content;
  /** Cards that it deals in place of development cards. */
  cards?: {
    title: Message;
    /** On their button. */
    word: Message;
    /** What anyone sees of a seat's cards: the back of each. */
    backs(state: State<Name>, seat: Seat): TemplateResult[];
    /** The picture for none. */
    blank(): TemplateResult;
    /** `player` is the seat's own view. */
    held(player: PlayerView, words: Words): HeldKind[];
    sheet(state: State<Name>, tray: Tray): Sheet;
    /** Buttons for the seat's own turn, that lead to a card which would otherwise be forgotten. */
    reminders(state: State<Name>, tray: Tray): Content;
    /** The refusal that is mended in their drawer, and so opens it. */
    mends: Refusal["code"];
  };
  /** A drawer of its own. */
  drawer?: {
    title: Message;
    /** An action that cannot be undone. The drawer says what it will do, and is the only way to it. */
    confirms?: Action["type"];
    /** What is bought in it. Its button lights up while that can be afforded. */
    buys?: Action["type"];
    /** With one, the drawer has a button in every tray. */
    picture?(state: State<Name>, seat: Seat): TemplateResult;
    /** It can be read through other people's turns, and takes much of a phone. */
    isReference?: boolean;
    /** Without a title of its own, it has the drawer's. */
    sheet(state: State<Name>, tray: Tray): Partial<Sheet> & Pick<Sheet, "body">;
  };
  digest?: Digest;
  /** A question for the humans before play. While it is open, its buttons stand in for a turn's. */
  vote?: {
    isOpen(state: State<Name>, step: number): boolean;
    task: Message;
    buttons(state: State<Name>, tray: Tray): Content;
  };
  styles?: CSSResult | CSSResult[];
};

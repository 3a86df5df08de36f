import type { TemplateResult } from "lit";
import type { Sound } from "../art/sounds.ts";
import type { GameEvent, Good, Seat, TableView } from "../engine/index.ts";
import type { Words } from "../text/words.ts";
import type { Content } from "../ui/buttons.ts";

/** What it takes to put an event or an action into words. */
export type Narration = { view: TableView; words: Words; name(seat: Seat): string };

/** A picture that flies to a player, from another, from a place or, with null, from the middle of the board. */
export type Transfer = { art: TemplateResult; from: Seat | string | null; to: Seat };

/** A great moment that is played over the board, for so many milliseconds. */
export type Staging = { content: TemplateResult; duration: number };

/** All that the table does about one type of event. */
export type EventDisplay<Event extends GameEvent = GameEvent> = {
  /** Its line in the log. */
  text(event: Event, narration: Narration): string;
  /** It is also shown over the board for a few seconds. */
  headline?: boolean;
  /** Its picture, in its turn's row of the log and beside a headline. */
  picture?(event: Event, view: TableView): TemplateResult;
  /** Its narration has the view from before the event. */
  staging?(event: Event, narration: Narration): Staging | undefined;
  sound?(event: Event): Sound;
  /** The place to mark, if a bot did it. */
  place?(event: Event): string;
  transfers?(event: Event): Transfer[];
  /** What a card that has been laid face up does. With it, the event is a headline, and this its second line. */
  detail?(event: Event, narration: Narration): string | undefined;
  /** The face and the back of a card that was drawn, for whoever saw it. */
  turnsOver?(event: Event): TemplateResult[];
};

export type EventDisplays<Type extends GameEvent["type"] = GameEvent["type"]> = {
  [Each in Type]: EventDisplay<GameEvent & { type: Each }>;
};

/** How a mechanic with many events keeps the log and the recap short. Undefined leaves an event to the usual ways. */
export type Digest = {
  /** Its pictures in its turn's row. */
  row(event: GameEvent, narration: Narration): Content | undefined;
  /** Its item in the recap. `alike` are the player's events of its type. */
  phrase(event: GameEvent, alike: GameEvent[], narration: Narration): string | undefined;
  /** Whether a seat's recap tells it among what happened to them. */
  befalls(event: GameEvent, seat: Seat): boolean;
  /** It comes with a roll, and has no line of its own. The last such event ends the roll's line. */
  isRoutine(event: GameEvent): boolean;
  /** Other words for an event of the base game. `earlier` are the last few before it. */
  retell(event: GameEvent, earlier: readonly GameEvent[], narration: Narration): string | undefined;
  /** A card that changed hands unseen, other than by theft. */
  handOver(event: GameEvent): { from: Seat; to: Seat; resource: Good | null } | undefined;
  /** What a hand says of such cards and of stolen ones together. */
  changeText(cards: string, isGain: boolean, words: Words): string;
};

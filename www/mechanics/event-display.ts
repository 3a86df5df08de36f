import type { TemplateResult } from "lit";
import type { Sound } from "../art/sounds.ts";
import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import type { Words } from "../text/words.ts";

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
};

export type EventDisplays<Type extends GameEvent["type"] = GameEvent["type"]> = {
  [Each in Type]: EventDisplay<GameEvent & { type: Each }>;
};

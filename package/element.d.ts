import type { GameEvent, Seat } from "../dist/engine/index.js";

export interface HexshoreEventMap {
  /** The first screen is up, or a changed attribute has started afresh. */
  "hexshore-ready": CustomEvent<null>;
  /** What an action did, as an onlooker sees it. */
  "hexshore-action": CustomEvent<{ events: GameEvent[] }>;
  "hexshore-end": CustomEvent<{ winners: Seat[] }>;
}

/** `<hexshore-game>`, which importing this module defines. */
export class HexshoreGame extends HTMLElement {
  /** The game on the table as text, or null if there is none. It holds every hand. */
  save(): string | null;
  /** Opens a save as a game of its own. A refused one rejects with the engine's error, and changes nothing. */
  load(text: string): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-game": HexshoreGame;
  }
  /** They bubble, so any element, the document and the window can hear them. */
  interface GlobalEventHandlersEventMap extends HexshoreEventMap {}
}

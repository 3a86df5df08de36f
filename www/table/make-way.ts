import type { LitElement, ReactiveController } from "lit";
import { reducedMotion } from "../art/motion.ts";
import { overlap } from "../board/geometry.ts";
import type { TableSettings } from "./settings.ts";

type Table = LitElement & Pick<TableSettings, "pace">;

/** What comes and goes over the sea. */
const SHEETS = `.drawer, .recap, .bubble, .extras > *, .counter-offer, .ending .sheet,
  .sea > .headlines, hexshore-clock-notes[data-shown]`;
/** These keep to corners that the map leaves free, until it moves. */
const FIXTURES = ".sea > .dice, .notes.corner";

/** Tells the board what lies over it, so that the map can move clear. */
export class MakeWay implements ReactiveController {
  readonly #table: Table;
  #wasCovered = false;

  constructor(table: Table) {
    this.#table = table;
    table.addController(this);
  }

  hostConnected(): void {
    // Notices leave without the table being drawn again.
    for (const type of ["animationend", "clock-notes"])
      this.#table.renderRoot.addEventListener(type, this.#measure);
  }

  hostUpdated(): void {
    this.#measure();
  }

  readonly #measure = (): void => {
    const root = this.#table.renderRoot;
    const board = root.querySelector("hexshore-board");
    // Measuring lays the table out, which most taps can do without.
    if (!board || !(this.#wasCovered || root.querySelector(SHEETS))) return;
    const boxesOf = (selector: string) =>
      [...root.querySelectorAll(selector)]
        .filter((each) => getComputedStyle(each).visibility === "visible")
        .map((each) => each.getBoundingClientRect());
    const sea = board.getBoundingClientRect();
    const sheets = boxesOf(SHEETS).filter((box) => overlap(box, sea));
    this.#wasCovered = sheets.length > 0;
    const covers = this.#wasCovered ? [...sheets, ...boxesOf(FIXTURES)] : [];
    board.keepClearOf(covers, this.#table.pace !== "instant" && !reducedMotion());
  };
}

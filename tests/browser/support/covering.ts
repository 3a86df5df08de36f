/** What floats over the table, and what it hides. */
import type { HexshoreBoard } from "../../../www/board/board.ts";

/**
 * Runs in the page, on `.table`. It names each sheet, notice or floating button that lies on the map, a score, an
 * offer, the newest turn, a control or another of its kind, that leaves the screen, or that must be scrolled to be read.
 */
export function covering(table: Element): string[] {
  const FLOATING = `.drawer, .recap, .bubble, .extras > *, .counter-offer, .edge > .needs, .sheet, .headlines,
    .sea > .dice, .notes.corner span`;
  /** Opened only to be read. A phone has no room for them and the map together. */
  const READING = '.whole-log, [data-drawer="player"], [data-drawer="hand-over"], [data-drawer="wonders"]';
  /** Lists with no upper length. */
  const SCROLLING = `${READING}, [data-drawer="cards"], [data-drawer$="-progress"]`;
  /** With a row for each player, which five or six on a phone may have to scroll. */
  const CROWDED = '.recap, [data-drawer="terms"], .ending .sheet';
  /** Shadows and rounded corners may touch. */
  const SLACK = 3;

  type Box = { left: number; right: number; top: number; bottom: number };
  const board = table.querySelector("hexshore-board") as HexshoreBoard;
  const chart = board.shadowRoot as ShadowRoot;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSolid = ({ left, right, top, bottom }: Box) => Math.min(right - left, bottom - top) > SLACK;
  /** What is left of an element inside whatever clips it. */
  const boxOf = (element: Element): Box => {
    let box: Box = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer && outer !== table; outer = outer.parentElement) {
      const { overflow, contain, display } = getComputedStyle(outer);
      if (display !== "contents" && (overflow !== "visible" || /paint|content|strict/.test(contain)))
        box = common(box, outer.getBoundingClientRect());
    }
    return box;
  };
  const shown = (root: ParentNode, selector: string) =>
    [...root.querySelectorAll<HTMLElement>(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && isSolid(boxOf(each)),
    );
  const nameOf = (element: HTMLElement) => {
    const { drawer, action, confirm } = element.dataset;
    const seat = element.closest<HTMLElement>(".edge")?.dataset.seat;
    const name = drawer ?? action ?? confirm ?? element.classList[0] ?? element.localName;
    return seat ? `${name} of seat ${seat}` : name;
  };

  // A phone that shows its cards keeps the board under them.
  const hasMap = !board.closest("[inert]");
  const sea = board.getBoundingClientRect();
  const hexes = (board.view?.board.hexes ?? []).map((hex) => ({ ...hex, ...board.screenPoint(hex.at) }));
  const [first, ...others] = hexes;
  if (!first) throw new Error("The map is empty");
  const inradius = Math.min(...others.map(({ x, y }) => Math.hypot(x - first.x, y - first.y))) / 2;
  const isOnLand = (box: Box) =>
    hexes.some(({ x, y, terrain }) => {
      const [dx, dy] = [Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0)];
      return terrain !== "sea" && Math.hypot(dx, dy) < inradius - SLACK;
    });
  const marks = [...chart.querySelectorAll(".legible, .upright, [data-at]")].map((mark) =>
    mark.getBoundingClientRect(),
  );
  // A map that is zoomed in on a piece reaches under everything, and only that piece must show.
  const ghost = chart.querySelector(".zoom button + button") && chart.querySelector(".ghost");
  const isOnMap = (floating: Box) => {
    const box = common(floating, sea);
    if (ghost) return isSolid(common(box, ghost.getBoundingClientRect()));
    return hasMap && isSolid(box) && (isOnLand(box) || marks.some((mark) => isSolid(common(mark, box))));
  };

  const [confirming, zooming] = hasMap
    ? [shown(chart, ".ask button"), shown(chart, ".zoom button")]
    : [[], []];
  const floating = shown(table, FLOATING);
  const guide = table.querySelector<HTMLSlotElement>('slot[name="guide"]')?.assignedElements() ?? [];
  const needed = [
    ...shown(
      table,
      'button:enabled, slot[name="menu"], .digits, .terms, .hand, .newest .turn-row, [data-score]',
    ),
    ...(table.querySelector<HTMLSlotElement>('slot[name="menu"]')?.assignedElements() ?? []).map((menu) =>
      menu.querySelector("button"),
    ),
    ...guide,
    ...confirming,
    ...zooming,
    ...floating,
  ] as HTMLElement[];

  const faults: string[] = [];
  const screen = table.getBoundingClientRect();
  const isPhone = Math.min(screen.width, screen.height) < 600;
  const players = board.view?.players.length ?? 0;
  const isCrowdedPhone = isPhone && players > 4;
  for (const cover of floating) {
    const [name, box] = [nameOf(cover), cover.getBoundingClientRect()];
    const isReading = cover.matches(READING);
    if (!(isReading && (isPhone || cover.matches(".whole-log"))) && isOnMap(box))
      faults.push(`${name} covers the map`);
    if (
      Math.min(
        box.left - screen.left,
        screen.right - box.right,
        box.top - screen.top,
        screen.bottom - box.bottom,
      ) < -1
    )
      faults.push(`${name} leaves the screen`);
    for (const each of needed) {
      if (cover.contains(each) || each.contains(cover) || !isSolid(common(box, boxOf(each)))) continue;
      // The whole log is a dialog.
      if (cover.matches(".whole-log") || each.matches(".whole-log, .whole-log *")) continue;
      // The winner's card takes the place of the column.
      if (cover.matches(".ending *") && each.closest(".plaques, .race, .recent, .only, .tools, [slot=menu]"))
        continue;
      // Where the log has room for one row, a headline lies on that for a moment.
      if (cover.matches(".headlines") && each.closest(".recent") && !table.matches(".wide, .around"))
        continue;
      if (isReading && each.matches("button.track")) continue;
      if (each.matches(".sea > .dice, .notes *") ? isReading : cover.closest(".sea")) continue;
      faults.push(
        `${name} covers ${each.dataset.score ? `the score of ${each.dataset.score}` : nameOf(each)}`,
      );
    }
    // The charts below the winner's scores are there to be scrolled to.
    const words = cover.matches(".ending .sheet") ? ".verdict, li" : "p, li, button";
    const isCut = (each: Element) => {
      const [whole, left] = [each.getBoundingClientRect(), boxOf(each)];
      return (
        whole.width - (left.right - left.left) > SLACK || whole.height - (left.bottom - left.top) > SLACK
      );
    };
    const parts = [...cover.querySelectorAll(words)].filter(
      (each) => !each.closest(".visually-hidden") && each.checkVisibility(),
    );
    const isLong = cover.matches(SCROLLING) || (isCrowdedPhone && cover.matches(CROWDED));
    const list = cover.matches(SCROLLING) && cover.querySelector(".content")?.getBoundingClientRect();
    if (list && list.height - box.height > SLACK) faults.push(`${name} spills what it lists`);
    if (!isLong && parts.some(isCut)) faults.push(`${name} cuts what it says`);
  }
  for (const button of zooming)
    if (isOnMap(button.getBoundingClientRect())) faults.push("zoom covers the map");

  const seats = new Set(shown(table, "[data-score]").map(({ dataset }) => dataset.score));
  if (seats.size < players) faults.push("a score is not shown");
  if (hasMap && inradius * 2 < 17) faults.push("the map is too small to read");
  return [...new Set(faults)];
}

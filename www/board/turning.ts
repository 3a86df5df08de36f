type Size = { width: number; height: number };

/** The other way round must be this much larger, so that a tray that folds does not spin the board to and fro. */
const CLEARLY_LARGER = 1.1;

/** Whether a map should lie turned a quarter in the room that it has, given how it lies now. */
export function liesTurned(map: Size, room: Size, turnedNow: boolean): boolean {
  const straight = Math.min(room.width / map.width, room.height / map.height);
  const turned = Math.min(room.width / map.height, room.height / map.width);
  return turnedNow ? straight <= turned * CLEARLY_LARGER : turned > straight * CLEARLY_LARGER;
}

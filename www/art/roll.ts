/** The timing of a roll, which its picture, its sound and all that follows it share. */

export const ROLL_MS = 750;

/** When each die meets the table, as shares of the roll. Each bounce is shorter than the last. */
export const LANDINGS = [
  [0.26, 0.54, 0.73, 0.85, 0.92],
  [0.33, 0.62, 0.81, 0.93, 1],
] as const;

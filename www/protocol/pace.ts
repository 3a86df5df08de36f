/** How quickly the bots move, and the table shows it. */
export type Pace = "normal" | "fast" | "instant";

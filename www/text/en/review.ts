export const review = {
  chances: "Chances of winning, in %",
  turn: (turn: number) => (turn === 0 ? "Set-up" : `Turn ${turn}`),
  swing: (name: string, before: string, after: string) => `${name}: ${before} → ${after}`,
  slowTurn: (name: string) => `${name}’s turn brought less than was to be expected.`,
  freed: (name: string, hex: string) => `That freed ${hex} for ${name}.`,
  choose: "Choose a turning point or a decision to see it on the board.",

  decisions: (name: string) => `${name}’s decisions`,
  working: "Weighing each decision…",
  stopped: "The decisions have not been weighed.",
  failed: "The review has stopped: this browser or page would not keep it running in the background.",
  start: "Weigh them",
  costliest: "Costliest",
  best: "Best",
  none: {
    costliest: "No decision was clearly worse than the hint.",
    best: "No decision was clearly better than the next best.",
  },
  chance: "Chance of winning",
  instead: (own: string, other: string) => `${own} instead of ${other}`,
  endedTurn: (name: string) => `${name} ended the turn.`,
  built: (name: string, piece: string, place: string) => `${name} built a ${piece} on ${place}.`,
  declined: (name: string) => `Turn down ${name}’s trade`,
  namesake: (move: string, hexes: string) => `${move} (the one by ${hexes})`,
  better: (move: string) => `Better: ${move}`,
  nextBest: (move: string) => `Next best: ${move}`,
  note: "Each is measured against the hint, by what the player knew then. The chances are estimates, and close calls are left out.",

  luck: "Luck of the dice",
  luckColumns: { expected: "Expected", received: "Received", blocked: "Blocked", luck: "Luck" },
  luckNote:
    "Cards from rolls. Luck is those received or blocked by the robber, less those that the odds promised.",
};

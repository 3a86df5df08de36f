export const lesson = {
  leave: "Leave the lesson",
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
  /** A heading, then what to do. */
  steps: {
    settle: [
      "Build a settlement",
      "You play Red. Settlements score points and collect cards from the hexes around them. Tap the marked corner at the end of your road.",
    ],
    pass: ["End your turn", "That is your third point. Your cards are spent, so pass the dice on."],
    watch: [
      "Every roll counts",
      "When anyone rolls a number beside your settlement, you get a card. Watch your hand.",
    ],
    roll: ["Roll the dice", "You have collected four cards already. Now it is your turn to roll."],
    trade: [
      "Trade",
      "A ship and a settlement each need wool, and you have only one. Tap your brick to give it, ask for wool, and offer that to either neighbor.",
    ],
    ship: [
      "Build a ship",
      "There is ore on the island across the strait. A ship costs lumber and wool: build one on the marked coast.",
    ],
    sail: [
      "Sail",
      "Once a turn, a ship at the end of a line moves for free. Tap your older ship, then the marked stretch of sea.",
    ],
    land: [
      "Settle a new shore",
      "Your first settlement on a foreign island earns 2 bonus points. Build where your ship has landed to win.",
    ],
  },
  done: [
    "You are ready",
    "A full game adds cities, development cards and the robber, who comes on a 7. The rules are always in the menu.",
  ],
  finish: "Choose a scenario",
};

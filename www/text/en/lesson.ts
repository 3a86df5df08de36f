export const lesson = {
  leave: "Leave the lesson",
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
  /** A heading, then what to do. */
  steps: {
    settle: [
      "Settle",
      "You play Red. Tap the corner at the arrow: a settlement there collects from three hexes.",
    ],
    firstRoad: ["Add a road", "Each starting settlement comes with a free road. Tap the side at the arrow."],
    neighbors: ["Your neighbors", "They place theirs, then everyone places again in reverse order."],
    port: ["Settle again", "Your second settlement pays a card for each hex around it. Take the coast."],
    firstShip: ["Launch a ship", "On a coast, you may start with a ship in place of the road."],
    roll: ["Roll the dice", "Every hex with the number rolled pays the settlements beside it."],
    road: [
      "Build a road",
      "Roads lead to new corners. A settlement needs two sides between it and any other.",
    ],
    pass: ["End your turn", "Keep your other cards, and pass the dice on."],
    watch: ["Every roll counts", "You collect on your neighbors' rolls too. Watch your hand."],
    rollAgain: ["Roll again", "Every turn starts with a roll. Then you trade and build."],
    trade: ["Trade", "You need more wool. Tap your brick, ask for wool, and offer that to a neighbor."],
    ship: ["Build a ship", "There is an island across the strait. Build towards it."],
    sail: [
      "Sail",
      "Once a turn, a ship at the end of a line moves for free. Tap it, then where it is to go.",
    ],
    land: ["Land", "Your first settlement on a foreign island earns 2 bonus points. That wins this game."],
  },
  done: [
    "You are ready",
    "A full game adds cities, development cards and the robber, who comes on a 7. The rules are always in the menu.",
  ],
  finish: "Choose a scenario",
};

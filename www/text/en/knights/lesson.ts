export const lesson = {
  /** A heading, then what to do. */
  steps: {
    roll: [
      "A third die",
      "You play Red, in a game under way. Roll: a ship on the event die brings the barbarians nearer.",
    ],
    improve: [
      "Commodities",
      "Your city took a lumber and a paper from the forest. Open Improve, and spend the paper on Science.",
    ],
    recruit: [
      "Build a knight",
      "Knights guard against the barbarians. One costs a wool and an ore. Tap the corner at the arrow.",
    ],
    activate: [
      "Activate it",
      "Only an active knight counts, and that costs a grain. Tap your knight, and activate it.",
    ],
    pass: [
      "End your turn",
      "A knight cannot act in the turn that it was activated. Anyone's roll can move the barbarians.",
    ],
    gate: ["Gates", "At Science 1, its gate with a red 1 or 2 brings you a card, whoever rolls. Roll."],
    play: [
      "Progress cards",
      "You drew Irrigation. Unlike a development card, it can be played at once. Play it.",
    ],
    chase: [
      "Chase the robber",
      "Your knight is ready. Tap it, and chase the robber to Blue's hills at the other arrow.",
    ],
    steal: ["Take a card", "Rob Blue, as after a 7. Acting has left your knight inactive."],
    promote: [
      "Promote",
      "The barbarians' strength is the number of cities: 3. Blue's knight and yours make only 2. Promote yours.",
    ],
    reactivate: [
      "Stand guard",
      "Activate your knight again. If the barbarians win, whoever defends least loses a city.",
    ],
    wall: [
      "Build a wall",
      "Each wall lets you keep 2 more cards on a 7. With one, your last 9 are safe. Tap your city.",
    ],
    brace: [
      "End your turn",
      "The strip above the map shows the barbarians 2 steps away, and their strength against the knights'.",
    ],
    attack: [
      "The attack",
      "One more ship, and they land. The knights need only match them, and it is 3 against 3. Roll.",
    ],
    excel: [
      "Defender of Catan",
      "You defended most: 1 point. All knights are now inactive. Spend your 4 cloth on Trade 4.",
    ],
    metropolis: [
      "A metropolis",
      "The first to level 4 gets a metropolis, worth 2 more points. Tap your city. That wins this game.",
    ],
  },
  done: [
    "You are ready",
    "A full game goes to 13 points, and the robber waits for the first attack. Level 3 of each track gives an ability, and knights can also move and drive off weaker ones. The rules are always in the menu.",
  ],
};

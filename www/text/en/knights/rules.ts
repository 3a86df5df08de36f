/** The expansion's rules in short. Prices come from the engine, and the cards' effects are with the cards. */
export const rules = {
  overview:
    "Cities produce commodities, which buy improvements. Those bring progress cards, in place of development cards, and in the end a metropolis. Meanwhile barbarians sail for the cities, and only knights can stop them.",
  headings: {
    prices: "Knights, walls and improvements",
    commodities: "Commodities",
    eventDie: "The event die",
    metropolises: "Metropolises",
    knights: "Knights",
    atSea: "Knights at sea",
  },
  inactiveKnight: "inactive knight",
  activation: "Activate a knight",
  promotion: "Promote a knight",
  perLevel: "As many as the new level",
  deck: (track: string) => `${track} cards`,

  commodities: [
    "A city takes a lumber and a paper from a forest, a wool and a cloth from a pasture, and an ore and a coin from mountains. Hills and fields still pay it 2 resources.",
    "Commodities are traded, discarded and stolen just as resources are.",
  ],
  eventDie: [
    "It is rolled with the red and the yellow die, and takes effect first. Three faces show a ship, which brings the barbarians a step nearer.",
    "The other three are gates, one for each track. Everyone who has improved that track draws its card if the red die is at most their level plus 1.",
  ],
  improvements: [
    "Science takes paper, Trade cloth and Politics coin. Level 1 costs 1, level 2 costs 2, and so on to 5. You need a city to buy a level, and never lose one.",
    "Science 3, the Aqueduct: when a roll other than 7 brings you no card, take a resource of your choice.",
    "Trade 3, the Trading House: the bank takes 2 of a commodity for any card.",
    "Politics 3, the Fortress: you may promote knights to mighty.",
  ],
  metropolises: [
    "The first to reach level 4 of a track makes one of their cities its metropolis: 2 more points, and safe from barbarians. The first to reach level 5 takes it for good.",
    "Levels 4 and 5 need a city that is no metropolis, unless you hold that track's already.",
  ],
  knights: [
    "A new knight is basic and inactive, and goes on any free corner of your roads. Nobody can settle there, and rivals cannot build past it.",
    "Promotion makes it strong, then mighty, at most once a turn. Its strength is 1, 2 or 3.",
    "An active knight can do one thing, though not in the turn that it was activated. It can move along your roads, drive off a rival's weaker knight that it can reach, or chase the robber from a hex that it touches. It is then inactive.",
    "A knight that is driven off retreats along its owner's roads, or leaves the board if it cannot.",
  ],
  landing: (steps: number) =>
    `They attack after ${steps} steps. Their strength is the number of cities on the board, against the strength of everyone's active knights together.`,
  attack: [
    "If the barbarians are stronger, whoever has the least active strength sees one city become a settlement, and loses its wall. All who tie do. Those with nothing but settlements and metropolises are passed over.",
    "Otherwise the strongest defender gains 1 point as Defender of Catan. Several who tie each draw a progress card instead.",
    "Then all knights are inactive, and the barbarians set out again.",
  ],
  progress: [
    "After your roll, play as many as you like, new ones too. Only Alchemist comes before the roll. They cannot be traded, and the robber takes none.",
  ],
  progressLimit: (cards: number) =>
    `You may keep ${cards}. Discard any more at once, or in your own turn before it ends.`,
  atSea: {
    ships: [
      "What is said of roads holds for ships too. A knight changes between the two only at your own building, and may stop at sea. A new one must touch land.",
      "A line of ships that leads to your knight is closed, and stays.",
    ],
    pirate: "The pirate waits for the first attack as the robber does, and knights chase it in the same way.",
  },

  openingCity:
    "That last one is set down as a city. It still pays 1 resource for each hex, and no commodity.",
  walls: "Commodities count too. Each city wall lets you keep 2 more cards.",
  supplies: (cards: number) =>
    `The bank also has ${cards} of each commodity, and each progress deck 18 cards. Each player has 3 city walls, and 2 knights of each strength.`,
  secondPart: [
    "The second player may build, improve, use knights, play progress cards and trade with the bank, but not trade with players.",
    "Each part counts as a turn: a knight activated in one can act in any later one, and you win in your own.",
  ],
  /** In place of the usual rules of these names. */
  rewrites: {
    points:
      "A settlement is worth 1 point, a city 2 and a metropolis 4. The merchant, Printer, Constitution and each time as Defender of Catan are worth 1.",
    roll: "Roll all three dice, and follow the event die. Then every hex with the red and yellow total pays 1 card to each settlement beside it, and 2 to each city.",
    act: "Then trade, build, improve, use knights and play progress cards as much as you like, in any order.",
    playerTrade:
      "Trade resources and commodities with other players on any terms. Every trade includes the player whose turn it is.",
    gold: "A gold field pays any resource that you choose, but no commodity: 1 for a settlement, 2 for a city.",
    robber:
      "The robber does not move until the barbarians have attacked once. From then on, after a 7 or a chase, move it and take a random card from a player with a building there. Its hex produces nothing.",
    pirate:
      "After a 7 you may move the pirate instead of the robber, and take a card from a player with a ship there.",
    pirateAlone: "After a 7 or a chase, move the pirate and take a card from a player with a ship there.",
    longestRoute:
      "The longest unbranched line of 5 or more pieces is worth 2 points. An opponent's building or knight cuts a line.",
  },
};

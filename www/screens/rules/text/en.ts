/** The rules in short. Costs and targets come from the engine and are not repeated here. */
export const en = {
  legend: "On the map",
  cornerFor: (wonder: string) => `${wonder} corner`,
  noStart: "no starting here",
  costs: "Costs",
  developmentCard: "Development card",
  eachLevel: "Each level costs",
  paragraph: (sentences: string[]) => sentences.join(" "),
  goal: (target: number) => `Goal: ${target} points`,
  editionHeading: { korean: "In the Korean edition", english: "In the English edition" },

  /** What is new in each scenario, for choosing one. */
  blurbs: {
    base: "One island and no ships. Settle beside good numbers, trade for what you lack, and grow faster than your neighbors.",
    "new-shores":
      "Ships and gold fields arrive. Start on the main island, then sail out: your first settlement on each small island earns 2 bonus points.",
    "four-islands":
      "There is no mainland. Make one or two islands your home; your first settlement on each of the others earns 2 bonus points.",
    "fog-islands":
      "Much of the chart is blank. Build towards the fog to find sea, land or gold, and take a card from any land that you discover.",
    "through-the-desert":
      "A belt of desert cuts the land in two. Cross it by road or go round by sea: each new area that you settle earns 2 bonus points.",
    "forgotten-tribe":
      "Nobody may settle the outer islets, but gifts wait on their shores: points, development cards and harbors for the first ship there.",
    "cloth-for-catan":
      "Sail to the weavers' villages and collect cloth whenever their number is rolled. Two bolts make a point, and the supply is short.",
    "pirate-islands":
      "A pirate fleet circles and raids the coast. Arm your ships with Knights, sail west and storm your fortress: you cannot win without it.",
    wonders:
      "Claim one of five wonders and raise it level by level. Finish it first, or reach the goal with the tallest.",
    "new-world":
      "A new archipelago every game. Place the harbors yourselves, and earn 1 bonus point on each foreign island that you settle.",
  },

  /** A heading, then its rules. */
  topics: {
    points: [
      "Points",
      "A settlement is worth 1 point, a city 2 and a Victory Point card 1. Reach the goal on your own turn to win.",
    ],
    longestRoute: [
      "Longest Route",
      "The longest unbranched route of 5 or more pieces is worth 2 points. An opponent's building cuts a route.",
    ],
    largestArmy: [
      "Largest Army",
      "The first player to play 3 Knights gets 2 points, and keeps them until someone has played more.",
    ],
    setup: [
      "Setting up",
      "Each player places a settlement and a road, then a second pair in reverse order. The last settlement pays one card for each hex around it.",
    ],
    turn: [
      "Your turn",
      "Roll. Every hex with that number pays 1 card to each settlement beside it, and 2 to each city. The more dots under a number, the more often it comes.",
      "Then trade and build as much as you like, in any order.",
    ],
    building: [
      "Building",
      "A road continues from your own road or building. A settlement needs your route, and at least two sides between it and any other building. A city replaces a settlement.",
    ],
    trading: [
      "Trading",
      "Trade resources with other players on any terms. Every trade includes the player whose turn it is.",
      "The bank takes 4 of a kind for 1. A building on a harbor lowers that to 3, or to 2 of the resource shown.",
    ],
    seven: [
      "Rolling a 7",
      "Nothing is produced, and everyone with 8 or more resource cards discards half, rounded down.",
    ],
    robber: [
      "The robber",
      "After a 7 or a Knight, move the robber and take a random card from a player with a building there. The robber's hex produces nothing.",
    ],
    cards: [
      "Development cards",
      "Play at most one a turn, before or after your roll, and not on the turn that you got it. Victory Point cards count at once and stay hidden.",
      "Road Building places 2 free route pieces. Year of Plenty takes any 2 cards from the bank. Monopoly takes all of one resource from everyone.",
    ],
    ships: [
      "Ships",
      "Ships go on coasts and open water, from your own building or ship. A road and a ship join only at your own building. A coastal starting settlement can begin with a ship.",
      "Once a turn you may move a ship from the open end of a line, unless you built it this turn. A line between two of your buildings is closed, and stays.",
    ],
    pirate: [
      "The pirate",
      "You may move the pirate instead of the robber, and take a card from a player with a ship there. No ship can be built or moved beside the pirate.",
    ],
    gold: [
      "Gold fields",
      "A gold field pays any resource that you choose: 1 for a settlement, 2 for a city.",
    ],
    fog: [
      "Fog",
      "When your road or ship touches a corner of the fog, that hex is revealed. If it is land, it gets a number and you take 1 card of its resource.",
    ],
    gifts: [
      "Gifts",
      "The first ship to reach a gift takes it. A chip is worth 1 point, and a development card counts as bought this turn.",
      "A harbor goes at once on a coast beside one of your buildings. If there is no room, you keep it for later.",
    ],
    cloth: [
      "Cloth",
      "Everyone places a third settlement, and only that one pays starting cards.",
      "Reach a village by ship to become its partner and take 1 cloth. Each time its number is rolled you take another, until the village is empty. Your line to it is closed.",
      "Every 2 cloth are 1 point. Only a village's partner may move the pirate, and may steal cloth instead of a card.",
      "The game also ends when enough villages are empty: most points wins, then most cloth.",
    ],
    fleet: [
      "The pirate fleet",
      "After each roll the fleet sails as far as the lower die, which is also its strength. It raids the buildings beside the hex where it stops.",
      "With more warships than its strength, you take a resource of your choice. With fewer, you lose 1 random card, plus 1 for each of your cities.",
      "On a 7, the roller takes a card from any opponent.",
    ],
    fortresses: [
      "Fortresses",
      "Your ships form one line by a shortest way, through your beachhead to your fortress. A Knight turns the hindmost plain ship into a warship.",
      "Once the line is complete, attack at the end of your turn with one die. With more warships than the roll, remove a chip. With as many, lose 1 ship; with fewer, lose 2.",
      "When the last chip falls, the fortress is your settlement. You need both it and the goal to win.",
    ],
    wonders: [
      "Wonders",
      "Meet a wonder's requirement to claim it. Each player claims one, for good. Starting settlements may not stand on the marked corners.",
      "Win by building the last level, or by reaching the goal with more levels than everyone else. Points alone never win.",
    ],
    placedHarbors: [
      "A new map",
      "If everyone agrees, the map can be dealt again or rearranged. Then the players take turns placing the harbors, before any settlement.",
    ],
  },

  islandBonus: (points: number) => [
    "Foreign shores",
    `Your first settlement in each foreign area earns ${points} bonus ${points === 1 ? "point" : "points"}, whoever else is there. The areas where you started are not foreign to you.`,
  ],

  requirements: {
    theater: "Needs 2 cities",
    "great-bridge": "Needs a building on a bridge corner",
    "great-wall": "Needs a building on a wall corner",
    monument: "Needs a city on a harbor, and a route of 5",
    cathedral: "Needs a city and 6 points",
  },

  /** What the Korean edition says, then the English one. */
  differences: {
    spiral: ["A shuffled board is numbered clockwise.", "A shuffled board is numbered counterclockwise."],
    theft: [
      "After moving the robber, you may choose not to steal.",
      "After moving the robber, you must steal if you can.",
    ],
    routeTie: [
      "If the Longest Route is cut into a tie, nobody holds it.",
      "If the Longest Route is cut into a tie, its holder keeps it.",
    ],
    frame: [
      "Ships cannot run between open sea and the frame.",
      "Ships may run between open sea and the frame.",
    ],
    coastalStart: [
      "A coastal starting settlement must take a ship.",
      "A coastal starting settlement takes a ship or a road.",
    ],
    target: ["The usual goal is 14 points.", "The usual goal is 13 points."],
    chip: [
      "A ship takes a chip by touching either end of its coast.",
      "A ship takes a chip only by lying on its coast.",
    ],
    robberStart: ["The robber starts on the forest 12.", "The robber starts on the fields 12."],
    emptyVillages: [
      "The game ends as soon as enough villages are empty.",
      "When enough villages are empty, the turn is played out.",
    ],
    extraShips: [
      "You build no ships apart from your line.",
      "You may build up to 6 more ships along the home coast.",
    ],
    raid: ["If several players lose a raid, the roller picks one to pay.", "Everyone who loses a raid pays."],
    sevenTheft: ["On a 7 the roller must steal.", "On a 7 the roller may choose not to steal."],
    attack: ["Attacking your fortress is optional.", "A complete line must attack every turn."],
    claim: ["Claiming a wonder uses up one of your ships.", "Claiming a wonder uses no ship."],
  } satisfies Record<string, [string, string]>,
};

import { count } from "./plural.ts";

/** The rules in short. Costs and targets come from the engine and are not repeated here. */
export const rules = {
  legend: "On the map",
  costs: "Costs",
  developmentCard: "Development card",
  paragraph: (sentences: string[]) => sentences.join(" "),
  goal: (target: number) => `Goal: ${target} points`,
  follows: {
    korean: "These follow the Korean edition. For the English one, see Game options before you start.",
    english: "These follow the English edition. For the Korean one, see Game options before you start.",
  },
  absent: {
    route: "There is no Longest Route in this game.",
    road: "There is no Longest Road in this game.",
    army: "There is no Largest Army in this game.",
    robber: "There is no robber in this game.",
    pirate: "There is no pirate in this game.",
  },

  headings: {
    points: "Points",
    setup: "Setting up",
    turn: "Your turn",
    building: "Building",
    ships: "Ships",
    trading: "Trading",
    gold: "Gold fields",
    seven: "Rolling a 7",
    robber: "The robber",
    pirate: "The pirate",
    cards: "Development cards",
    paired: "Paired turns",
    two: "Two players",
    house: "House rules",
    supplies: "Supplies",
    finePoints: "Fine points",
  },
  seven: (cards: number) =>
    `Nothing is produced, and everyone with ${cards} or more resource cards discards half, rounded down.`,
  gentleSeven: "Nothing is produced, and nobody discards.",
  paired: {
    board: "Five and six play on a larger board, with more cards.",
    parts:
      "Each turn has two parts. The first player takes a whole turn. Then the second, three seats to their left, plays without rolling. The dice then pass to the first player's left.",
    second:
      "The second player may build, buy, trade with the bank and play one card, but not trade with players.",
    ship: "They may move one ship too.",
    scenario: "They may also do what is special to this scenario, as on any turn.",
    turn: "Each part counts as a turn: a card bought in one can be played in any later one, and you win in your own.",
  },
  two: {
    board: "Two play on the board for three, by its rules.",
    alone: "There are no neutral players.",
  },
  house: {
    friendly: (points: number) =>
      `Friendly robber: a player who shows ${points} points or fewer is never robbed. Neither robber nor pirate may go where it would block or rob such an opponent. With no other place left, the robber goes to a desert or stays on one, and failing that goes anywhere.`,
    handLimit: (cards: number) => `Hand limit: a 7 halves only a hand of more than ${cards} cards.`,
    noDiscards: "No discards: a 7 never halves a hand.",
    goals: (goals: string) =>
      `Own goals: ${goals}. Wherever a rule names the goal, it means your own. Where most points would win, the nearest to their goal does.`,
  },
  ownGoal: (name: string, points: number) => `${name} ${points}`,
  bank: (cards: number) => `The bank has ${cards} cards of each resource.`,
  deck: (cards: number, kinds: string) => `The deck has ${count(cards, "development card")}: ${kinds}.`,
  noDeck: "There are no development cards.",
  pieces: (kinds: string) => `Each player has these pieces: ${kinds}.`,
  several: (thing: string, n: number) => `${thing} ×${n}`,
  opening: (rounds: number): string =>
    rounds === 1
      ? "Each player places one settlement and a road. It pays a card for each producing hex around it."
      : `Each player places ${rounds} settlements, each with a road, and the order reverses after each round. Only the last settlement pays a card for each producing hex around it.`,

  /** The sheet picks those that hold in a game, and its mechanics may rewrite them. */
  usual: {
    points: "A settlement is worth 1 point, a city 2 and a Victory Point card 1.",
    win: "Reach the goal on your own turn to win.",
    startAtHome: "Starting settlements go on the main land only.",
    mayStartWithShip: "A coastal starting settlement may take a ship in place of its road.",
    mustStartWithShip: "A coastal starting settlement must take a ship in place of its road.",
    roll: "Roll. Every hex with that number pays 1 card to each settlement beside it, and 2 to each city. The more dots under a number, the more often it comes.",
    bareLand: "Land without a number produces nothing.",
    act: "Then trade and build as much as you like, in any order.",
    building:
      "A road continues from your own road or building. A settlement needs your route, and at least two sides between it and any other building. A city replaces a settlement.",
    bareLandIsClosed: "Land without a number takes no settlement, road or robber.",
    closedLand: "Some of this map's land is closed: it takes no settlement, road or robber.",
    buildShips:
      "Ships go on coasts and open water, from your own building or ship. A road and a ship join only at your own building.",
    moveShips:
      "Once a turn you may move a ship from the open end of a line, unless you built it this turn. A line between two of your buildings is closed, and stays.",
    playerTrade:
      "Trade resources with other players on any terms. Every trade includes the player whose turn it is.",
    bankTrade:
      "The bank takes 4 of a kind for 1. A building on a harbor lowers that to 3, or to 2 of the resource shown.",
    gold: "A gold field pays any resource that you choose: 1 for a settlement, 2 for a city.",
    robber:
      "After a 7 or a Knight, move the robber and take a random card from a player with a building there. The robber's hex produces nothing.",
    pirate: "You may move the pirate instead of the robber, and take a card from a player with a ship there.",
    pirateAlone: "After a 7 or a Knight, move the pirate and take a card from a player with a ship there.",
    pirateBlocks: "No ship can be built or moved beside the pirate.",
    playCards: "Play at most one a turn, before or after your roll, and not on the turn that you got it.",
    pointCards: "Victory Point cards count at once and stay hidden.",
    roadBuilding: "Road Building places 2 free roads.",
    routeBuilding: "Road Building places 2 free roads or ships.",
    otherCards:
      "Year of Plenty takes any 2 cards from the bank. Monopoly takes all of one resource from everyone.",
    longestRoute:
      "The longest unbranched line of 5 or more pieces is worth 2 points. An opponent's building cuts a line.",
    largestArmy:
      "The first player to play 3 Knights gets 2 points, and keeps them until someone has played more.",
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
    roadTie: [
      "If the Longest Road is cut into a tie, nobody holds it.",
      "If the Longest Road is cut into a tie, its holder keeps it.",
    ],
    frame: [
      "Ships cannot run between open sea and the frame.",
      "Ships may run between open sea and the frame.",
    ],
    coastalStart: [
      "A coastal starting settlement must take a ship.",
      "A coastal starting settlement takes a ship or a road.",
    ],
    map: [
      "The map is played as its author first set it.",
      "The map has changes that its author made for this edition.",
    ],
    target: (points: number) => `The usual goal is ${points} points.`,
    robberStart: (terrain: string, number: number) =>
      `On the printed map, the robber starts on the ${terrain} ${number}.`,
  },
};

import { count } from "../plural.ts";

export const fortresses = {
  topic: [
    "Fortresses",
    "Your ships form one line by a shortest way, through your beachhead to your fortress. A Knight turns the hindmost plain ship into a warship.",
    "Off the home island you build no roads, and may settle only your beachhead, once your line has reached it.",
    "Once the line is complete, attack at the end of your turn with one die. With more warships than the roll, remove a chip. With as many, lose 1 ship; with fewer, lose 2.",
    "When the last chip falls, the fortress is your settlement. You need both it and the goal to win.",
  ],
  fullLine: (ships: number) => `A full line to your fortress has ${count(ships, "ship")}.`,
  rewrites: {
    points: "A settlement is worth 1 point and a city 2.",
    buildShips: "Each new ship of your line goes at its tip, one step nearer its goal.",
    moveShips:
      "Once a turn you may move the ship at your line's tip, unless you built it this turn or it has reached the fortress.",
  },
  startRule: {
    korean:
      "You also have a settlement and a ship on the board already. Your other settlements start with roads.",
    english:
      "You also have a settlement and a ship on the board already. A coastal starting settlement may take a ship in place of its road.",
  },
  noPointCards: "The deck has no Victory Point cards.",
  pointCardsAreKnights: "The deck has Knights in place of its Victory Point cards.",
  attackRule: ["Attacking your fortress is optional.", "A complete line must attack every turn."],
  extraShipsRule: [
    "You build no ships apart from your line.",
    "You may build up to 6 more ships along the home coast.",
  ],
  fortress: "fortress",
  beachhead: "beachhead",
  goal: "and take your fortress",
  attack: "Attack the fortress",
  attackWith: (warships: number) => `You have ${count(warships, "warship")}, and roll one die.`,
  attackInVain: (warships: number) =>
    `With ${count(warships, "warship")} you cannot win. Knights arm your ships.`,
  oddsOfWin: (faces: number, chips: number) =>
    chips === 0
      ? `${faces} in 6: the fortress is yours`
      : `${faces} in 6: it loses a chip, and keeps ${chips}`,
  oddsOfLoss: (faces: number, ships: number) => `${faces} in 6: you lose ${count(ships, "ship")}`,
  attackNow: "Attack and end my turn",
  knightArms: "Turn your hindmost ship into a warship.",
  warships: "Warships",
  chipsLeft: "Fortress chips left",
  shipArmed: (who: string) => `${who} armed a warship.`,
  attackWon: (who: string, warships: number, die: number, chips: number) =>
    `${who} stormed the fortress, ${count(warships, "warship")} against a ${die}: ${count(chips, "chip")} left.`,
  attackFailed: (who: string, warships: number, die: number, sunk: number) =>
    `${who} attacked the fortress, ${count(warships, "warship")} against a ${die}, and lost ${count(sunk, "ship")}.`,
  captured: (who: string) => `${who} captured the fortress!`,
  won: (who: string, points: number) => `${who} has ${points} points and has captured the fortress.`,
  stillStands: (who: string, points: number) =>
    `${who} has ${points} points, but their fortress still stands.`,
  brushHints: {
    settlement: (color: string) => `${color}: tap a corner on a coast for the first settlement.`,
    ship: (color: string) => `${color}: tap a side next to the settlement for the first ship.`,
    beachhead: (color: string) => `${color}: tap a corner across the water for the beachhead.`,
    fortress: (color: string) => `${color}: tap a corner past the beachhead for the fortress.`,
  },
  strength: "Fortress strength",
  reasons: {
    "arm-ship": "Warships beat the fleet and the fortress.",
    "reach-fortress": "It brings your line closer to the fortress.",
    "attack-fortress": "You must take the fortress to win.",
  },
  refusals: {
    "off-the-line": "Your ships sail in one line, the shortest way to your fortress.",
    "no-ship-to-arm": "You have no ship left to arm.",
    "fortress-not-reached": "Your ships have not reached the fortress.",
    "fortress-captured": "You have already captured your fortress.",
    "must-attack": "You must attack the fortress to end your turn.",
  },
};

import type { Battle } from "../../../engine/index.ts";
import { count } from "../plural.ts";

export const fleet = {
  name: "Fleet and fortresses",
  summary: "A fleet raids the shore. To win, take your fortress.",
  topic: [
    "The pirate fleet",
    "After each roll the fleet sails as far as the lower die, which is also its strength. It raids the buildings beside the hex where it stops.",
    "With more warships than its strength, you take a resource of your choice. With fewer, you lose 1 random card, plus 1 for each of your cities.",
    "No ship can be built or moved beside the fleet. It leaves when every fortress has fallen.",
    "On a 7, the roller takes a card from any opponent.",
  ],
  friendlyRobber: (points: number) =>
    `Friendly robber: on a 7, nobody takes a card from a player who shows ${points} points or fewer. The fleet still raids everyone.`,
  raidRule: [
    "If several players lose a raid, the roller picks one to pay.",
    "Everyone who loses a raid pays.",
  ],
  sevenRule: ["On a 7 the roller must steal.", "On a 7 the roller may choose not to steal."],
  fleet: "pirate fleet",
  calm: "calm water",
  calmRule: "When it stops on the calm water, marked with an anchor, it raids nobody.",
  becalmed: "The fleet lies in calm water, and raids nobody.",
  chooseRaided: "Choose whom the fleet plunders",
  moved: (strength: number) => `The fleet sailed on, with strength ${strength}.`,
  raided: (who: string, warships: number, outcome: Battle) =>
    ({
      won: `${who} beat the fleet with ${count(warships, "warship")}.`,
      tied: `${who} held off the fleet with ${count(warships, "warship")}.`,
      lost: `${who} lost to the fleet with ${count(warships, "warship")}.`,
    })[outcome],
  plundered: (who: string, cards: string) => `The fleet took ${cards} from ${who}.`,
  plunderedNothing: (who: string) => `${who} had nothing for the fleet to take.`,
  removed: "The last fortress has fallen, and the fleet is gone.",
  path: "Fleet's path",
  calmHint: "Tap the stop from which the fleet raids nobody. Tap it again for none.",
  brushHint: "Drag the fleet's loop across the sea. Tap a stop to remove it.",
};

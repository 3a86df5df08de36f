import type { Piece } from "../../engine/index.ts";
import { count } from "./plural.ts";

/** The round that a player missed. From `rolled` on, these are items of a list that follows a player's name. */
export const recap = {
  gotNothing: (who: string) => `No roll paid ${who}.`,
  blocked: (n: number) => `The robber blocked ${count(n, "card")}.`,
  rolled: (total: number) => `rolled ${total}`,
  pieces: (piece: Piece, name: string, n: number) =>
    n === 1 ? `a ${name}` : piece === "city" ? `${n} cities` : count(n, name),
  built: (pieces: string) => `built ${pieces}`,
  shipMoved: "moved a ship",
  robberMoved: "moved the robber",
  pirateMoved: "moved the pirate",
  stole: (other: string) => `stole from ${other}`,
  bought: (n: number): string => (n === 1 ? "bought a card" : `bought ${n} cards`),
  played: (card: string) => `played ${card}`,
  bankTraded: "traded with the bank",
  traded: (other: string) => `traded with ${other}`,
};

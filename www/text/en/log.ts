import { count } from "./plural.ts";

/** One sentence for each thing that can happen. `who` and `other` are players' names. */
export const log = {
  setUp: "Set-up",
  since: (who: string) => `Since ${who} last played`,
  turn: (who: string) => `${who}’s turn`,
  secondPart: (who: string) => `${who}’s second part, without a roll`,
  rolled: (who: string, total: number) => `${who} rolled ${total}.`,
  received: (who: string, cards: string) => `${who} got ${cards}.`,
  blocked: (who: string, hex: string, n: number) =>
    `${who} missed ${count(n, "card")}: the robber is on ${hex}.`,
  bankShort: (resource: string) => `The bank is short of ${resource}.`,
  built: (who: string, piece: string) => `${who} built a ${piece}.`,
  shipMoved: (who: string) => `${who} moved a ship.`,
  robberMoved: (who: string, hex: string) => `${who} moved the robber to ${hex}.`,
  pirateMoved: (who: string) => `${who} moved the pirate.`,
  stole: (who: string, other: string, cards: string) => `${who} stole ${cards} from ${other}.`,
  stoleHidden: (who: string, other: string) => `${who} stole a card from ${other}.`,
  theftDeclined: (who: string) => `${who} chose to steal nothing.`,
  discarded: (who: string, cards: string) => `${who} discarded ${cards}.`,
  picked: (who: string, cards: string) => `${who} took ${cards} from the bank.`,
  bought: (who: string, card: string) => `${who} bought a card: ${card}.`,
  boughtHidden: (who: string) => `${who} bought a development card.`,
  played: (who: string, card: string) => `${who} played ${card}.`,
  monopolized: (who: string, resource: string, n: number) =>
    `${who} collected all the ${resource}: ${count(n, "card")}.`,
  bankTraded: (who: string, give: string, get: string) => `${who} gave the bank ${give} for ${get}.`,
  offered: (who: string, give: string, get: string) => `${who} offered ${give} for ${get}.`,
  countered: (who: string, give: string, get: string) => `${who} countered with ${give} for ${get}.`,
  noTrade: (who: string, give: string, get: string) => `${who} offered ${give} for ${get}: no deal.`,
  accepted: (who: string) => `${who} accepted.`,
  declined: (who: string) => `${who} declined.`,
  withdrew: (who: string) => `${who} withdrew an offer.`,
  offerClosed: (who: string) => `${who}’s offer is closed.`,
  traded: (who: string, other: string, give: string, get: string) =>
    `${who} gave ${other} ${give} for ${get}.`,
  awardTaken: (who: string, award: string) => `${who} now holds the ${award}.`,
  awardLost: (award: string) => `Nobody holds the ${award} now.`,
  harborPlaced: (who: string, harbor: string) => `${who} placed the ${harbor}.`,
};

import type { Battle } from "../../../engine.ts";

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** One sentence for each thing that can happen. `who` and `other` are players' names. */
export const log = {
  turn: (who: string) => `${who}’s turn`,
  rolled: (who: string, total: number) => `${who} rolled ${total}.`,
  received: (who: string, cards: string) => `${who} got ${cards}.`,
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
  accepted: (who: string) => `${who} accepted.`,
  declined: (who: string) => `${who} declined.`,
  withdrew: (who: string) => `${who} withdrew an offer.`,
  offerClosed: (who: string) => `${who}’s offer is closed.`,
  traded: (who: string, other: string, give: string, get: string) =>
    `${who} gave ${other} ${give} for ${get}.`,
  awardTaken: (who: string, award: string) => `${who} now holds the ${award}.`,
  awardLost: (award: string) => `Nobody holds the ${award} now.`,
  islandSettled: (who: string, chips: number) =>
    `${who} settled new land and earned ${count(chips, "Catan chip")}.`,
  revealed: (who: string, hex: string) => `${who} discovered ${hex}.`,
  chipFound: (who: string) => `${who} received a gift: a Catan chip.`,
  giftFound: (who: string, gift: string) => `${who} received a gift: ${gift}.`,
  cardFoundHidden: (who: string) => `${who} received a gift: a development card.`,
  harborPlaced: (who: string, harbor: string) => `${who} placed the ${harbor}.`,
  villageReached: (who: string) => `${who} began trading with a village.`,
  clothGained: (who: string, n: number) => `${who} got ${n} cloth.`,
  clothStolen: (who: string, other: string) => `${who} stole 1 cloth from ${other}.`,
  fleetMoved: (strength: number) => `The fleet sailed on, with strength ${strength}.`,
  raided: (who: string, warships: number, outcome: Battle) =>
    ({
      won: `${who} beat the fleet with ${count(warships, "warship")}.`,
      tied: `${who} held off the fleet with ${count(warships, "warship")}.`,
      lost: `${who} lost to the fleet with ${count(warships, "warship")}.`,
    })[outcome],
  plundered: (who: string, cards: string) => `The fleet took ${cards} from ${who}.`,
  plunderedNothing: (who: string) => `${who} had nothing for the fleet to take.`,
  shipArmed: (who: string) => `${who} armed a warship.`,
  attackWon: (who: string, warships: number, die: number, chips: number) =>
    `${who} stormed the fortress, ${count(warships, "warship")} against a ${die}: ${count(chips, "chip")} left.`,
  attackFailed: (who: string, warships: number, die: number, sunk: number) =>
    `${who} attacked the fortress, ${count(warships, "warship")} against a ${die}, and lost ${count(sunk, "ship")}.`,
  fortressCaptured: (who: string) => `${who} captured the fortress!`,
  fleetRemoved: "The last fortress has fallen, and the fleet is gone.",
  wonderClaimed: (who: string, wonder: string) => `${who} claimed the ${wonder}.`,
  wonderBuilt: (who: string, wonder: string, level: number) =>
    `${who} built level ${level} of the ${wonder}.`,
  redealAsked: (who: string) => `${who} asked for a new map.`,
  redealt: "A new map was dealt.",
};

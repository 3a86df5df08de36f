import { count } from "../plural.ts";

/** `who` and `other` are players' names. */
export const log = {
  eventRolled: (face: string) => `The event die shows the ${face}.`,
  advanced: (left: number) => `The barbarians are ${count(left, "step")} away.`,
  landed: "The barbarians land.",
  repelled: (strength: number, defence: number) =>
    `The knights beat the barbarians, ${defence} to ${strength}.`,
  overrun: (strength: number, defence: number) =>
    `The barbarians beat the knights, ${strength} to ${defence}.`,
  defender: (who: string) => `${who} is Defender of Catan: 1 point.`,
  cityLost: (who: string) => `${who} lost a city to the barbarians.`,
  walledCityLost: (who: string) => `${who} lost a city and its wall to the barbarians.`,
  robberFreed: "From now on, a 7 moves the robber.",
  outlawsFreed: "From now on, a 7 moves the robber or the pirate.",
  knightPlaced: (who: string, knight: string) => `${who} placed a ${knight}.`,
  activated: (who: string) => `${who} activated a knight.`,
  promoted: (who: string, knight: string) => `${who} promoted a knight to a ${knight}.`,
  knightMoved: (who: string) => `${who} moved a knight.`,
  displaced: (who: string, other: string) => `${who} drove off a knight of ${other}’s.`,
  retreated: (who: string) => `${who}’s knight retreated.`,
  knightLost: (who: string, knight: string) => `${who} lost a ${knight}.`,
  chased: (who: string) => `${who}’s knight gave chase.`,
  improved: (who: string, track: string, level: number) => `${who} raised ${track} to level ${level}.`,
  metropolisWon: (who: string, track: string) => `${who} won the ${track} metropolis.`,
  metropolisTaken: (who: string, other: string, track: string) =>
    `${who} took the ${track} metropolis from ${other}.`,
  cardOf: (track: string) => `a ${track} card`,
  drew: (who: string, card: string) => `${who} drew ${card}.`,
  discarded: (who: string, card: string) => `${who} discarded ${card}.`,
  spied: (who: string, other: string) => `${who} looked at ${other}’s progress cards.`,
  sawHand: (who: string, other: string) => `${who} looked at ${other}’s hand.`,
  saw: (who: string, other: string, cards: string) => `${who} saw what ${other} held: ${cards}.`,
  took: (who: string, other: string, card: string) => `${who} took ${card} from ${other}.`,
  gave: (who: string, other: string, cards: string) => `${who} gave ${other} ${cards}.`,
  gaveHidden: (who: string, other: string) => `${who} gave ${other} a card.`,
  offered: (who: string, other: string) => `${who} offered ${other} a resource for a commodity.`,
  offerFailed: (who: string, other: string) =>
    `${who} offered ${other} a resource, but ${other} has no commodity.`,
  collected: (who: string, cards: string) => `${who} collected ${cards} from the others.`,
  swapped: (who: string, one: string, other: string) => `${who} swapped two numbers: ${one} and ${other}.`,
  merchantPlaced: (who: string, hex: string) => `${who} put the merchant on ${hex}.`,
  merchantTaken: (who: string, other: string, hex: string) =>
    `${who} took the merchant from ${other}, to ${hex}.`,
  rateLowered: (who: string, good: string) => `${who} trades ${good} at 2:1 this turn.`,
  routeRemoved: (who: string, other: string, piece: string) => `${who} removed a ${piece} of ${other}’s.`,
  routeLifted: (who: string, piece: string) => `${who} took up a ${piece}.`,
  passed: (who: string) => `${who} passed.`,
};

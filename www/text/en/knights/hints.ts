import type { KnightsReason, Track } from "../../../engine/index.ts";
import type { Figures } from "../../figures.ts";
import { count } from "../plural.ts";
import { terms } from "./terms.ts";

/** `to` is empty for an action of one place. */
type Placed = (at: string, to: string) => string;

const placed = {
  "build-knight": (at) => `Build a knight on ${at}`,
  "activate-knight": (at) => `Activate the knight on ${at}`,
  "promote-knight": (at) => `Promote the knight on ${at}`,
  "move-knight": (at, to) => `Move the knight on ${at} to ${to}`,
  "chase-robber": (at, to) => `Chase the robber to ${to} with the knight on ${at}`,
  "chase-pirate": (at, to) => `Chase the pirate to ${to} with the knight on ${at}`,
  "build-wall": (at) => `Build a city wall on ${at}`,
  "place-metropolis": (at) => `Put the metropolis on ${at}`,
  "lose-city": (at) => `Give up the city on ${at}`,
  retreat: (at) => `Retreat to ${at}`,
  desert: (at) => `Give up the knight on ${at}`,
  "place-knight": (at) => `Place the knight on ${at}`,
  "play-engineer": (at) => `Play Engineer for a wall on ${at}`,
  "play-inventor": (at, to) => `Play Inventor to swap ${at} and ${to}`,
  "play-medicine": (at) => `Play Medicine for a city on ${at}`,
  "play-smith": (at, to) => `Play Smith for the ${to ? `knights on ${at} and ${to}` : `knight on ${at}`}`,
  "play-merchant": (at) => `Play Merchant on ${at}`,
  "play-bishop": (at) => `Play Bishop to move the robber to ${at}`,
  "play-diplomat": (at, to) =>
    to
      ? `Play Diplomat to move your piece from ${at} to ${to}`
      : `Play Diplomat to remove the piece on ${at}`,
  "play-intrigue": (at) => `Play Intrigue against the knight on ${at}`,
} satisfies Record<string, Placed>;

export const hints = {
  placed: placed as Record<keyof typeof placed, Placed>,
  improve: (track: string) => `Improve ${track}`,
  offer: (resource: string, name: string) => `Offer ${name} ${resource} for a commodity`,
  draw: (track: string) => `Draw a ${track} card`,
  give: (card: string) => `Give ${card}`,
  take: (card: string) => `Take ${card}`,
  pass: "Pass",
  alchemist: (red: number, yellow: number) => `Play Alchemist for a red ${red} and a yellow ${yellow}`,
  crane: (track: string) => `Play Crane to improve ${track}`,
  playAgainst: (card: string, name: string) => `Play ${card} against ${name}`,
  playOn: (card: string, good: string) => `Play ${card} on ${good}`,
  withheld: "A hint here would show everyone another player’s cards, so the choice is yours alone.",
};

export const purchases = {
  knight: "a knight",
  activation: "a knight’s activation",
  wall: "a city wall",
  improvement: "an improvement",
};

export const sources = {
  "opening-city": () => "your starting city",
  metropolis: (n: number, _: string, track: Track) =>
    `the ${terms.track[track]} metropolis with ${count(n, "more level")}`,
  defender: (n: number) => `being Defender in ${count(n, "attack")}`,
  merchant: () => "your Merchant card",
};

const abilities = {
  science: "It brings the Aqueduct: when a roll other than 7 pays you nothing, you pick a resource.",
  trade: "It brings the Trading House: your commodities trade at 2:1.",
  politics: "It brings the Fortress: your knights can become mighty.",
};

const decks = {
  science: "Science cards make building cheaper and bring resources.",
  trade: "Trade cards take your rivals’ cards, and the Merchant is worth a point.",
  politics: "Politics cards help your knights and hinder your rivals.",
};

/** Each stands alone, so that it can also say what one move has over another. */
export const reasons: Record<KnightsReason, (figures: Figures) => string> = {
  "keeps-city": ({ amount }) =>
    `As things stand, it saves you a city from the barbarians, who are ${count(amount, "step")} away.`,
  defender: ({ amount, against }) =>
    `If the barbarians landed now, you would be Defender of Catan and score a point: your defence is ${amount}, and the next best ${against}.`,
  "shares-defence": ({ amount }) =>
    `If the barbarians landed now, your defence of ${amount} would tie for the best and draw a progress card.`,
  "topples-city": ({ rival }) => `If the barbarians landed now, ${rival} would lose a city.`,
  "lets-city-fall": ({ rival }) =>
    `Leave your knights inactive: if the barbarians landed now, ${rival} would lose a city and you would not.`,
  defence: ({ amount, against }) =>
    `Your defence comes to ${amount}. The barbarians’ strength is ${against}.`,
  "more-knights": ({ amount, against }) =>
    `With all your knights active, your defence would be ${amount}. The barbarians’ strength is ${against}.`,
  "faces-robber": ({ amount }) =>
    `It puts a knight where it can later chase the robber, who blocks ${count(amount, "pip")} of yours.`,
  "ousts-knight": ({ rival }) => `It drives ${rival}’s knight from its corner.`,
  "cuts-route": ({ amount, against, rival }) => `It cuts ${rival}’s route from ${against} to ${amount}.`,
  "blocks-site": ({ rival, place }) => `It keeps ${rival} from settling ${place}.`,
  "clears-site": ({ place }) => `It clears ${place} for you to settle.`,

  metropolis: ({ track, rival }) =>
    rival
      ? `It takes the ${terms.track[track]} metropolis and its 2 points from ${rival}, for good.`
      : `It wins the ${terms.track[track]} metropolis, which is worth 2 points.`,
  "keeps-metropolis": ({ track }) => `It makes the ${terms.track[track]} metropolis yours for good.`,
  "metropolis-race": ({ track, rival }) =>
    `One more level would take the ${terms.track[track]} metropolis from ${rival}.`,
  ability: ({ track }) => abilities[track],
  "draws-more": ({ amount, track }) =>
    `You draw a ${terms.track[track]} card at its gate when the red die is ${amount} or less.`,
  "hand-limit": ({ amount }) => `You can hold ${amount} cards and lose none to a 7.`,

  merchant: ({ rival, resource }) =>
    (rival ? `It takes the merchant’s point from ${rival}.` : "The merchant is worth a point.") +
    (resource && ` Your ${resource} trades at 2:1.`),
  "better-rate": ({ against, resource }) => `Your ${resource} trades at 2:1 instead of ${against}:1.`,
  "chosen-roll": ({ amount, against }) =>
    `That roll pays you ${count(amount, "card")}, and your rivals ${against} in all.`,
  windfall: ({ amount, resource }) => `It brings ${amount} ${resource}.`,
  "better-number": ({ amount }) => `The swap gains you ${count(amount, "pip")}.`,
  "worse-number": ({ amount, rival }) => `The swap costs ${rival} ${count(amount, "pip")}.`,
  levy: ({ amount, against, resource }) =>
    `Your rivals hold ${amount} ${resource} in all, and each must give you up to ${against}.`,
  "picks-cards": ({ amount, rival }) => `You see ${rival}’s hand and take ${count(amount, "card")}.`,
  presents: ({ amount }) => `Those ahead of you must give you ${count(amount, "card")} in all.`,
  sabotage: ({ amount }) => `Your rivals must discard ${count(amount, "card")} in all.`,
  spy: ({ amount, rival }) => `${rival} holds ${count(amount, "progress card")}, and you may take one.`,
  deserter: ({ rival }) => `${rival} loses a knight.`,
  commodity: ({ amount }) => `A resource may buy you a commodity: your rivals hold ${amount} in all.`,
  "removes-route": ({ rival }) => `It sets ${rival} back by a piece.`,
  "keeps-progress": () => "It keeps a progress card for a better moment.",

  "least-loss": ({ amount }) => `It has ${count(amount, "pip")}, and no city that you could lose has fewer.`,
  "keeps-wall": () => "It has no wall, so you lose none with it.",
  "shelters-city": ({ amount }) =>
    `While it is a metropolis, the barbarians cannot take this city of ${count(amount, "pip")}.`,
  "weakest-knight": () => "You have no weaker knight.",
  deck: ({ track }) => decks[track],
  "spare-card": () => "You hold another like it.",
  "over-limit": ({ amount, against }) =>
    `You hold ${amount} progress cards and may keep ${against}. This one promises least.`,
};

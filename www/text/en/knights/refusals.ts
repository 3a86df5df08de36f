import type { Obstacle } from "../../../engine/index.ts";

export const refusals = {
  "not-a-choice": "That is not one of the choices.",
  "needs-resource": "Choose a resource, not a commodity.",
  "needs-commodity": "Choose a commodity: paper, cloth or coin.",
  "needs-city": "That needs a city of your own.",
  "needs-plain-city": "Levels 4 and 5 need a city without a metropolis.",
  "top-level": "That is at its highest level.",
  "already-walled": "That city has a wall already.",
  "no-walls-left": "All your walls are built.",
  "fallen-city-first": "Rebuild your fallen city first.",
  "no-knights-left": "You have no knight of that strength left.",
  "needs-own-knight": "That needs a knight of your own.",
  "needs-rival-knight": "That needs another player’s knight.",
  "already-active": "This knight is active already.",
  "knight-inactive": "Only an active knight can act.",
  "just-activated": "A knight cannot act in the turn it was activated.",
  "already-promoted": "A knight is promoted only once a turn.",
  "already-mighty": "This knight is mighty already.",
  "needs-politics": "A mighty knight needs Politics at level 3.",
  "knight-too-strong": "Only a weaker knight can be displaced.",
  "nothing-to-chase": "The knight must stand beside what it chases.",
  "robber-locked": "The robber stays put until the barbarians have attacked.",
  "progress-not-held": "You do not hold that card.",
  "too-many-progress-cards": "Play or discard a progress card first.",
  "no-effect": "It would do nothing now.",
  "needs-leader": "That needs a player with more points than you.",
  "nothing-to-take": "There are no cards to take.",
  "fixed-number": "Swap two different numbers, other than 2, 6, 8 and 12.",
  "merchant-on-gold": "The merchant cannot stand on gold.",
  "route-not-open": "Only a piece at the open end of a route can be removed.",
  "not-your-route": "Only a piece of your own can be rebuilt.",
  "no-offer-left": "Commercial Harbor has no offer left for that player.",
};

const obstacles: Record<Obstacle, string> = {
  fog: "its fog leaves no time to face the barbarians",
  gifts: "its gifts rest on development cards",
  cloth: "its villages have other rules for cloth and the pirate",
  fortresses: "its warships need development cards",
  wonders: "its wonders are made for the base game’s points",
  "no-cities": "its players have no city pieces",
  "large-bank": "its bank has more than 40 cards of each resource",
};

export const unsuitable = (obstacle: Obstacle): string =>
  `Cities & Knights does not suit this map: ${obstacles[obstacle]}.`;

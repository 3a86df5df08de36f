import { count } from "../plural.ts";

export const gifts = {
  name: "Gifts",
  summary: "Points, cards and harbors for the first ship to arrive.",
  topic: [
    "Gifts",
    "The first ship to reach a gift takes it. A chip is worth 1 point, and a development card counts as bought this turn.",
    "A harbor goes at once on a coast beside one of your buildings. If there is no room, you keep it for later.",
  ],
  chipRule: [
    "A ship takes a chip by touching either end of its coast.",
    "A ship takes a chip only by lying on its coast.",
  ],
  gift: "gift",
  left: (n: number) => `${count(n, "gift")} left`,
  keptHarbor: (harbor: string) => `Place ${harbor}`,
  chipFound: (who: string) => `${who} received a gift: a Catan chip.`,
  found: (who: string, gift: string) => `${who} received a gift: ${gift}.`,
  cardFoundHidden: (who: string) => `${who} received a gift: a development card.`,
  brushHint: "Tap a coast to leave a gift. Tap it again to remove it.",
  reasons: {
    gift: "It heads for a gift.",
  },
  refusals: {
    "no-harbor-held": "You have no such harbor to place.",
    "harbor-kind-needed": "Choose which harbor to place.",
    "needs-own-building": "It must touch one of your buildings.",
  },
};

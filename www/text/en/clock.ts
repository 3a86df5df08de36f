import { count } from "./plural.ts";

const length = (seconds: number) => (seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`);

export const clock = {
  name: "Turn clock",
  off: "Off",
  length,
  summary: (seconds: number) => `${length(seconds)} clock`,
  offNote: "Everyone takes as long as they like.",
  onNote: "When someone’s time runs out, a bot makes their move. The game is then unrated.",
  left: (name: string, seconds: number) => `${name}: ${count(seconds, "second")} left`,
  nearlyOut: (name: string) => `${name}: time is nearly up.`,
  ranOut: (name: string) => `Time is up. A bot moves for ${name}.`,
  takeBack: "I’m back",
};

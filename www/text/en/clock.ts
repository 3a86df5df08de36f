const length = (seconds: number) => (seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`);

export const clock = {
  name: "Turn clock",
  off: "Off",
  length,
  summary: (seconds: number) => `${length(seconds)} clock`,
  offNote: "Everyone takes as long as they like.",
  onNote: "When someone’s time runs out, a bot makes their move. The game is then unrated.",
};

export const screens = {
  summary: "Adds commodities, improved cities, and knights to fight off barbarians.",
  learn: "Learn Cities & Knights",
  suits: "Cities & Knights suits this map.",
  unsuited: "Not for Cities & Knights",
  without: "Without Cities & Knights",
};

export const charts = {
  attacks: { heading: "The barbarians' attacks", success: "Barbarians beaten", setback: "Barbarians won" },
  gained: "Cards gained",
  levels: "Levels reached",
  rows: {
    commodities: "Commodities",
    progress: "Progress cards",
    defence: "Strength sent",
    rewards: "Best defense",
    losses: "Cities lost",
  },
  honor: "Best defender",
  deed: (strength: number) => `Knights of strength ${strength} in all`,
};

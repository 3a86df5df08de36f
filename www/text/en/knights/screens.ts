export const screens = {
  summary: "Adds commodities, improved cities, and knights to fight off barbarians.",
  learn: "Learn Cities & Knights",
  suits: "Cities & Knights suits this map.",
  unsuited: "Not for Cities & Knights",
  without: "Without Cities & Knights",
};

export const scenarios = {
  names: {
    base: "Catan",
    "new-shores": "Heading for New Shores",
    "four-islands": "The Four Islands",
    "fog-islands": "The Fog Islands",
    "through-the-desert": "Through the Desert",
    "forgotten-tribe": "The Forgotten Tribe",
    "cloth-for-catan": "Cloth for Catan",
    "pirate-islands": "The Pirate Islands",
    wonders: "The Wonders of Catan",
    "new-world": "New World",
  },
  /** What is new in each, for choosing one. */
  blurbs: {
    base: "One island and no ships. Settle beside good numbers, trade for what you lack, and grow faster than your neighbors.",
    "new-shores":
      "Ships and gold fields arrive. Start on the main island, then sail out: your first settlement on each small island earns 2 bonus points.",
    "four-islands":
      "There is no mainland. Make one or two islands your home; your first settlement on each of the others earns 2 bonus points.",
    "fog-islands":
      "Much of the chart is blank. Build towards the fog to find sea, land or gold, and take a card from any land that you discover.",
    "through-the-desert":
      "A belt of desert cuts the land in two. Cross it by road or go round by sea: each new area that you settle earns 2 bonus points.",
    "forgotten-tribe":
      "Nobody may settle the outer islets, but gifts wait on their shores: points, development cards and harbors for the first ship there.",
    "cloth-for-catan":
      "Sail to the weavers' villages and collect cloth whenever their number is rolled. Two bolts make a point, and the supply is short.",
    "pirate-islands":
      "A pirate fleet circles and raids the coast. Arm your ships with Knights, cross the sea and storm your fortress: you cannot win without it.",
    wonders:
      "Claim a wonder and raise it level by level. Finish it first, or reach the goal with the tallest.",
    "new-world":
      "A new archipelago every game. Place the harbors yourselves, and earn 1 bonus point on each foreign island that you settle.",
  },
  /** Our own scenarios, by file name. Their files are in English. */
  extraNames: { "lantern-coast": "Lantern Coast", "loom-and-mist": "Loom and Mist" },
  extraBlurbs: {} as Partial<Record<string, string>>,
};

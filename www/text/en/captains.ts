/** A captain is `pleased` by a favourite deed, is `robbed`, or is `proud` of an award. A phone has room for a few words. */
export const captains = {
  heading: "Choose a captain",
  change: (name: string) => `Choose the captain who plays as ${name}`,
  says: (name: string, words: string) => `${name}: “${words}”`,
  plain: { name: "No captain", about: "An all-rounder, who goes by its color and says nothing." },
  cast: {
    seafarer: {
      name: "Nerys",
      about: "The seafarer. She would rather launch a ship than lay a road.",
      pleased: ["Wind’s fair today.", "One more horizon.", "I smell new land."],
      robbed: ["Rats in my hold!", "The tide will turn."],
      proud: ["Hoist the colors!"],
    },
    "city-builder": {
      name: "Bastian",
      about: "The city builder. He hoards ore and grain, and builds upward.",
      pleased: ["Built to last.", "Mind the fresh mortar.", "What a skyline!"],
      robbed: ["Vandals!", "I need thicker walls."],
      proud: ["Carve it in stone."],
    },
    trader: {
      name: "Zahra",
      about: "The trader. She always has an offer, and seldom turns one down.",
      pleased: ["A pleasure, as ever.", "We both did well.", "Do come again!"],
      robbed: ["You could have asked!", "That goes on your bill."],
      proud: ["A sound investment."],
    },
    raider: {
      name: "Rook",
      about: "The raider. He hires Knights, and sends the pirate your way.",
      pleased: ["Finders keepers.", "Nothing personal.", "You won’t miss it."],
      robbed: ["That’s my trick!", "I’ll remember that."],
      proud: ["Mine now."],
    },
    "road-builder": {
      name: "Tamsin",
      about: "The road builder. She wants the longest route on the map.",
      pleased: ["Just one more mile.", "Coming through!", "Straight and level."],
      robbed: ["Highway robbery!", "Only a pothole."],
      proud: ["Try to keep up!"],
    },
    "card-buyer": {
      name: "Orlo",
      about: "The card buyer. He trusts the deck, and keeps you guessing.",
      pleased: ["Let us see…", "One for my sleeve.", "Care to guess?"],
      robbed: ["How unsporting.", "I foresaw that."],
      proud: ["Just as I planned."],
    },
  },
};

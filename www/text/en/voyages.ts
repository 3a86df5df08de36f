import type { ScenarioId } from "../../engine/index.ts";

/** `rumor` is told at once, and `log` once a game there has been finished. */
type Landfall = { rumor: string; log: string; feat: string };

export const voyages = {
  note: "Finish a game to ink in its island. Tap one for its story and medals.",
  sail: "Set sail",
  medals: { won: "Victory", hard: "Mastery", feat: "Feat" },
  tasks: {
    won: "Win a game here.",
    hard: "Win against hard or expert bots alone, to the full goal, without hints, open hands or real dice.",
  },
  earned: "Earned",
  notEarned: "Not earned yet",
  tally: (held: number, medals: number) => `${held} of ${medals} medals`,
  onward: (voyages: string, medals: string[]) =>
    medals.length > 0 ? `${voyages}. This game's medals: ${medals.join(", ")}` : voyages,
  landfalls: {
    base: {
      rumor:
        "The old pilot left us her chart, with nothing on it but pencil. “Ink is for places you have stood,” she said. “Begin with home.”",
      log: "We have walked every road and haggled at every door. From the last harbor wall, on a clear evening, there is a smudge on the horizon.",
      feat: "End a game holding both Longest Road and Largest Army.",
    },
    "new-shores": {
      rumor: "A gull came home with yellow dust on its feet. By morning, half the village was sewing sails.",
      log: "Three days of bailing, and then sand under the keel. The streams here glitter. We lit a lamp on the point, for whoever comes next.",
      feat: "Settle three of the small islands in one game.",
    },
    "four-islands": {
      rumor:
        "They say four sisters quarreled, and each took an island. One got the timber and another the grain, and none would row across first.",
      log: "We carried wool one way and gossip the other. On the last night there were fires on all four shores, and each could see the rest.",
      feat: "Have buildings on four islands in one game.",
    },
    "fog-islands": {
      rumor: "Here the pilot's pencil gives up. In the margin she has written: “Heard sheep. Saw nothing.”",
      log: "We crept on with a lead line and a bell. At noon the white lifted like a lid, and there stood a mountain, close enough to hit with a biscuit.",
      feat: "Build a city beside a gold field found in the fog.",
    },
    "through-the-desert": {
      rumor:
        "Every spring the wind blows over the dunes, and it smells of blossom. Something must be growing on the other side.",
      log: "Half of us walked and half of us sailed, and we still argue over who came first. There is a well there now, and a bench beside it.",
      feat: "Build a city in the land beyond the desert.",
    },
    "forgotten-tribe": {
      rumor:
        "Stone faces watch the outer reefs. Fishers who drift too near find parcels on the rocks, neatly tied, and no one in sight.",
      log: "They had not been lost at all, they told us, only quiet. We took their gifts, left our best kettle, and built nothing on their shore.",
      feat: "Collect three of the tribe's point chips in one game.",
    },
    "cloth-for-catan": {
      rumor:
        "The parcels were tied with a purple thread that no dyer at home can match. We mean to find its other end.",
      log: "You hear the looms before you see the land. The weavers drove a hard bargain, then mended our mainsail for nothing, in purple.",
      feat: "Trade with five villages in one game.",
    },
    "pirate-islands": {
      rumor:
        "A purple sail is seen from a long way off. Now black ones circle our coast, and a strange flag flies over the old fort.",
      log: "We came back with fewer ships and more stories. The fort is to be a granary, and the black flag makes an excellent scarecrow.",
      feat: "End a game with seven warships afloat.",
    },
    wonders: {
      rumor:
        "The barns are full and the sea is quiet. Someone asks what will be left of us in a thousand years, and nobody sleeps that night.",
      log: "Every island sent a stone. Ships steer by the top of it now, and the children think that it has always been there.",
      feat: "Finish all four levels of a wonder.",
    },
    "new-world": {
      rumor: "At the edge of the paper the pilot drew a sunrise, and wrote: “Never the same twice.”",
      log: "She was right: by the time our ink had dried, the islands had moved. We have bought a new pencil, and left it for you.",
      feat: "Have buildings at three harbors in one game.",
    },
  } satisfies Record<ScenarioId, Landfall>,
};

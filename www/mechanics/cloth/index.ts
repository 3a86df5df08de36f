import { html } from "lit";
import { playerAt } from "../../engine/players.ts";
import type { Words } from "../../text/words.ts";
import { button } from "../../ui/buttons.ts";
import type { Fact } from "../../ui/tags.ts";
import { factRow, nameTag } from "../../ui/tags.ts";
import type { Mechanic } from "../mechanic.ts";
import { clothIcon, villageIcon } from "./art.ts";
import { board } from "./board.ts";
import { editor } from "./editor.ts";

const clothFact = (count: number, { mechanics }: Words): Fact => ({
  picture: clothIcon(),
  label: mechanics.cloth.score,
  count,
});

export const cloth = {
  name: "cloth",
  sea: "cloth-for-catan",
  events: {
    "village-reached": {
      text: ({ seat }, { name, words }) => words.mechanics.cloth.villageReached(name(seat)),
      headline: true,
      sound: () => "bell",
    },
    "cloth-gained": {
      text: ({ seat, count }, { name, words }) => words.mechanics.cloth.gained(name(seat), count),
      picture: clothIcon,
      transfers: ({ seat, at }) => [{ art: clothIcon(), from: at, to: seat }],
    },
    "cloth-stolen": {
      text: ({ seat, from }, { name, words }) => words.mechanics.cloth.stolen(name(seat), name(from)),
      picture: clothIcon,
      transfers: ({ seat, from }) => [{ art: clothIcon(), from, to: seat }],
    },
  },
  help: ({ endsAtEmpty, villages }, { mechanics: { cloth: text } }) => ({
    topic: [...text.topic(endsAtEmpty), text.villages(villages.length)],
    rewrites: { pirate: text.pirateRule, pirateAlone: text.pirateRule },
    differences: { "empty-villages": text.endingRule(endsAtEmpty) },
    legend: [
      [villageIcon(), text.village],
      [clothIcon(), text.cloth],
    ],
  }),
  notes({ store, villages, endsAtEmpty }, { mechanics }) {
    const empty = villages.filter((village) => village.cloth === 0).length;
    return [
      [clothIcon(), mechanics.cloth.inStore(store)],
      [villageIcon(), mechanics.cloth.villagesEmpty(empty, endsAtEmpty)],
    ];
  },
  holdings: (_, seat, words, view) => [clothFact(playerAt(view, seat).cloth, words)],
  verdict({ endsAtEmpty }, { view, name, words }) {
    const text = words.mechanics.cloth;
    if (view.ending !== "villages-empty") return { against: () => undefined };
    const winner = playerAt(view, view.winners[0] ?? 0);
    return {
      why: text.ranOut(endsAtEmpty),
      against(seat) {
        const { points, cloth } = playerAt(view, seat);
        return points === winner.points
          ? text.brokeTie(name(seat), points, winner.cloth, cloth)
          : text.brokeTieOnGoals(name(seat), winner.cloth, cloth);
      },
    };
  },
  points: (_, seat, words, view) => [clothFact(playerAt(view, seat).score.cloth, words)],
  thefts: ({ clothVictims }, { view, words, act }) =>
    clothVictims.map((from) =>
      button({ action: "steal-cloth", value: from, press: () => act({ type: "steal", from, cloth: true }) }, [
        nameTag(view, from),
        html`<small>${words.mechanics.cloth.steal}</small>`,
        factRow([clothFact(playerAt(view, from).cloth, words)]),
      ]),
    ),
  reword: (action, { name, words }) =>
    action.type === "steal" && action.cloth && action.from !== null
      ? words.mechanics.cloth.stealAdvice(name(action.from))
      : undefined,
  board,
  editor,
} satisfies Mechanic<"cloth">;

import { html, unsafeCSS } from "lit";
import { playerAt } from "../../engine/players.ts";
import type { Words } from "../../text/words.ts";
import type { Caption, Help, Mechanic } from "../mechanic.ts";
import type { State } from "../state.ts";
import { cornerIcon, noStartIcon, wonderPicture } from "./art.ts";
import { board } from "./board.ts";
import styles from "./drawer.css?inline";
import { drawerBody } from "./drawer.ts";
import { editor } from "./editor.ts";

function help({ list, noStart, levels }: State<"wonders">, { mechanics: { wonders: text } }: Words): Help {
  const earned = list.filter(({ corners }) => corners.length > 0);
  const legend = earned.map(({ id }): Caption => [cornerIcon(id), text.cornerFor(text.names[id])]);
  if (noStart.length > 0) legend.push([noStartIcon(), text.noStart]);
  const items = list.map(({ id, cost }) => ({
    picture: wonderPicture(id),
    name: html`${text.names[id]}<small>${text.requirements[id]}</small>`,
    cost,
  }));
  return {
    topic: text.topic(levels),
    rewrites: { win: null },
    differences: { "wonder-ship": text.claimRule },
    legend,
    prices: { heading: text.eachLevel, items },
  };
}

export const wonders = {
  name: "wonders",
  sea: "wonders",
  hasOwnActions: true,
  events: {
    "wonder-claimed": {
      text: ({ seat, wonder }, { name, words: { mechanics } }) =>
        mechanics.wonders.claimed(name(seat), mechanics.wonders.names[wonder]),
      headline: true,
    },
    "wonder-built": {
      text: ({ seat, wonder, level }, { name, words: { mechanics } }) =>
        mechanics.wonders.built(name(seat), mechanics.wonders.names[wonder], level),
      headline: true,
      sound: () => "bell",
    },
  },
  advice: {
    "claim-wonder": ({ wonder }, { words: { mechanics } }) =>
      mechanics.wonders.claimAdvice(mechanics.wonders.names[wonder]),
    "build-wonder": (_, { words }) => words.mechanics.wonders.buildAdvice,
  },
  goal: ({ mechanics }) => [wonderPicture(), mechanics.wonders.goal],
  verdict({ list }, { view, name, words }) {
    const text = words.mechanics.wonders;
    const [winner = 0] = view.winners;
    const siteOf = (seat: number) => list.find(({ owner }) => owner === seat);
    const site = siteOf(winner);
    if (!site || view.ending === "stalemate") return { against: () => undefined };
    return {
      why: (view.ending === "wonder" ? text.finished : text.tallest)(
        name(winner),
        text.names[site.id],
        site.level,
      ),
      against: (seat) =>
        text.tooLow(name(seat), playerAt(view, seat).points, siteOf(seat)?.level ?? 0, site.level),
    };
  },
  holdings({ list }, seat, { mechanics: { wonders: text } }) {
    const own = list.find(({ owner }) => owner === seat);
    return [
      {
        picture: wonderPicture(own?.id),
        label: own ? text.names[own.id] : text.title,
        count: own?.level ?? 0,
      },
    ];
  },
  drawer: {
    title: ({ mechanics }) => mechanics.wonders.title,
    picture: ({ list }, seat) => wonderPicture(list.find(({ owner }) => owner === seat)?.id),
    sheet: (state, tray) => ({ body: drawerBody(state, tray) }),
  },
  styles: unsafeCSS(styles),
  help,
  board,
  editor,
} satisfies Mechanic<"wonders">;

/** What the expansion adds to a finished game's charts. */
import { defenderIcon } from "../../art/knights/pieces.ts";
import type { Attack, KnightsView, Seat, Statistics } from "../../engine/index.ts";
import { tracks } from "../../engine/knights.ts";
import type { Chronicle, Landmark, Tally } from "../chronicle.ts";
import type { Narration } from "../event-display.ts";

const sum = (counts: number[]) => counts.reduce((all, count) => all + count, 0);

function landmark(
  { turn, strength, defence, repelled, losers, defenders }: Attack,
  { name, words }: Narration,
): Landmark {
  const { log } = words.knights;
  const sentences = [
    (repelled ? log.repelled : log.overrun)(strength, sum(defence)),
    ...losers.map((seat) => log.cityLost(name(seat))),
    ...(defenders.length === 1 ? defenders.map((seat) => log.defender(name(seat))) : []),
  ];
  return { turn, isSetback: !repelled, text: words.rules.paragraph(sentences) };
}

export function chronicle(
  { players }: KnightsView,
  { citiesAndKnights: figures }: Statistics,
  narration: Narration,
): Chronicle | undefined {
  if (!figures) return undefined;
  const { terms, charts: text } = narration.words.knights;
  const { attacks, commodities, progress } = figures;
  const row = (id: keyof typeof text.rows, counts: number[]): Tally => ({ id, label: text.rows[id], counts });
  const overAttacks = (share: (attack: Attack, seat: Seat) => number | boolean) =>
    players.map((_, seat) => sum(attacks.map((attack) => Number(share(attack, seat)))));
  const defence = overAttacks((attack, seat) => attack.defence[seat] ?? 0);
  const levels = tracks.map((track, order) => ({
    id: track,
    label: terms.track[track],
    counts: players.map(({ improvements }) => improvements[order]?.level ?? 0),
  }));
  return {
    landmarks: { ...text.attacks, list: attacks.map((attack) => landmark(attack, narration)) },
    table: {
      heading: terms.name,
      groups: [
        { heading: text.gained, rows: [row("commodities", commodities), row("progress", progress)] },
        { heading: text.levels, rows: levels },
        {
          heading: terms.barbarians,
          rows: [
            row("defence", defence),
            row(
              "rewards",
              overAttacks(({ defenders }, seat) => defenders.includes(seat)),
            ),
            row(
              "losses",
              overAttacks(({ losers }, seat) => losers.includes(seat)),
            ),
          ],
        },
      ],
    },
    honors: [
      { id: "bestDefender", label: text.honor, picture: defenderIcon(), counts: defence, deed: text.deed },
    ],
  };
}

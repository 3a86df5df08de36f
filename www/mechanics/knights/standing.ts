/** What a player has and scores, as plaques and sheets count it. */

import { gateIcon } from "../../art/knights/dice.ts";
import { defenderIcon, guardIcon, merchantIcon, metropolisIcon } from "../../art/knights/pieces.ts";
import { progressCard } from "../../art/knights/progress.ts";
import type { KnightsView, Seat, TableView } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Words } from "../../text/words.ts";
import type { Fact } from "../../ui/tags.ts";

export function holdings({ players }: KnightsView, seat: Seat, words: Words, view: TableView): Fact[] {
  const { trays, terms } = words.knights;
  const realm = players[seat];
  if (!realm) return [];
  const { color } = playerAt(view, seat);
  const levels = realm.improvements.map(({ track, level }) => {
    const hasMetropolis = realm.metropolises.some((held) => held.track === track);
    return {
      picture: gateIcon(track, hasMetropolis),
      label: trays.level(terms.track[track]),
      count: level,
      look: `level ${track}`,
      ...(hasMetropolis && {
        award: trays.holdsMetropolis(terms.track[track]),
        prize: metropolisIcon(track, color),
      }),
    };
  });
  return [
    {
      picture: guardIcon(color),
      label: trays.defence,
      count: realm.defence,
      look: "defence",
    },
    ...levels,
  ];
}

export function points({ players }: KnightsView, seat: Seat, words: Words, view: TableView): Fact[] {
  const { trays, terms } = words.knights;
  const { score, color } = playerAt(view, seat);
  const { metropolises = [], pointCards = [] } = players[seat] ?? {};
  return [
    ...metropolises.slice(0, 1).map(({ track }) => ({
      picture: metropolisIcon(track, color),
      label: trays.metropolises,
      count: score.metropolises ?? 0,
    })),
    { picture: defenderIcon(), label: terms.defender, count: score.defender ?? 0 },
    ...pointCards.map((card) => ({ picture: progressCard(card), label: terms.card[card], count: 1 })),
    { picture: merchantIcon(color), label: trays.merchant, count: score.merchant ?? 0 },
  ];
}

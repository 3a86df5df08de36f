import type { Ending, TableView } from "../engine/index.ts";
import { playerAt, seatsOf } from "../engine/players.ts";
import { askMechanics } from "../mechanics/index.ts";
import type { Words } from "../text/words.ts";
import { narrationOf } from "./events.ts";
import { hasOwnGoals, pastGoal } from "./goals.ts";

/** Why the winner won, and then why each player whom the points would put level or ahead did not. */
export function verdict(view: TableView, ending: Ending, words: Words): string[] {
  const narration = narrationOf(view, words);
  const verdicts = askMechanics(view, (mechanic, state) => mechanic.verdict?.(state, narration));
  const winner = playerAt(view, view.winners[0] ?? 0);
  const byGoal = ending === "target";
  const reached = hasOwnGoals(view) ? words.ending.reachedOwn : words.ending.reached;
  const usual = byGoal ? reached(winner.name, winner.target) : words.terms.endings[ending].why;
  const enough = byGoal ? 0 : pastGoal(winner);
  const against = (seat: number) => {
    const player = playerAt(view, seat);
    if (view.winners.includes(seat) || pastGoal(player) < enough) return [];
    const [special] = verdicts.flatMap((each) => each.against(seat) ?? []);
    return special ?? (byGoal ? words.ending.notTheirTurn(player.name, player.points) : []);
  };
  return [
    verdicts.find(({ why }) => why)?.why ?? usual,
    ...(hasOwnGoals(view) && (ending === "stalemate" || ending === "villages-empty")
      ? [words.ending.byDistance]
      : []),
    ...(byGoal && winner.score.cards > 0 ? [words.ending.hidden(winner.score.cards)] : []),
    ...seatsOf(view).flatMap(against),
  ];
}

/** What a progress card says of itself. */
import type { HeldCard, ProgressCard } from "../../../engine/index.ts";
import { playerAt } from "../../../engine/players.ts";
import type { Obstacles } from "../../../text/en/knights/cards.ts";
import type { State } from "../../state.ts";
import type { Tray } from "../../tray.ts";

export type Knights = State<"citiesAndKnights">;

type Reader = Pick<Tray, "view" | "words">;

export const effectOf = (card: ProgressCard, { view, words: { knights } }: Reader): string =>
  (view.scenario.ships && knights.cards.effectsAtSea[card]) || knights.cards.effects[card];

export const isUntimely = ({ cannotPlay }: HeldCard): boolean =>
  cannotPlay === "not-your-turn" || cannotPlay === "wrong-phase" || cannotPlay === "game-over";

/** Why it cannot be played now, if it cannot. */
export function obstacleOf(held: HeldCard, { words }: Reader): string | undefined {
  const { card, phase, cannotPlay } = held;
  if (!cannotPlay) return undefined;
  const { cards } = words.knights;
  if (isUntimely(held)) return phase === "roll" ? cards.beforeRoll : cards.afterRoll;
  const obstacles: Obstacles = cards.obstacles;
  const general: Partial<Record<string, string>> = words.refusals.plain;
  return obstacles[`${card} ${cannotPlay}`] ?? obstacles[card] ?? general[cannotPlay] ?? cards.notNow;
}

/** What a card that needs no choice would bring the player on turn. */
export function prospectOf(card: ProgressCard, state: Knights, { view, words }: Reader): string | undefined {
  const { cards } = words.knights;
  switch (card) {
    case "irrigation":
    case "mining":
      return cards.brings(words.terms.cards(state.prospects[card]));
    case "wedding":
    case "saboteur": {
      const shares = state.prospects[card].flatMap((count, seat) =>
        count > 0 ? cards.shares[card](playerAt(view, seat).name, count) : [],
      );
      return cards.brings(words.terms.list(shares));
    }
    case "warlord":
      return cards.brings(
        cards.wakes(state.knights.filter(({ seat, active }) => seat === view.active && !active).length),
      );
    default:
      return undefined;
  }
}

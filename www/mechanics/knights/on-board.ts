/** The expansion's hooks for the board. */
import { knightIcon, wallIcon } from "../../art/knights/pieces.ts";
import { colorOf } from "../../board/scene.ts";
import { playerAt } from "../../engine/players.ts";
import type { Mechanic } from "../mechanic.ts";
import { track } from "./barbarians.ts";
import { board } from "./figures.ts";
import { knightOption, knightSheet } from "./knight-sheet.ts";
import { knightAt, pendingPlacement } from "./placing.ts";

export const onBoard = {
  board,
  track,
  purchases({ costs, players }, { view, seat, words }) {
    const [color, realm] = [colorOf(view, seat), players[seat]];
    const { terms, board } = words.knights;
    return [
      {
        type: "build-knight",
        name: terms.piece.knight,
        picture: knightIcon(1, true, color),
        cost: costs.knight,
        left: realm?.knightsLeft[0] ?? 0,
      },
      {
        type: "build-wall",
        name: board.wall,
        picture: wallIcon(color),
        cost: costs.wall,
        left: realm?.wallsLeft ?? 0,
      },
    ];
  },
  places: {
    options: (state, view, affords) => [
      ...(["build-knight", "build-wall"] as const)
        .filter(affords)
        .flatMap((type) => pendingPlacement(state, view, { type })?.options ?? []),
      ...state.knights.filter(({ acts }) => acts).map((knight) => knightOption(state, view, knight, affords)),
    ],
    pending: pendingPlacement,
    sheet: knightSheet,
    intended({ knightPlaces }, { pieces, places, active }, at) {
      if (pieces.some((piece) => piece.at === at && piece.seat === active && piece.kind === "city"))
        return { type: "build-wall", at };
      return knightPlaces.includes(at) && !places.settlement.includes(at)
        ? { type: "build-knight", at }
        : undefined;
    },
    describe(state, view, at) {
      const knight = knightAt(state, at);
      if (knight) {
        const { seat, strength, active } = knight;
        return ({ knights: { board, terms } }) =>
          (active ? board.aboutActive : board.aboutInactive)(
            playerAt(view, seat).name,
            terms.knight(strength),
            strength,
          );
      }
      const isLocked = state.robberLocked && at === view.board.robber;
      return isLocked ? ({ refusals }) => refusals.plain["robber-locked"] : undefined;
    },
  },
} satisfies Partial<Mechanic<"citiesAndKnights">>;

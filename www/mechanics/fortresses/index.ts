import { nothing, unsafeCSS } from "lit";
import { pieceIcon } from "../../art/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Mechanic } from "../mechanic.ts";
import { beachheadIcon, fortressIcon } from "./art.ts";
import styles from "./attack.css?inline";
import { attackOdds } from "./attack.ts";
import { board } from "./board.ts";
import { editor } from "./editor.ts";

export const fortresses = {
  name: "fortresses",
  hasOwnActions: true,
  events: {
    "ship-armed": {
      text: ({ seat }, { name, words }) => words.mechanics.fortresses.shipArmed(name(seat)),
      place: ({ at }) => at,
    },
    "fortress-attacked": {
      text: ({ seat, outcome, warships, die, chips, sunk }, { name, words }) =>
        outcome === "won"
          ? words.mechanics.fortresses.attackWon(name(seat), warships, die, chips)
          : words.mechanics.fortresses.attackFailed(name(seat), warships, die, sunk.length),
      headline: true,
      sound: () => "cannon",
    },
    "fortress-captured": {
      text: ({ seat }, { name, words }) => words.mechanics.fortresses.captured(name(seat)),
      headline: true,
      sound: () => "bell",
    },
  },
  advice: { "attack-fortress": (_, { words }) => words.mechanics.fortresses.attack },
  help: ([first, ...others], { mechanics: { fortresses: text }, terms }, { edition, players }) => ({
    // On a map of one's own, the lines may differ in length.
    topic:
      first && others.every(({ ships }) => ships === first.ships)
        ? text.topic.toSpliced(2, 0, text.fullLine(first.ships))
        : text.topic,
    rewrites: {
      ...text.rewrites,
      win: null,
      closedLand: null,
      bareLandIsClosed: null,
      mayStartWithShip: text.startRule[edition],
      mustStartWithShip: text.startRule[edition],
      pointCards: players.length > 3 ? text.pointCardsAreKnights : text.noPointCards,
    },
    differences: { "fortress-attack": text.attackRule, "extra-ships": text.extraShipsRule },
    legend: [
      [fortressIcon(), text.fortress],
      [beachheadIcon(), text.beachhead],
      [pieceIcon("warship", "white"), terms.piece.warship],
    ],
  }),
  goal: ({ mechanics }) => [fortressIcon(), mechanics.fortresses.goal],
  verdict(all, { view, name, words }) {
    const text = words.mechanics.fortresses;
    const [winner = 0] = view.winners;
    const stands = (owner: number) => all.some(({ seat, chips }) => seat === owner && chips > 0);
    return {
      why: view.ending === "target" ? text.won(name(winner), playerAt(view, winner).points) : undefined,
      against: (seat) =>
        stands(seat) && !stands(winner)
          ? text.stillStands(name(seat), playerAt(view, seat).points)
          : undefined,
    };
  },
  holdings(all, seat, { mechanics: { fortresses: text } }, view) {
    const { color, warships } = playerAt(view, seat);
    const chips = all.find((fortress) => fortress.seat === seat)?.chips ?? 0;
    return [
      { picture: pieceIcon("warship", color), label: text.warships, count: warships },
      { picture: fortressIcon(), label: text.chipsLeft, count: chips },
    ];
  },
  cardEffect: (card, { mechanics }) => (card === "knight" ? mechanics.fortresses.knightArms : undefined),
  actions: (all, { seat, words, toggleDrawer }) =>
    all.some((fortress) => fortress.seat === seat && fortress.canAttack)
      ? button({ action: "attack-fortress", press: () => toggleDrawer("fortresses") }, [
          fortressIcon(),
          words.mechanics.fortresses.attack,
        ])
      : nothing,
  drawer: {
    title: ({ mechanics }) => mechanics.fortresses.attack,
    confirms: "attack-fortress",
    sheet: (state, tray) => ({ body: attackOdds(state, tray) }),
  },
  styles: unsafeCSS(styles),
  board,
  editor,
} satisfies Mechanic<"fortresses">;

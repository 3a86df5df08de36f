import { chip } from "../../art/markers.ts";
import { ink, playerPaint } from "../../art/palette.ts";
import { type Drawing, figures, layers, line, put, shape } from "../../art/picture.ts";
import type { Feature, Pose } from "../../board/feature.ts";
import { colorOf } from "../../board/scene.ts";
import type { Color } from "../../engine/index.ts";
import type { BoardSource } from "../mechanic.ts";
import type { State } from "../state.ts";

/** Planted at the origin, with the points that the landing earns. */
const flag = (color: Color, points: number): Drawing =>
  layers(
    line(ink, 6, "M0-20v-112"),
    shape(playerPaint[color].main, "M2-130q26-10 52 0t52 0l-12 28 12 28q-26 10-52 0t-52 0z"),
    put(chip, 26, -106, 0.6),
    put(figures(`+${points}`, 38, 0, playerPaint[color].mark), 68, -87),
  );

const RAISED: Pose[] = [
  { opacity: 0, scale: 0.2, degrees: -40 },
  { at: 0.18, scale: 1.15, degrees: 5 },
  { at: 0.28 },
  { at: 0.85 },
  { opacity: 0, scale: 0.6 },
];

/** The settlement is put down first. */
const LANDING_MS = 250;

export const board = ({ chips, points }: State<"islandBonus">, source: BoardSource): Feature => ({
  chips: chips.map(({ at }) => ({ at, count: points })),
  animate(event, effects) {
    if (event.type !== "island-settled") return;
    const point = effects.layout.pointOf(event.at);
    effects.burst(point, event.seat, LANDING_MS);
    void effects.play(flag(colorOf(source, event.seat), event.chips), point, RAISED, 2000, LANDING_MS);
  },
});

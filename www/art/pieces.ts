import type { Color, PieceView } from "../engine/index.ts";
import { cream, ink, type Paint, playerPaint } from "./palette.ts";
import { type Drawing, layers, line, oval, put, shape, tone } from "./picture.ts";

/** Each player's sign, so that no meaning rests on colour alone. */
const emblems: Record<Color, string> = {
  red: "M0-10 8 0 0 10-8 0z",
  blue: "M3-9A9.5 9.5 0 1 0 9 4 7.5 7.5 0 0 1 3-9z",
  white: "M0-10 2.9-3.5 10-2.8 4.6 2 6.2 9 0 5.3-6.2 9-4.6 2-10-2.8-2.9-3.5z",
  orange: "M0-9l9.5 16h-19z",
  green: `${oval(0, -5, 4.8)}${oval(-5.2, 2, 4.8)}${oval(5.2, 2, 4.8)}M0-4-2.6 10h5.2z`,
  purple: "M-3.2-9.5h6.4v6.3h6.3v6.4H3.2v6.3h-6.4V3.2h-6.3v-6.4h6.3z",
};

export const mark = (color: Color, x: number, y: number, scale: number): Drawing =>
  put(tone(playerPaint[color].mark, emblems[color]), x, y, scale);

export const shield = (color: Color): Drawing =>
  layers(
    shape(playerPaint[color].main, "M0-21q9 5 18 4V1C18 12 8 19 0 22-8 19-18 12-18 1v-18q9 1 18-4z"),
    mark(color, 0, 0, 1.1),
  );

const SHADOW = "#14202859";

/** A silhouette with the heavy outline and the shadow that bring a piece to the front. */
export const cutOut = (fill: string, d: string): Drawing =>
  layers(put(line(SHADOW, 9, d), 2.5, 4), line(ink, 8, d), tone(fill, d));

const roof = ({ light }: Paint, d: string) => shape(light, d);

const settlement = (color: Color, paint = playerPaint[color]) =>
  layers(
    cutOut(paint.main, "M-22 21V-3l15-21 18-3L25-7v23L9 21z"),
    shape(paint.dark, "M9 21V-3l16-4v23z"),
    roof(paint, "M-7-24l18-3L26-7 9-2z"),
    mark(color, -6.5, 6, 0.95),
  );

const city = (color: Color, paint = playerPaint[color]) =>
  layers(
    cutOut(paint.main, "M-33 25v-44l13-23 11-2 14 22v12l19-2L37 3v18l-12 4z"),
    shape(paint.dark, "M-7-19l12-3V-6L-7 6zM25 25V6l12-3v18z"),
    roof(paint, "M-20-42l11-2L6-22l-13 4zM-7 6 1-10l23-2L38 3 25 6z"),
    tone(paint.mark, "M-23-9v-8a3 3 0 0 1 6 0v8zM1 12h5v7H1zM13 12h5v7h-5z"),
    mark(color, -20, 9, 0.95),
  );

const ship = (color: Color, paint = playerPaint[color]) =>
  layers(
    cutOut(paint.main, "M-30 6h9Q-17-18 0-35 23-20 23 5l9-2Q28 23 14 24h-30Q-27 20-30 6z"),
    tone(paint.light, "M-21 6Q-17-18-3-32V7z"),
    shape(paint.dark, "M-30 6Q0 12 32 3 28 23 14 24h-30Q-27 20-30 6z"),
    line(paint.main, 4, "M-20 15q20 3 42-2"),
    line(ink, 2.5, "M-4 8v-38"),
    mark(color, 8.5, -5, 0.85),
  );

/** A square sail on a black hull with gun ports. */
const warship = (color: Color, paint = playerPaint[color]) =>
  layers(
    cutOut(paint.main, "M-33 2h10q5-17 1-35h44q6 17 1 34l14-5Q32 24 15 26h-32Q-31 20-33 2z"),
    tone(paint.light, "M-22-33h9q5 18-1 36h-9q5-18 1-36z"),
    shape("#34313a", "M-33 2Q0 11 37-4 32 24 15 26h-32Q-31 20-33 2z"),
    tone(cream, oval(-16, 15, 3.8) + oval(0, 16, 3.8) + oval(16, 14, 3.8)),
    line(ink, 4, "M-26-34h52M0-34v-8"),
    mark(color, 3, -14, 1.1),
  );

const PLANK = "M-35-3l5-4.5h60l5 4.5v6l-5 4.5h-60l-5-4.5z";

/** A road lies along `degrees`; its shadow and its emblem stay upright. */
const road = (color: Color, degrees: number, paint = playerPaint[color]) =>
  layers(
    put(line(SHADOW, 23, "M-27 0h54"), 2.5, 4, 1, degrees),
    put(
      layers(line(ink, 7, PLANK), tone(paint.main, PLANK), line(paint.light, 2.5, "M-28-5h56")),
      0,
      0,
      1,
      degrees,
    ),
    mark(color, 0, 0, 0.6),
  );

export function pieceDrawing(kind: PieceView["kind"], color: Color, degrees = -30): Drawing {
  return kind === "road" ? road(color, degrees) : { settlement, city, ship, warship }[kind](color);
}

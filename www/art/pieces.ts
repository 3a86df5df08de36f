import type { Color, PieceView } from "../engine/index.ts";
import { cream, ink, type Paint, playerPaint } from "./palette.ts";
import { type Drawing, layers, line, oval, put, shape, tone } from "./picture.ts";

/** Each player's sign, so that no meaning rests on colour alone. */
const emblems: Record<Color, string> = {
  red: "M0-10 8 0 0 10-8 0z",
  blue: "M3-9A9.5 9.5 0 1 0 9 4 7.5 7.5 0 0 1 3-9z",
  white: "M0-10 2.9-3.5 10-2.8 4.6 2 6.2 9 0 5.3-6.2 9-4.6 2-10-2.8-2.9-3.5z",
  orange: "M0-9l9.5 16h-19z",
};

export const mark = (color: Color, x: number, y: number, scale: number): Drawing =>
  put(tone(playerPaint[color].mark, emblems[color]), x, y, scale);

export const shield = (color: Color): Drawing =>
  layers(
    shape(playerPaint[color].main, "M0-21q9 5 18 4V1C18 12 8 19 0 22-8 19-18 12-18 1v-18q9 1 18-4z"),
    mark(color, 0, 0, 1.1),
  );

/** A silhouette with a shadow and a pale halo, which part it from any ground. */
export const cutOut = (fill: string, d: string): Drawing =>
  layers(put(line("#10202855", 9, d), 2, 3), line(cream, 8.5, d), shape(fill, d));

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
    cutOut(paint.main, "M-30 6h10Q-15-18 1-35 22-20 22 6l10-3Q28 23 14 24h-30Q-27 20-30 6z"),
    tone(paint.light, "M-18 5Q-14-15 0-32V5z"),
    shape(paint.dark, "M-30 6Q0 12 32 3 28 23 14 24h-30Q-27 20-30 6z"),
    line(paint.main, 3, "M-22 13q22 4 46-2"),
    line(ink, 3, "M-1 8v-43"),
    mark(color, 9.5, -5, 0.72),
  );

const warship = (color: Color, paint = playerPaint[color]) =>
  layers(
    cutOut(
      "#3a3a42",
      "M-33-3h11q4-13 1-27H-2v-13l19 5-14 5v3h17q5 14 1 29l15-9 5 8-8 6Q30 24 15 26h-32Q-31 20-33-3z",
    ),
    shape(paint.main, "M-21-30h41q6 16 0 31h-43q6-15 2-31z"),
    tone(paint.light, "M-19-28h8q4 14-1 27h-8.5q5-13 1.5-27z"),
    shape("#f3c34a", "M-2-43l19 5-19 6z"),
    line("#9aa0ab", 3.5, "M25-1l11-6"),
    line(paint.main, 4, "M-28 7h57"),
    shape("#f3c34a", oval(-15, 16, 5.5) + oval(0, 16, 5.5) + oval(15, 16, 5.5)),
    tone(ink, oval(-15, 16, 2) + oval(0, 16, 2) + oval(15, 16, 2)),
    mark(color, 3, -14, 1),
  );

/** A road lies along `degrees`; its light and its emblem stay upright. */
const road = (color: Color, degrees: number, paint = playerPaint[color]) =>
  layers(
    put(line("#10202855", 24, "M-29 0h58"), 2, 3, 1, degrees),
    put(
      layers(
        line(cream, 8, "M-38-3l6-5.5h64l6 5.5v6l-6 5.5h-64l-6-5.5z"),
        shape(paint.main, "M-38-3l6-5.5h64l6 5.5v6l-6 5.5h-64l-6-5.5z"),
        line(paint.light, 2.5, "M-30-4.5h60"),
        line(paint.dark, 2.5, "M-30 5h60"),
      ),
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

/** A round in few words: what it brought one player, and what each of the others did. */

import { type Cards, kindsIn, plus, total } from "../engine/cards.ts";
import type { Piece, Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Words } from "../text/words.ts";
import { digestOf, displayOf, narrationOf } from "./events.ts";
import type { LogLine } from "./log-lines.ts";
import type { Turn } from "./turns.ts";

/** `news` are whole sentences, for what is too rare or too great for a phrase. */
export type Deeds = { seat: Seat; phrases: string[]; news: string[] };

/** The cards that came to a player, or were kept or taken from them. */
export function fortunes(turns: Turn[], seat: Seat, view: TableView, { log, recap, terms }: Words): string[] {
  const { name } = playerAt(view, seat);
  let [gained, missed]: [Cards, number] = [{}, 0];
  const losses: string[] = [];
  const digest = digestOf(view);
  for (const { event, cards, text } of turns.flatMap(({ lines }) => lines)) {
    if ((event.type === "stole" && event.from === seat) || digest?.befalls(event, seat)) losses.push(text);
    if (!("seat" in event) || event.seat !== seat) continue;
    if (event.type === "production-blocked") missed += event.count;
    if (event.type === "discarded") losses.push(text);
    if (event.type === "produced" || event.type === "picked")
      for (const kind of kindsIn(cards)) gained = plus(gained, kind, cards[kind] ?? 0);
  }
  return [
    total(gained) > 0 ? log.received(name, terms.cards(gained)) : recap.gotNothing(name),
    ...(missed > 0 ? [recap.blocked(missed)] : []),
    ...losses,
  ];
}

function phrase({ event }: LogLine, seat: Seat, lines: LogLine[], view: TableView, words: Words) {
  const { recap, terms } = words;
  const alike = lines.filter(({ type }) => type === event.type).map((line) => line.event);
  const name = (other: Seat) => playerAt(view, other).name;
  switch (event.type) {
    case "rolled":
      return recap.rolled(event.dice[0] + event.dice[1]);
    case "built": {
      const counts = new Map<Piece, number>();
      for (const each of alike)
        if (each.type === "built") counts.set(each.piece, (counts.get(each.piece) ?? 0) + 1);
      return recap.built(
        terms.list([...counts].map(([piece, count]) => recap.pieces(piece, terms.piece[piece], count))),
      );
    }
    case "ship-moved":
      return recap.shipMoved;
    case "robber-moved":
      return recap.robberMoved;
    case "pirate-moved":
      return recap.pirateMoved;
    case "stole":
      return recap.stole(name(event.from));
    case "card-bought":
      return recap.bought(alike.length);
    case "card-played":
      return recap.played(terms.card[event.card]);
    case "bank-traded":
      return recap.bankTraded;
    case "traded":
      return recap.traded(name(event.seat === seat ? event.with : event.seat));
    default:
      return digestOf(view)?.phrase(event, alike, narrationOf(view, words));
  }
}

/** One entry for each player, so the two parts that five and six have in a round are told together. */
export function deedsOf(turns: Turn[], view: TableView, words: Words): Deeds[] {
  const seats = new Set(turns.flatMap(({ seat }) => seat ?? []));
  return [...seats].flatMap((seat) => {
    const lines = turns.filter((turn) => turn.seat === seat).flatMap((turn) => turn.lines);
    const phrases = [...new Set(lines.flatMap((line) => phrase(line, seat, lines, view, words) ?? []))];
    const isNews = (line: LogLine) => {
      const { headline, picture } = displayOf(line.event);
      // What a digest has put briefly needs no sentence.
      const isDigested = digestOf(view)?.row(line.event, narrationOf(view, words)) !== undefined;
      return !isDigested && (headline ?? picture);
    };
    const news = lines.filter(isNews).map(({ text }) => text);
    return phrases.length + news.length > 0 ? { seat, phrases, news } : [];
  });
}

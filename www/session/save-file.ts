/** A game outside this browser: its save, with its record inside. */
import * as v from "valibot";
import { failure } from "../engine/errors.ts";
import { branch, type Game, recordInSave, saveWithRecord } from "../engine/index.ts";
import { fitted, type GameRecord, newRecord, recordFrom } from "../records/game-record.ts";
import { newId, parsed } from "../storage/schemas.ts";
import { onlookersView, readOnce } from "./reading.ts";

export const handsArePrivate = () => failure("hands-are-private", "The game holds its guests' hands.");

/** A file always opens as a game of its own, so the id stays behind. */
const textOf = ({ id: _, ...record }: GameRecord) => JSON.stringify(record);

/** A record that adds nothing to its save is left out. */
export function withRecord(game: Game, record: GameRecord): string {
  const implied = fitted(newRecord({ kind: "file" }), onlookersView(game));
  return textOf(record) === textOf(implied) ? game.save() : saveWithRecord(game, textOf(record));
}

export const recordOfFile = (text: string): GameRecord =>
  recordFrom(newId(), parsed(v.pipe(v.string(), v.parseJson()), recordInSave(text))) ??
  newRecord({ kind: "file" });

/** Writes a copy with dice of its own, so that it foretells nothing of a game that goes on. */
export function withFreshDice(game: Game, write: (copy: Game) => string): string {
  const { phase, step } = onlookersView(game);
  return phase === "over" ? write(game) : readOnce(branch(game, step), write);
}

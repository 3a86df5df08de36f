import type { GameEvent, Seat } from "../../../www/engine/index.ts";
import type { HostMessage } from "../../../www/protocol/messages.ts";

const HANDED = ["stole", "card-given"];
const DRAWN = ["card-bought", "card-found", "progress-drawn", "progress-discarded", "progress-taken"];
const FACE_UP = ["printer", "constitution"];

/** The paths in a message at which something private lies. It knows nothing of how messages are built. */
export function privateParts(value: unknown, path = ""): string[] {
  if (typeof value !== "object" || value === null) return [];
  // What a total would pay can be read off the board, though it is called `cards`.
  if (path.endsWith("/prospects/rolls")) return [];
  const { type, resource, card, progress } = value as Record<string, unknown>;
  const isSighting =
    (HANDED.includes(`${type}`) && resource) ||
    (DRAWN.includes(`${type}`) && card && !FACE_UP.includes(`${card}`));
  const own = ["hand", "cards", "newCards", "actions", "internal", "peek"].filter(
    (key) => key in value && typeof Reflect.get(value, key) !== "number" && Reflect.get(value, key) !== null,
  );
  if (Array.isArray(progress)) own.push("progress");
  return [
    ...(isSighting || own.length > 0 ? [path] : []),
    ...Object.entries(value).flatMap(([key, inner]) => privateParts(inner, `${path}/${key}`)),
  ];
}

const isWitness = (event: GameEvent, seat: Seat) =>
  ["seat", "from", "to"].some((party) => Reflect.get(event, party) === seat);

export function leaksOf(message: HostMessage, allowed: Seat[]): string[] {
  const leaks = privateParts(message).filter(
    (path) => !allowed.some((seat) => path.startsWith(`/hands/${seat}`)),
  );
  for (const [seat, secrets] of Object.entries("hands" in message ? message.hands : {})) {
    if (secrets?.sightings.some(({ event }) => !isWitness(event, Number(seat))))
      leaks.push(`${seat} saw too much`);
  }
  const view = "update" in message ? message.update.view : undefined;
  if (view && view.phase !== "over" && view.players.some(({ score }) => score.cards > 0))
    leaks.push("hidden points");
  return leaks;
}

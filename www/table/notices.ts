/** What the table makes of an event, beyond its line in the log. */
import type { GameEvent } from "../engine.ts";
import { isHuman } from "./seating.ts";
import type { Session } from "./session.ts";

const HEADLINES: GameEvent["type"][] = [
  "award-moved",
  "bank-short",
  "monopolized",
  "island-settled",
  "chip-found",
  "card-found",
  "harbor-found",
  "village-reached",
  "raided",
  "plundered",
  "fortress-attacked",
  "fortress-captured",
  "fleet-removed",
  "wonder-claimed",
  "wonder-built",
];

export const isHeadline = ({ type }: GameEvent): boolean => HEADLINES.includes(type);

export function notice(session: Session, event: GameEvent): void {
  const { view, game, holder } = session;
  switch (event.type) {
    case "offered":
      // Whoever answers will be looking at the same tray.
      if (session.mode === "pass" && event.to.some((seat) => seat !== holder && isHuman(view, seat))) {
        session.change(holder, { lifted: false });
      }
      break;
    case "offer-closed":
      if (event.reason === "declined" && view.offers.length === 0 && isHuman(view, event.seat)) {
        session.tell(event.seat, (words) => words.nobodyAccepted);
      }
      break;
    case "stole":
    case "card-bought":
    case "card-found":
      for (const seat of event.type === "stole" ? [event.seat, event.from] : [event.seat]) {
        const secret = game.history(seat, event.step).find(({ type }) => type === event.type);
        session.change(seat, { secret: secret ?? null });
      }
      break;
  }
}

import type { Resource, Seat, View } from "../engine.ts";
import { plus, spread, total } from "./counts.ts";
import type { Session } from "./session.ts";
import { addToDraft } from "./trading.ts";

export const owedBy = ({ prompt }: View, seat: Seat): number =>
  prompt.phase === "discard" ? (prompt.owed[seat] ?? 0) : 0;

/** A tap on a kind of card in the hand: it goes to the discard pile or into a trade. */
export function tapHand(session: Session, seat: Seat, resource: Resource): void {
  const { view } = session;
  if (owedBy(view, seat) > 0) chooseDiscard(session, seat, resource);
  else if (view.phase !== "main") session.refuse(seat, { code: "wrong-phase", phase: view.phase });
  else {
    // Tapping a kind that one lacks asks for it, except where that would tell others of the lack.
    const lacking = !session.shared && session.secrets(seat)?.hand?.[resource] === 0;
    addToDraft(session, seat, lacking ? "get" : "give", resource);
  }
}

function chooseDiscard(session: Session, seat: Seat, resource: Resource): void {
  const hand = session.secrets(seat)?.hand;
  const { discards } = session.tray(seat);
  if (!hand) session.tell(seat, (words) => words.showHandFirst);
  else if (total(discards) < owedBy(session.view, seat) && (discards[resource] ?? 0) < hand[resource]) {
    session.change(seat, { discards: plus(discards, resource, 1), drawer: null, note: null });
  }
}

export function confirmDiscards(session: Session, seat: Seat): void {
  const chosen = spread(session.tray(seat).discards);
  session.change(seat, { discards: {} });
  session.actAll(
    seat,
    chosen.map((resource) => ({ type: "discard", resource })),
  );
  if (seat !== session.view.active) session.change(seat, { lifted: false });
}

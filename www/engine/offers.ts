import type { Offer, Seat, TableView } from "./index.ts";
import { isHuman } from "./players.ts";

export const hasToAnswer = ({ to, accepted, declined }: Offer, seat: Seat): boolean =>
  to.includes(seat) && !accepted.includes(seat) && !declined.includes(seat);

/** A bot's offer that answers none of a person's. These are the ones that can be muted. */
export const isUnasked = (view: TableView, { from, replyTo }: Offer): boolean =>
  !isHuman(view, from) && replyTo === null;

import type { Seat, TableView } from "../engine/index.ts";

export const owedBy = ({ prompt }: TableView, seat: Seat): number =>
  prompt.phase === "discard" ? (prompt.owed[seat] ?? 0) : 0;

import { html } from "lit";
import { developmentCard, pieceIcon } from "../../art/index.ts";
import type { Piece, Seat } from "../../engine.ts";
import { piecesOf } from "../choices.ts";
import type { Scene } from "../scene.ts";
import { isHuman, playerAt } from "../seating.ts";
import type { Session } from "../session.ts";
import { button, costOf } from "./bits.ts";

/** Narrows the board to one kind of piece, or says why none can be built. */
function choosePiece(session: Session, seat: Seat, piece: Piece): void {
  const { view, game, tool } = session;
  const [at] = view.places[piece];
  session.change(seat, { drawer: null, note: null });
  if (tool && "piece" in tool && tool.piece === piece) session.set({ tool: null });
  else if (view.active !== seat) session.refuse(seat, { code: "not-your-turn" });
  else if (view.phase !== "main") session.refuse(seat, { code: "wrong-phase", phase: view.phase });
  else if (playerAt(view, seat).supply[piece] === 0) session.refuse(seat, { code: "no-pieces-left", piece });
  else if (at === undefined) session.refuse(seat, { code: "nowhere-to-build" });
  else {
    const refusal = session.shared ? null : game.refusal(seat, { type: `build-${piece}`, at });
    if (refusal) session.refuse(seat, refusal);
    else session.set({ tool: { piece } });
  }
}

/** What each thing costs. The buttons light up when they can be afforded, unless others are looking. */
export function costs({ session, view, words }: Scene, seat: Seat) {
  const { tool, game, shared } = session;
  const { color, supply } = playerAt(view, seat);
  const disabled = !isHuman(view, seat) || view.phase === "over";
  const legal = shared || disabled || view.phase !== "main" ? [] : game.actions(seat).map(({ type }) => type);
  const face = (thing: Piece | "card", name: string, left: number) => [
    html`<span class="thing">${thing === "card" ? developmentCard(null) : pieceIcon(thing, color)}<i title=${words.left(left)}>×${left}</i></span>`,
    html`<small>${name}</small>`,
    costOf(view.costs[thing], words),
  ];
  const label = (thing: Piece | "card", name: string) =>
    words.costs(name, words.terms.cards(view.costs[thing]));
  return html`<div class="costs">
    ${piecesOf(view).map((piece) =>
      button(
        {
          action: "piece",
          value: piece,
          look: legal.includes(`build-${piece}`) ? "ready" : "",
          label: label(piece, words.terms.piece[piece]),
          pressed: tool !== null && "piece" in tool && tool.piece === piece,
          disabled,
          press: () => choosePiece(session, seat, piece),
        },
        face(piece, words.terms.piece[piece], supply[piece]),
      ),
    )}
    ${button(
      {
        action: "buy-card",
        look: legal.includes("buy-card") ? "ready" : "",
        label: label("card", words.buyCard),
        disabled,
        press: () => session.act(seat, { type: "buy-card" }) && session.change(seat, { drawer: null }),
      },
      face("card", words.buyCard, view.deckSize),
    )}
  </div>`;
}

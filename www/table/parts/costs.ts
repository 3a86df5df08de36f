import { html } from "lit";
import type { Action, Piece, Seat } from "../../engine/index.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import { costOf } from "../../ui/tags.ts";
import { piecesOf } from "../choices.ts";
import type { Context } from "../context.ts";
import { missingFor, needPictures, needText, type Thing, thingPicture } from "./needs.ts";

/** Narrows the board to one kind of piece, or says why none can be built. */
function choosePiece({ trays, commands, shared }: Context, seat: Seat, piece: Piece): void {
  const { tool } = trays;
  if (tool && "piece" in tool && tool.piece === piece) trays.set({ tool: null });
  else
    commands.check(seat, { type: "piece", piece, withHand: !shared }, () => trays.set({ tool: { piece } }));
  trays.close(seat);
}

/** What each thing costs. The buttons light up when they can be afforded, unless others are looking. */
export function costs(context: Context, seat: Seat) {
  const { hands, view, words, trays, commands, shared } = context;
  const { tool } = trays;
  const { supply } = playerAt(view, seat);
  const disabled = !isHuman(view, seat) || view.phase === "over";
  const legal =
    shared || disabled || view.phase !== "main" ? [] : (hands[seat]?.actions.map(({ type }) => type) ?? []);
  const knowsMeans = legal.length > 0;
  const look = (type: Action["type"], left: number) =>
    legal.includes(type) ? "ready" : knowsMeans || left === 0 ? "beyond" : "";
  const face = (thing: Thing, name: string, left: number) => {
    const missing = missingFor(context, seat, thing);
    return [
      html`<span class="thing">${thingPicture(context, seat, thing)}<i title=${words.table.left(left)}>×${left}</i></span>`,
      html`<small>${name}</small>`,
      missing ? needPictures(missing) : costOf(view.costs[thing], words),
    ];
  };
  const label = (thing: Thing, name: string) => {
    const missing = missingFor(context, seat, thing);
    return missing
      ? needText(name, missing, words)
      : words.table.costs(name, words.terms.cards(view.costs[thing]));
  };
  return html`<div class="costs">
    ${piecesOf(view).map((piece) =>
      button(
        {
          action: "piece",
          value: piece,
          look: look(`build-${piece}`, supply[piece]),
          label: label(piece, words.terms.piece[piece]),
          pressed: tool !== null && "piece" in tool && tool.piece === piece,
          disabled,
          press: () => choosePiece(context, seat, piece),
        },
        face(piece, words.terms.piece[piece], supply[piece]),
      ),
    )}
    ${button(
      {
        action: "buy-card",
        look: look("buy-card", view.deckSize),
        label: label("card", words.table.buyCard),
        disabled,
        press: () => commands.act(seat, { type: "buy-card" }, () => trays.close(seat)),
      },
      face("card", words.table.buyCard, view.deckSize),
    )}
  </div>`;
}

import { html } from "lit";
import type { Action, Piece, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import { costOf } from "../../ui/tags.ts";
import { piecesOf } from "../choices.ts";
import type { Context } from "../context.ts";
import { missingFor, needPictures, needText, type Purchase, purchasePicture } from "./needs.ts";

/** Narrows the board to one kind of piece, or says why none can be built. */
function choosePiece({ view, hands, trays, commands, shared }: Context, seat: Seat, piece: Piece): void {
  const { buildMode } = trays;
  // What the host has listed as legal needs no asking, which takes a while from another device.
  const isListed =
    !shared && view.phase === "main" && hands[seat]?.actions.some(({ type }) => type === `build-${piece}`);
  if (buildMode && "piece" in buildMode && buildMode.piece === piece) trays.set({ buildMode: null });
  else if (isListed) trays.set({ buildMode: { piece } });
  else
    commands.check(seat, { type: "piece", piece, withHand: !shared }, () =>
      trays.set({ buildMode: { piece } }),
    );
  trays.close(seat);
}

/** What each purchase costs. The buttons light up when they can be afforded, unless others are looking. */
export function costs(context: Context, seat: Seat) {
  const { hands, view, words, trays, commands, shared } = context;
  const { buildMode } = trays;
  const { supply } = playerAt(view, seat);
  const disabled = !trays.plays(seat) || view.phase === "over";
  const legal =
    shared || disabled || view.phase !== "main" ? [] : (hands[seat]?.actions.map(({ type }) => type) ?? []);
  const knowsHand = legal.length > 0;
  const look = (type: Action["type"], left: number) =>
    legal.includes(type) ? "ready" : knowsHand || left === 0 ? "beyond" : "";
  const face = (purchase: Purchase, name: string, left: number) => {
    const missing = missingFor(context, seat, purchase);
    return [
      html`<span class="thing">${purchasePicture(context, seat, purchase)}<i title=${words.table.left(left)}>×${left}</i></span>`,
      html`<small>${name}</small>`,
      missing ? needPictures(missing) : costOf(view.costs[purchase], words),
    ];
  };
  const label = (purchase: Purchase, name: string) => {
    const missing = missingFor(context, seat, purchase);
    return missing
      ? needText(name, missing, words)
      : words.table.costs(name, words.terms.cards(view.costs[purchase]));
  };
  return html`<div class="costs">
    ${piecesOf(view).map((piece) =>
      button(
        {
          action: "piece",
          value: piece,
          look: look(`build-${piece}`, supply[piece]),
          label: label(piece, words.terms.piece[piece]),
          pressed: buildMode !== null && "piece" in buildMode && buildMode.piece === piece,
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

import { html, nothing } from "lit";
import type { Piece, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { hasDevelopmentCards } from "../../mechanics/index.ts";
import { button } from "../../ui/buttons.ts";
import { costOf } from "../../ui/tags.ts";
import { piecesOf } from "../choices.ts";
import type { Context } from "../context.ts";
import { chooseOnBoard, pendingOf } from "../placements.ts";
import { addedPurchases, lackOf, needPictures, needText, type Purchase, purchasePicture } from "./needs.ts";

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

type Item = ReturnType<typeof addedPurchases>[number];

/** What each purchase costs. The buttons light up when they can be afforded, unless others are looking. */
export function costs(context: Context, seat: Seat) {
  const { hands, view, words, trays, commands, shared } = context;
  const { buildMode } = trays;
  const { supply } = playerAt(view, seat);
  const disabled = !trays.plays(seat) || view.phase === "over";
  const legal =
    shared || disabled || view.phase !== "main" ? [] : (hands[seat]?.actions.map(({ type }) => type) ?? []);
  const knowsHand = legal.length > 0;
  const costButton = (
    { type, name, picture, cost, left }: Item,
    options: { action: string; value?: string; pressed?: boolean; press(): void },
  ) => {
    const missing = left > 0 && lackOf(context, seat, cost);
    const look = legal.includes(type) ? "ready" : knowsHand || left === 0 ? "beyond" : "";
    const label = missing ? needText(name, missing, words) : words.table.costs(name, words.terms.cards(cost));
    return button({ ...options, look, label, disabled }, [
      html`<span class="thing">${picture}<i title=${words.table.left(left)}>×${left}</i></span>`,
      html`<small>${name}</small>`,
      missing ? needPictures(missing) : costOf(cost, words),
    ]);
  };
  const usual = (purchase: Purchase) => ({
    picture: purchasePicture(context, seat, purchase),
    cost: view.costs[purchase],
  });
  const pieceButton = (piece: Piece) =>
    costButton(
      { ...usual(piece), type: `build-${piece}`, name: words.terms.piece[piece], left: supply[piece] },
      {
        action: "piece",
        value: piece,
        pressed: buildMode !== null && "piece" in buildMode && buildMode.piece === piece,
        press: () => choosePiece(context, seat, piece),
      },
    );
  const addedButton = (item: Item) => {
    const { type } = item;
    const pressed = pendingOf(context)?.type === type;
    return costButton(item, {
      action: type,
      pressed,
      press: () => (pressed ? trays.offerEverything() : chooseOnBoard(context, seat, { type })),
    });
  };
  const cardButton = () =>
    costButton(
      { ...usual("card"), type: "buy-card", name: words.table.buyCard, left: view.deckSize },
      { action: "buy-card", press: () => commands.act(seat, { type: "buy-card" }, () => trays.close(seat)) },
    );
  return html`<div class="costs">
    ${piecesOf(view).map(pieceButton)}${addedPurchases(context, seat).map(addedButton)}${hasDevelopmentCards(view) ? cardButton() : nothing}
  </div>`;
}

import { html, nothing } from "lit";
import { developmentCard } from "../../art/index.ts";
import { developmentCards } from "../../engine/cards.ts";
import type { Action, Card, PlayerView, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import { type Context, trayOf } from "../context.ts";
import { mechanicCards } from "../held-cards.ts";
import { resourceChoice } from "./demands.ts";
import type { Panel } from "./panel.ts";

function effectOf({ view, words }: Context, card: Card): string {
  const [changed] = askMechanics(view, (mechanic) => mechanic.cardEffect?.(card, words));
  if (changed) return changed;
  if (card === "knight" && view.board.pirate !== null) return words.table.knightAtSea;
  return card === "road-building" && view.scenario.ships
    ? words.table.routesAtSea
    : words.table.cardEffects[card];
}

function play({ hands, trays, commands }: Context, seat: Seat, card: Exclude<Card, "victory-point">): void {
  const choose = () => trays.open(seat, { kind: "monopoly" });
  // Whether a Monopoly may be played does not depend on the resource. Asking for a covered hand would tell of it.
  const action: Action = { type: "play-monopoly", resource: "lumber" };
  if (card !== "monopoly") commands.act(seat, { type: `play-${card}` }, () => trays.close(seat));
  else if (hands[seat]?.actions.every(({ type }) => type !== action.type))
    commands.check(seat, { type: "action", action }, choose);
  else choose();
}

function cardRow(context: Context, seat: Seat, player: PlayerView, card: Card): Content {
  const { words } = context;
  const count = player.cards?.[card] ?? 0;
  if (count === 0) return nothing;
  const name = words.terms.card[card];
  const isNew = player.newCards?.[card] === count;
  return html`<div class="item" data-card=${card}>
    <span class="counted">${developmentCard(card)}${count > 1 ? html`<span class="badge">${count}</span>` : nothing}</span>
    <p><b>${name}</b><small>${effectOf(context, card)}</small></p>
    ${
      card === "victory-point"
        ? nothing
        : button(
            {
              action: "play",
              value: card,
              look: isNew ? "small" : "primary",
              label: isNew ? undefined : words.hints.play(name),
              press: () => play(context, seat, card),
            },
            isNew ? words.table.tooNew : words.table.play,
          )
    }
  </div>`;
}

/** The same for every hand. */
function everyKind(context: Context, seat: Seat): Content {
  const { words } = context;
  const kinds = developmentCards.filter((card) => card !== "victory-point");
  return html`<small class="muted">${words.table.cardsCovered}</small>
    <div class="kinds">${kinds.map((card) =>
      button({ action: "play", value: card, look: "item", press: () => play(context, seat, card) }, [
        developmentCard(card),
        html`<span><b>${words.hints.play(words.terms.card[card])}</b><small>${effectOf(context, card)}</small></span>`,
      ]),
    )}</div>`;
}

function cardList(context: Context, seat: Seat): Content {
  if (playerAt(context.view, seat).cardCount === 0)
    return html`<p class="muted">${context.words.table.noCards}</p>`;
  const player = context.hands[seat]?.player;
  return player
    ? developmentCards.map((card) => cardRow(context, seat, player, card))
    : everyKind(context, seat);
}

export function cardsPanel(context: Context, seat: Seat): Panel {
  const own = mechanicCards(context.view);
  if (own) return { name: "cards", ...own.cards.sheet(own.state, trayOf(context, seat)) };
  return { name: "cards", title: context.words.table.developmentCards, body: cardList(context, seat) };
}

export const monopolyPanel = (context: Context, seat: Seat): Panel => ({
  name: "monopoly",
  title: context.words.table.chooseMonopoly,
  body: resourceChoice(context, seat, "play-monopoly"),
});

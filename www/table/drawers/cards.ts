import { html, nothing } from "lit";
import { developmentCard } from "../../art/index.ts";
import type { Action, Card, PlayerView, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { curtain } from "../parts/hand.ts";
import { resourceChoice } from "./demands.ts";
import type { Panel } from "./drawer.ts";

const cards = [
  "knight",
  "road-building",
  "year-of-plenty",
  "monopoly",
  "victory-point",
] as const satisfies Card[];

function effectOf({ view, words }: Context, card: Card): string {
  const [changed] = askMechanics(view, (mechanic) => mechanic.cardEffect?.(card, words));
  if (changed) return changed;
  if (card === "knight" && view.board.pirate !== null) return words.table.knightAtSea;
  return card === "road-building" && view.scenario.ships
    ? words.table.routesAtSea
    : words.table.cardEffects[card];
}

function play({ trays, commands }: Context, seat: Seat, card: Exclude<Card, "victory-point">): void {
  if (card === "monopoly") {
    // Whether it may be played does not depend on the resource.
    const action: Action = { type: "play-monopoly", resource: "lumber" };
    commands.check(seat, { type: "action", action }, () => trays.open(seat, { kind: "monopoly" }));
  } else commands.act(seat, { type: `play-${card}` }, () => trays.close(seat));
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

function cardList(context: Context, seat: Seat): Content {
  if (playerAt(context.view, seat).cardCount === 0)
    return html`<p class="muted">${context.words.table.noCards}</p>`;
  const player = context.game.hands[seat]?.player;
  return player ? cards.map((card) => cardRow(context, seat, player, card)) : curtain(context, seat);
}

export const cardsPanel = (context: Context, seat: Seat): Panel => ({
  name: "cards",
  title: context.words.table.developmentCards,
  body: cardList(context, seat),
});

/** That this drawer is open tells of the card, so it is covered with the hand. */
export const monopolyPanel = (context: Context, seat: Seat): Panel =>
  context.game.hands[seat]
    ? {
        name: "monopoly",
        title: context.words.table.chooseMonopoly,
        body: resourceChoice(context, seat, "play-monopoly"),
      }
    : cardsPanel(context, seat);

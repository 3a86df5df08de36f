import { html, nothing } from "lit";
import { developmentCard } from "../../art/index.ts";
import type { Card, PlayerView, Seat } from "../../engine.ts";
import { button, type Content } from "../parts/bits.ts";
import { curtain } from "../parts/hand.ts";
import type { Scene } from "../scene.ts";
import { playerAt } from "../seating.ts";
import type { Session } from "../session.ts";
import { resourceChoice } from "./demands.ts";
import type { Panel } from "./drawer.ts";

const cards = [
  "knight",
  "road-building",
  "year-of-plenty",
  "monopoly",
  "victory-point",
] as const satisfies Card[];

function effectOf({ view, words }: Scene, card: Card): string {
  if (card === "knight" && view.mechanics.fortresses) return words.knightArms;
  if (card === "knight" && view.board.pirate !== null) return words.knightAtSea;
  return card === "road-building" && view.scenario.ships ? words.routesAtSea : words.cardEffects[card];
}

function play(session: Session, seat: Seat, card: Exclude<Card, "victory-point">): void {
  if (card !== "monopoly") {
    if (session.act(seat, { type: `play-${card}` })) session.change(seat, { drawer: null });
    return;
  }
  const refusal = session.game.refusal(seat, { type: "play-monopoly", resource: "lumber" });
  if (refusal) session.refuse(seat, refusal);
  else session.change(seat, { drawer: { kind: "monopoly" }, note: null });
}

function cardRow(scene: Scene, seat: Seat, player: PlayerView, card: Card): Content {
  const { session, words } = scene;
  const count = player.cards?.[card] ?? 0;
  if (count === 0) return nothing;
  const name = words.terms.card[card];
  const isNew = player.newCards?.[card] === count;
  return html`<div class="item" data-card=${card}>
    <span class="counted">${developmentCard(card)}${count > 1 ? html`<span class="badge">${count}</span>` : nothing}</span>
    <p><b>${name}</b><small>${effectOf(scene, card)}</small></p>
    ${
      card === "victory-point"
        ? nothing
        : button(
            {
              action: "play",
              value: card,
              look: isNew ? "small" : "primary",
              label: isNew ? undefined : words.hints.play(name),
              press: () => play(session, seat, card),
            },
            isNew ? words.tooNew : words.play,
          )
    }
  </div>`;
}

function cardList(scene: Scene, seat: Seat): Content {
  if (playerAt(scene.view, seat).cardCount === 0) return html`<p class="muted">${scene.words.noCards}</p>`;
  const player = scene.session.secrets(seat);
  return player ? cards.map((card) => cardRow(scene, seat, player, card)) : curtain(scene, seat);
}

export const cardsPanel = (scene: Scene, seat: Seat): Panel => ({
  name: "cards",
  title: scene.words.developmentCards,
  body: cardList(scene, seat),
});

/** That this drawer is open tells of the card, so it is covered with the hand. */
export const monopolyPanel = (scene: Scene, seat: Seat): Panel =>
  scene.session.secrets(seat)
    ? {
        name: "monopoly",
        title: scene.words.chooseMonopoly,
        body: resourceChoice(scene, seat, "play-monopoly"),
      }
    : cardsPanel(scene, seat);

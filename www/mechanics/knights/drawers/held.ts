/** The drawer of one's own progress cards. */
import { html, nothing } from "lit";
import type { HeldCard } from "../../../engine/index.ts";
import { button, type Content } from "../../../ui/buttons.ts";
import type { Sheet } from "../../mechanic.ts";
import type { OwnView, Slip, Tray } from "../../tray.ts";
import { harborSheet } from "./harbor.ts";
import { backsOf, cardRow, cardText, isPlaying, showFirst } from "./parts.ts";
import { choiceSheet, play } from "./plays.ts";
import { slipChoice } from "./slip.ts";
import { isUntimely, type Knights, obstacleOf, prospectOf } from "./wording.ts";

/** Which buttons a card has. */
type Uses = { plays: boolean; discards: boolean };

const discard = ({ act }: Tray, { card }: HeldCard) => act({ type: "discard-progress", card });

function rows(state: Knights, tray: Tray, own: OwnView, { plays, discards }: Uses): Content {
  const { words } = tray;
  const all = own.player.progress ?? [];
  const kinds = all.filter((held, index) => all.findIndex(({ card }) => card === held.card) === index);
  return kinds.map((held) => {
    const { card } = held;
    const name = words.knights.terms.card[card];
    const obstacle = plays ? obstacleOf(held, tray) : undefined;
    const note = obstacle ?? (plays ? prospectOf(card, state, tray) : undefined);
    const playing = { action: "play", value: card, label: words.hints.play(name) };
    const discarding = {
      action: "discard-progress",
      value: card,
      label: words.knights.cards.discardCard(name),
    };
    return cardRow(
      tray,
      card,
      all.filter((each) => each.card === card).length,
      note ? html`<small class=${obstacle ? "obstacle" : "prospect"}>${note}</small>` : nothing,
      [
        plays && !obstacle
          ? button({ ...playing, look: "primary", press: () => play(tray, own, card) }, words.table.play)
          : nothing,
        discards
          ? button({ ...discarding, look: "small", press: () => discard(tray, held) }, words.table.discard)
          : nothing,
      ],
    );
  });
}

function inSlip(state: Knights, tray: Tray, slip: Slip, { plays, discards }: Uses): Content {
  const { view, words, seat } = tray;
  const playing = {
    action: "play",
    word: words.table.play,
    disabled: view.active !== seat || (view.phase !== "roll" && view.phase !== "main"),
    press: ({ card, cannotPlay }: HeldCard, own: OwnView) =>
      cannotPlay ? tray.tell(({ knights }) => knights.cards.notNow) : play(tray, own, card),
  };
  const press = (held: HeldCard) => discard(tray, held);
  const discarding = { action: "discard-progress", word: words.table.discard, press };
  // When a card is played is no secret, and is said beside the slip.
  const noteOf = (held: HeldCard) =>
    isUntimely(held) ? "" : (obstacleOf(held, tray) ?? prospectOf(held.card, state, tray));
  return slipChoice(tray, slip, {
    name: plays ? "cards" : "discard-progress",
    options: ({ player }) => player.progress ?? [],
    show: (held, _, place) => cardText(tray, held?.card, place, plays && held ? noteOf(held) : ""),
    buttons: [...(plays ? [playing] : []), ...(discards ? [discarding] : [])],
  });
}

export function ownCards(state: Knights, tray: Tray, uses: Uses): Content {
  if (tray.hand) return rows(state, tray, tray.hand, uses);
  return tray.slip ? inSlip(state, tray, tray.slip, uses) : showFirst(tray);
}

export function cardsSheet(state: Knights, tray: Tray): Sheet {
  const { view, words, seat, hand, draft } = tray;
  const chosen =
    draft.type === "offer-resource" ? harborSheet(state, tray) : isPlaying(tray) && choiceSheet(state, tray);
  if (chosen) return chosen;
  const text = words.knights.cards;
  const backs = backsOf(state, seat);
  if (backs.length === 0) return { title: text.title, body: html`<p class="muted">${text.none}</p>` };
  const excess = view.active === seat && view.phase === "main" ? backs.length - state.progressLimit : 0;
  return {
    title: excess > 0 ? text.overLimit(excess) : text.title,
    tools: hand ? nothing : html`<span class="progress-backs">${backs}</span>`,
    body: [
      hand ? nothing : html`<small class="muted">${text.timing}</small>`,
      ownCards(state, tray, { plays: true, discards: excess > 0 }),
    ],
  };
}

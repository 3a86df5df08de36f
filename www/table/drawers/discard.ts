import { html } from "lit";
import { resourceCard } from "../../art/index.ts";
import { gather, kindsIn, total } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button, type Content } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { owedBy } from "../discards.ts";
import { confirmDiscards, keepCard } from "../hand-taps.ts";

/** Under the only tray's drawer lies the hand itself, to be tapped. */
function pile(context: Context, seat: Seat): Content {
  const { hands, view, words, trays } = context;
  const discards = gather(trays.of(seat).discards);
  if (!hands[seat])
    return html`<span class="muted">${words.table.showHandFirst(playerAt(view, seat).name)}</span>`;
  if (total(discards) === 0) return html`<span class="muted">${words.table.discardHelp}</span>`;
  return kindsIn(discards).map((resource) =>
    button(
      {
        action: "keep",
        value: resource,
        look: "slot",
        label: words.table.takeBack(words.terms.resource[resource]),
        counter: true,
        press: () => keepCard(context, seat, resource),
      },
      [resourceCard(resource), html`<span class="badge">${discards[resource]}</span>`],
    ),
  );
}

export function discardButton(context: Context, seat: Seat): Content {
  const { view, words, trays } = context;
  const [chosen, owed] = [trays.of(seat).discards.length, owedBy(view, seat)];
  const press = () => confirmDiscards(context, seat);
  return button({ action: "discard", look: "primary", disabled: chosen !== owed, press }, [
    words.table.discard,
    html`<small>${chosen} / ${owed}</small>`,
  ]);
}

export const discardChoice = (context: Context, seat: Seat): Content =>
  html`<div class="discards"><div class="pile">${pile(context, seat)}</div>${discardButton(context, seat)}</div>`;

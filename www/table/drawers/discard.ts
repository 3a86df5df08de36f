import { html, nothing } from "lit";
import { icon, resourceCard, resourceIcon } from "../../art/index.ts";
import { kindsIn, plus, resources, total } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button, type Content } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { owedBy } from "../discards.ts";
import { confirmDiscards, tapHand } from "../hand-taps.ts";

/** Under the only tray's drawer lies the hand itself, to be tapped. */
function pile({ hands, view, words, trays }: Context, seat: Seat): Content {
  const { discards } = trays.of(seat);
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
        press: () => trays.change(seat, { discards: plus(discards, resource, -1) }),
      },
      [resourceCard(resource), html`<span class="badge">${discards[resource]}</span>`],
    ),
  );
}

/** On an edge the hand stays covered, so all five kinds are on offer. What is discarded is public anyway. */
function counters(context: Context, seat: Seat): Content {
  const { words, trays } = context;
  const { discards } = trays.of(seat);
  const clear = () => trays.change(seat, { discards: {}, note: null });
  return html`<div class="side">
    ${resources.map((resource) => {
      const count = discards[resource] ?? 0;
      return button(
        {
          action: "hand",
          value: resource,
          look: `counted ${count ? "chosen" : ""}`,
          label: words.table.discardOne(words.terms.resource[resource], count),
          counter: true,
          press: () => tapHand(context, seat, resource),
        },
        [resourceIcon(resource), count ? html`<span class="badge">${count}</span>` : nothing],
      );
    })}
    ${button({ action: "clear", look: "quiet round", label: words.table.clear, press: clear }, icon("erase"))}
  </div>`;
}

export function discardChoice(context: Context, seat: Seat): Content {
  const { view, words, trays, shape } = context;
  const [chosen, owed] = [total(trays.of(seat).discards), owedBy(view, seat)];
  const confirm = {
    action: "discard",
    look: "primary",
    disabled: chosen !== owed,
    press: () => confirmDiscards(context, seat),
  };
  return html`<div class="discards">
    ${shape === "around" ? counters(context, seat) : html`<div class="pile">${pile(context, seat)}</div>`}
    ${button(confirm, [words.table.discard, html`<small>${chosen} / ${owed}</small>`])}
  </div>`;
}

import { html } from "lit";
import type { Seat } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { adviceText, explanation } from "../hint.ts";
import { mayHint } from "../privacy.ts";
import type { Drawer } from "../tray-state.ts";
import type { Panel } from "./panel.ts";

type Hint = Drawer & { kind: "hint" };

function advice(context: Context, seat: Seat, hint: Hint): Content {
  const { hands, view, words, trays, commands } = context;
  const { suggestion } = hint;
  const [withheld] = hands[seat]
    ? []
    : askMechanics(view, ({ withholdsHint }) => withholdsHint?.(view, words));
  if (withheld) return html`<p role="status">${withheld}</p>`;
  if (!mayHint(view, hint, hands[seat] !== undefined)) {
    const agree = () => trays.open(seat, { ...hint, aloud: true });
    return html`<div class="item">
      <p>${words.table.hintTells}</p>${button({ action: "show-hint", look: "primary", press: agree }, words.table.showHint)}
    </div>`;
  }
  if (!suggestion) return html`<p class="muted">${words.table.thinking}</p>`;
  const { action } = suggestion;
  const notes = explanation(suggestion, view, words).map((note) => html`<small>${note}</small>`);
  const [asker] = askMechanics(view, ({ name, drawer }) =>
    drawer?.confirms === action.type ? name : undefined,
  );
  const follow = () => {
    if (asker) return trays.open(seat, { kind: asker });
    commands.act(seat, action);
    trays.close(seat);
  };
  return html`<div class="item">
    <p role="status"><b>${adviceText(action, view, words)}</b>${notes}</p>
    ${button({ action: "follow-hint", look: "primary", press: follow }, words.table.doIt)}
  </div>`;
}

export const hintPanel = (context: Context, seat: Seat, hint: Hint): Panel => ({
  name: "hint",
  title: context.words.table.hint,
  bare: true,
  body: advice(context, seat, hint),
});

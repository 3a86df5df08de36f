import { html, nothing } from "lit";
import { die } from "../../art/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button, type Content } from "../../ui/buttons.ts";
import type { State } from "../state.ts";
import type { Tray } from "../tray.ts";

/** What each face of the die would do, and the button that rolls it. */
export function attackOdds(all: State<"fortresses">, { view, words, seat, act }: Tray): Content {
  const text = words.mechanics.fortresses;
  const { odds = [], chips = 0 } = all.find((fortress) => fortress.seat === seat) ?? {};
  if (odds.length === 0) return nothing;
  // The best outcome is listed first, and comes from the lowest faces.
  let face = 0;
  const rows = odds.map(({ outcome, faces, shipsLost }) => {
    const result = outcome === "won" ? text.oddsOfWin(faces, chips - 1) : text.oddsOfLoss(faces, shipsLost);
    const dice = Array.from({ length: faces }, () => die(++face));
    return faces > 0
      ? html`<p class="odds" data-outcome=${outcome}><span>${dice}</span>${result}</p>`
      : nothing;
  });
  const canWin = odds.some(({ outcome, faces }) => outcome === "won" && faces > 0);
  const press = () => act({ type: "attack-fortress" });
  return [
    html`<p>${(canWin ? text.attackWith : text.attackInVain)(playerAt(view, seat).warships)}</p>`,
    rows,
    button(
      { action: "confirm-attack", confirms: "attack-fortress", look: canWin ? "primary" : "danger", press },
      text.attackNow,
    ),
  ];
}

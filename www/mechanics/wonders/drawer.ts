import { html, nothing } from "lit";
import { playerAt } from "../../engine/players.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import { costOf, nameTag } from "../../ui/tags.ts";
import type { State } from "../state.ts";
import type { Tray } from "../tray.ts";
import { cornerIcon, wonderPicture } from "./art.ts";
import type { Site } from "./board.ts";

type Wonders = State<"wonders">;

/** Claim is always enabled: secret points count towards a requirement. */
function control(
  { view, words, seat, act }: Tray,
  { list, levels }: Wonders,
  { id, owner, level }: Site,
): Content {
  const text = words.mechanics.wonders;
  if (owner === null) {
    if (list.some((site) => site.owner === seat)) return nothing;
    const press = () => act({ type: "claim-wonder", wonder: id });
    return button(
      { action: "claim-wonder", value: id, label: text.claimAdvice(text.names[id]), press },
      text.claim,
    );
  }
  if (owner !== seat || level === levels) return nameTag(view, owner);
  const press = () => act({ type: "build-wonder" });
  return button({ action: "build-wonder", look: "primary", press }, text.buildLevel(level + 1));
}

function siteRow(tray: Tray, wonders: Wonders, site: Site) {
  const text = tray.words.mechanics.wonders;
  const { id, owner, level, cost, corners } = site;
  const name = text.names[id];
  const steps = Array.from(
    { length: wonders.levels },
    (_, index) => html`<i class=${index < level ? "built" : ""}></i>`,
  );
  const progress = html`<span class="levels" role="img" aria-label=${text.level(name, level, wonders.levels)}>${steps}</span>`;
  return html`<div class="item wonder" data-wonder=${id}>
    ${wonderPicture(id, owner === null ? wonders.levels : level)}
    <p><span><b>${name}</b>${costOf(cost, tray.words)}</span>${owner === null ? html`<small>${corners.length > 0 ? cornerIcon(id) : nothing}${text.needs[id]}</small>` : progress}</p>
    ${control(tray, wonders, site)}
  </div>`;
}

export function drawerBody(wonders: Wonders, tray: Tray): Content {
  const { view, words, seat } = tray;
  const ownFirst = (a: Site, b: Site) => Number(b.owner === seat) - Number(a.owner === seat);
  return [
    html`<small class="muted">${words.mechanics.wonders.howToWin(wonders.levels, playerAt(view, seat).target)}</small>`,
    wonders.list.toSorted(ownFirst).map((site) => siteRow(tray, wonders, site)),
  ];
}

import { html, nothing } from "lit";
import { wonderPicture } from "../../art/index.ts";
import { cornerIcon } from "../../board/key.ts";
import type { MechanicsView, Seat } from "../../engine.ts";
import { button, type Content, costOf, nameTag } from "../parts/bits.ts";
import type { Scene } from "../scene.ts";
import type { Panel } from "./drawer.ts";

type Wonders = NonNullable<MechanicsView["wonders"]>;
type Site = Wonders["list"][number];

/** Claim is always enabled: secret points count towards a requirement. */
function control(scene: Scene, seat: Seat, { list, levels }: Wonders, { id, owner, level }: Site): Content {
  const { session, words } = scene;
  if (owner === null) {
    if (list.some((site) => site.owner === seat)) return nothing;
    const press = () => session.act(seat, { type: "claim-wonder", wonder: id });
    return button(
      { action: "claim-wonder", value: id, label: words.hints.claim(words.terms.wonder[id]), press },
      words.claim,
    );
  }
  if (owner !== seat || level === levels) return nameTag(scene, owner);
  const press = () => session.act(seat, { type: "build-wonder" });
  return button({ action: "build-wonder", look: "primary", press }, words.buildLevel(level + 1));
}

function siteRow(scene: Scene, seat: Seat, wonders: Wonders, site: Site) {
  const { words } = scene;
  const { id, owner, level, cost, corners } = site;
  const name = words.terms.wonder[id];
  const steps = Array.from(
    { length: wonders.levels },
    (_, index) => html`<i class=${index < level ? "built" : ""}></i>`,
  );
  const progress = html`<span class="levels" role="img" aria-label=${words.wonderLevel(name, level, wonders.levels)}>${steps}</span>`;
  return html`<div class="item wonder" data-wonder=${id}>
    ${wonderPicture(id, owner === null ? wonders.levels : level)}
    <p><span><b>${name}</b>${costOf(cost, words)}</span>${owner === null ? html`<small>${corners.length > 0 ? cornerIcon(id) : nothing}${words.wonderNeeds[id]}</small>` : progress}</p>
    ${control(scene, seat, wonders, site)}
  </div>`;
}

export function wondersPanel(scene: Scene, seat: Seat): Panel {
  const { view, words } = scene;
  const { wonders } = view.mechanics;
  const ownFirst = (a: Site, b: Site) => Number(b.owner === seat) - Number(a.owner === seat);
  const body = wonders && [
    html`<small class="muted">${words.wonderGoal(wonders.levels, view.target)}</small>`,
    wonders.list.toSorted(ownFirst).map((site) => siteRow(scene, seat, wonders, site)),
  ];
  return { name: "wonders", title: words.wonders, body: body ?? nothing };
}

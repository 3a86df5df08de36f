import { html, nothing } from "lit";
import { harborIcon } from "../../art/index.ts";
import { toggle } from "../../screens/controls.ts";
import { harborBrushes, outlawBrush, roleBrushes } from "../brushes.ts";
import { harborKinds, setSpareHarbors, spareHarbors } from "../edits/harbors.ts";
import { countOf, type Desk, note, palette, settings, stepper, swatch, withCount } from "./parts.ts";

export function harborsPanel(desk: Desk) {
  return [
    palette(desk, desk.words.tabs.harbors, harborBrushes),
    settings(desk.words.outlaws, outlaw(desk, "robber"), outlaw(desk, "pirate")),
    spareSection(desk),
  ];
}

function outlaw(desk: Desk, who: "robber" | "pirate") {
  const { bench, words } = desk;
  const at = bench.survey[who];
  const spot = (value: "frame" | "none", isThere: boolean) =>
    html`<button data-action="${who}-${value}" aria-pressed=${isThere}
      @click=${() => bench.edit(({ scenario }) => Object.assign(scenario, { [who]: value }))}>${words.spots[value]}</button>`;
  return html`<div class="outlaw" role="group" aria-label=${words.terms.marker[who]}>
    ${swatch(desk, outlawBrush(who))}${spot("frame", at === "frame")}${spot("none", at === null)}
  </div>`;
}

export function spareSection(desk: Desk) {
  const { bench, words } = desk;
  const spare = spareHarbors(bench.sketch);
  if (spare.length === 0 && !bench.sketch.scenario.mechanics["placed-harbors"]) return nothing;
  const counts = harborKinds.map((kind) =>
    stepper(desk, {
      name: kind,
      label: words.terms.harbor(kind),
      picture: harborIcon(kind),
      value: countOf(spare, kind),
      range: [0, 12],
      set: (sketch, count) => setSpareHarbors(sketch, withCount(spare, kind, count)),
    }),
  );
  return html`<details>
    <summary>${words.spare}</summary>
    ${note(words.spareNote)}
    <div class="counts">${counts}</div>
  </details>`;
}

export function areasPanel(desk: Desk) {
  const { bench, words } = desk;
  return [
    palette(desk, words.tabs.areas, roleBrushes, "wide"),
    toggle("whole-islands", words.wholeIslands, bench.wholeIslands, (on) => {
      bench.wholeIslands = on;
      bench.take(bench.brush);
    }),
    note(words.areasNote),
  ];
}

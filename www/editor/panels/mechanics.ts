import { html, nothing } from "lit";
import { developmentCard, harborIcon, markerIcon, wonderPicture } from "../../art/index.ts";
import type { MechanicSpecs } from "../../engine.ts";
import { toggle } from "../../screens/controls.ts";
import { fields } from "../../storage/notes.ts";
import * as brushes from "../brushes.ts";
import { type Switch, switchMechanic } from "../edits/mechanics.ts";
import { groundPicture } from "../pictures.ts";
import { spareSection } from "./harbors.ts";
import { type Desk, note, palette, stepper } from "./parts.ts";
import { poolSection } from "./terrain.ts";

type Card = {
  picture: unknown;
  brushes?: brushes.Brush[];
  controls(desk: Desk, specs: MechanicSpecs): unknown;
};

type Amount = keyof Desk["words"]["amounts"];

function amount(desk: Desk, name: keyof MechanicSpecs, key: Amount, range: [number, number]) {
  const spec = fields(desk.bench.sketch.scenario.mechanics[name]);
  return stepper(desk, {
    name: key,
    label: desk.words.amounts[key],
    value: Number(spec[key] ?? 0),
    range,
    set: ({ scenario }, value) => Object.assign(scenario.mechanics[name] ?? {}, { [key]: value }),
  });
}

const lines = (desk: Desk) =>
  brushes.colors.map((color) =>
    palette(
      desk,
      desk.words.terms.color[color],
      brushes.lineBrushes.filter(({ id }) => id.startsWith(color)),
      "four",
    ),
  );

const cards: Record<Switch, Card> = {
  "island-bonus": {
    picture: markerIcon("chip"),
    controls: (desk) => amount(desk, "island-bonus", "points", [1, 5]),
  },
  fog: { picture: groundPicture("fog"), brushes: [brushes.fogBrush], controls: poolSection },
  gifts: { picture: developmentCard(null), brushes: brushes.giftBrushes, controls: () => nothing },
  "placed-harbors": { picture: harborIcon("any"), controls: spareSection },
  cloth: {
    picture: markerIcon("cloth"),
    brushes: brushes.villageBrushes,
    controls: (desk) => [
      amount(desk, "cloth", "per_village", [1, 10]),
      amount(desk, "cloth", "store", [0, 50]),
    ],
  },
  fleet: {
    picture: markerIcon("fortress"),
    brushes: [brushes.fleetBrush],
    controls: (desk) => [lines(desk), amount(desk, "fortresses", "chips", [1, 5])],
  },
  wonders: { picture: wonderPicture("cathedral"), brushes: brushes.wonderBrushes, controls: () => nothing },
};

function card(desk: Desk, name: Switch) {
  const { bench, words } = desk;
  const { picture, brushes: own, controls } = cards[name];
  const specs = bench.sketch.scenario.mechanics;
  const isOn = Boolean(specs[name] ?? (name === "fleet" && specs.fortresses));
  const [title, summary] = words.mechanics[name];
  const set = (on: boolean) => {
    bench.edit((sketch) => switchMechanic(sketch, name, on));
    bench.take((on && own?.[0]) || null);
  };
  return html`<section class="mechanic ${isOn ? "on" : ""}">
    <div class="head">${picture}${toggle(name, title, isOn, set)}</div>
    ${note(summary)}
    ${isOn ? [own ? palette(desk, title, own) : nothing, controls(desk, specs)] : nothing}
  </section>`;
}

export const mechanicsPanel = (desk: Desk) =>
  (Object.keys(cards) as Switch[]).map((name) => card(desk, name));

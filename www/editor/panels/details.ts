import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { segments, toggle } from "../../screens/controls.ts";
import type { Change } from "../edits/edit.ts";
import type { Sketch } from "../sketch.ts";
import { type Desk, settings, stepper } from "./parts.ts";

const flags = ["longest_route", "largest_army", "start_with_ship"] as const;

function setShuffled(sketch: Sketch, on: boolean): void {
  const hexes = sketch.cells.filter(({ number }) => number !== null).map(({ at }) => at);
  const shuffles = on ? [{ hexes, limited_hexes: [], limited_never: [] }] : [];
  Object.assign(sketch.scenario, { shuffles, spiral: null, shuffled_robber: "same" });
}

export function detailsPanel(desk: Desk) {
  const { bench, words } = desk;
  const { scenario, english } = bench.sketch;
  const set = (keys: object, gesture?: string) =>
    bench.edit((sketch) => Object.assign(sketch.scenario, keys), gesture);
  const type = (key: "name" | "description") => (event: Event) =>
    set({ [key]: (event.target as HTMLInputElement).value.replace(/\p{Cs}/gu, "") }, key);
  const count = (name: "target" | "setup_rounds", label: string, range: [number, number]) =>
    stepper(desk, {
      name,
      label,
      range,
      value: scenario[name],
      set: (sketch, value) => Object.assign(sketch.scenario, { [name]: value }),
    });
  /** What a file brought and no tool here can make: it can only be dropped. */
  const inherited = (name: "starts" | "english", isThere: boolean, drop: Change) =>
    isThere ? toggle(name, words.switches[name], true, () => bench.edit(drop)) : nothing;
  return [
    html`<label class="text">${words.name}
      <input name="name" maxlength="60" autocomplete="off" placeholder=${words.untitled}
        .value=${live(scenario.name)} @input=${type("name")} />
    </label>`,
    count("target", words.screen.target, [3, 30]),
    segments({
      name: "players",
      legend: words.screen.crew,
      values: ["3", "4", "3,4"],
      chosen: scenario.players.toSorted().join(),
      label: (counts) => counts.replace(",", "–"),
      choose: (counts) => set({ players: counts.split(",").map(Number) }),
    }),
    html`<label class="text">${words.description}
      <textarea name="description" rows="3" maxlength="500" .value=${live(scenario.description)}
        @input=${type("description")}></textarea>
    </label>`,
    settings(
      words.screen.options,
      count("setup_rounds", words.setupRounds, [1, 3]),
      flags.map((key) => toggle(key, words.switches[key], scenario[key], (on) => set({ [key]: on }))),
      toggle("shuffles", words.switches.shuffles, scenario.shuffles.length > 0, (on) =>
        bench.edit((sketch) => setShuffled(sketch, on)),
      ),
      scenario.ships === null
        ? nothing
        : toggle("ships", words.switches.ships, scenario.ships, (ships) => set({ ships })),
      inherited("starts", scenario.starts.length > 0, (sketch) => sketch.scenario.starts.splice(0)),
      inherited("english", Object.keys(english).length > 0, (sketch) =>
        Object.assign(sketch, { english: {} }),
      ),
    ),
  ];
}

import { icon } from "../../art/icons.ts";
import { fogIcon, terrainIcon } from "../../art/index.ts";
import { ground } from "../../art/palette.ts";
import { hexPath, tone } from "../../art/picture.ts";
import type { Effects } from "../../board/feature.ts";
import { fogBrush } from "../../draft/brushes.ts";
import { paint } from "../../draft/cells.ts";
import type { Sketch } from "../../draft/sketch.ts";
import type { GameEvent } from "../../engine/index.ts";
import type { Mechanic } from "../mechanic.ts";

/** A revealed tile is drawn at once, so its fog is laid over it again and fades. */
function lift(event: GameEvent, effects: Effects): void {
  if (event.type !== "revealed") return;
  const { layout } = effects;
  const cover = tone(ground.fog, hexPath({ x: 0, y: 0 }, 100, layout.degrees));
  void effects.play(
    cover,
    layout.pointOf(event.hex),
    [{}, { opacity: 0.85 }, { opacity: 0, scale: 1.06 }],
    1300,
  );
}

const foggedHexes = ({ cells }: Sketch): string[] =>
  cells.filter(({ terrain }) => terrain === "fog").map(({ at }) => at);

export const fog = {
  name: "fog",
  sea: "fog-islands",
  events: {
    revealed: {
      text: ({ seat, terrain, number }, { name, words }) =>
        words.mechanics.fog.revealed(name(seat), `${words.terms.terrain[terrain]} ${number ?? ""}`.trim()),
      picture: ({ terrain }) => terrainIcon(terrain),
      sound: () => "bell",
    },
  },
  help: (_, { mechanics, terms }) => ({
    topic: mechanics.fog.topic,
    legend: [[fogIcon(), terms.terrain.fog]],
  }),
  board: () => ({ animate: lift }),
  notes: ({ left }, { mechanics }) => (left > 0 ? [[icon("compass"), mechanics.fog.left(left)]] : []),
  editor: {
    table: "fog",
    switch: { picture: fogIcon(), text: ({ mechanics }) => mechanics.fog },
    brushes: [fogBrush],
    supply: "tiles",
    afterSwitch(sketch, on) {
      if (!on) for (const at of foggedHexes(sketch)) paint(sketch, at, "sea");
    },
    afterEdit(sketch, before) {
      const old = foggedHexes(before);
      if (foggedHexes(sketch).some((at) => !old.includes(at))) sketch.scenario.mechanics.fog = {};
    },
  },
} satisfies Mechanic<"fog">;

/** A sketch as the board draws it. */
import type { Scene } from "../board/scene.ts";
import type { GiftKind, MechanicSpecs, PieceView, Survey, Wonder } from "../engine.ts";
import { colors } from "./brushes.ts";
import { cellAt } from "./edits/cells.ts";
import { samePlace } from "./edits/places.ts";
import { paperOf, type Sketch } from "./sketch.ts";

const NO_COST = { lumber: 0, brick: 0, wool: 0, grain: 0, ore: 0 };

function mechanicsOf({ gifts, cloth, fleet, fortresses, wonders }: MechanicSpecs): Scene["mechanics"] {
  const presents = (sides: string[], gift: GiftKind) => sides.map((at) => ({ at, gift, harbor: null }));
  const site = (id: Wonder, corners: string[]) => ({ id, corners, cost: NO_COST, owner: null, level: 0 });
  return {
    fleet,
    gifts: gifts && [
      ...presents(gifts.chips, "chip"),
      ...presents(gifts.cards, "card"),
      ...presents(gifts.harbors, "harbor"),
    ],
    cloth: cloth && {
      store: cloth.store,
      endsAtEmpty: 0,
      villages: cloth.villages.map(({ corner, number }) => ({
        at: corner,
        number,
        cloth: cloth.per_village,
        partners: [],
      })),
    },
    fortresses: fortresses?.lines.map(({ color, settlement, beachhead, fortress }) => ({
      seat: colors.indexOf(color),
      at: fortress,
      beachhead,
      // With no chips it is not drawn, as suits one that is yet to be placed.
      chips: samePlace(fortress, settlement) ? 0 : fortresses.chips,
      canAttack: false,
    })),
    wonders: wonders && {
      levels: 0,
      noStart: wonders.no_start,
      list: [site("great-wall", wonders.wall), site("great-bridge", wonders.bridge)],
    },
  };
}

export function sceneOf(sketch: Sketch, { robber, pirate }: Survey): Scene {
  const { harbors, mechanics } = sketch.scenario;
  const pieces = (mechanics.fortresses?.lines ?? []).flatMap((line) =>
    (["settlement", "ship"] as const).map(
      (kind): PieceView => ({ kind, at: line[kind], seat: colors.indexOf(line.color) }),
    ),
  );
  return {
    board: {
      hexes: paperOf(sketch).map((at) => cellAt(sketch, at)),
      harbors: harbors.map(({ side, kind }) => ({ at: side, kind })),
      robber,
      pirate,
    },
    // The board holds one piece to a place.
    pieces: pieces.filter(({ at }, index) => pieces.findIndex((other) => samePlace(other.at, at)) === index),
    players: colors.map((color) => ({ color })),
    mechanics: mechanicsOf(mechanics),
  };
}

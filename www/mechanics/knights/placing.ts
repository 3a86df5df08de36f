/** The places of the expansion's pieces, cards and questions. All follow from the public view. */
import type { TemplateResult } from "lit";
import { icon, markerIcon, numberIcon, pieceIcon } from "../../art/index.ts";
import {
  burningCityIcon,
  cityDrawing,
  knightDrawing,
  knightIcon,
  merchantIcon,
  metropolisIcon,
  wallDrawing,
  wallIcon,
} from "../../art/knights/pieces.ts";
import { cream, ink } from "../../art/palette.ts";
import { layers, line } from "../../art/picture.ts";
import type { Option, PendingAction } from "../../board/option.ts";
import { colorOf } from "../../board/scene.ts";
import type { Action, Color, KnightsView, Refusal, Seat, TableView } from "../../engine/index.ts";
import type { Message, Words } from "../../text/words.ts";
import type { Mechanic, PendingPlacement, Placement } from "../mechanic.ts";
import { merchantFigure } from "./figures.ts";

type Text = Words["knights"]["board"];
type Look = Pick<Option, "label" | "picture" | "mark" | "thing" | "figure">;
type Scope = { state: KnightsView; view: TableView; color: Color };

const verb =
  (name: keyof Text["verbs"]): Message =>
  ({ knights }) =>
    knights.board.verbs[name];

const task =
  (name: keyof Text["tasks"]): Message =>
  ({ knights }) =>
    knights.board.tasks[name];

const refusal =
  (code: Refusal["code"] & keyof Words["refusals"]["plain"]): Message =>
  ({ refusals }) =>
    refusals.plain[code];

const CROSS = "M-22-22 22 22M22-22-22 22";
const cross = layers(line(cream, 17, CROSS), line(ink, 9, CROSS));

/** The look of taking away the piece that stands at a place. */
const removal = (label: Message, picture: TemplateResult): Look => ({
  label,
  picture,
  mark: "piece",
  figure: cross,
});

const newKnight = (strength: number, active: boolean, color: Color, label?: Message): Look => ({
  label: label ?? (({ knights }) => knights.terms.piece.knight),
  picture: knightIcon(strength, active, color),
  mark: "place",
  figure: knightDrawing(strength, active, color),
});

const newWall = (color: Color): Look => ({
  label: ({ knights }) => knights.board.wall,
  picture: wallIcon(color),
  mark: "piece",
  figure: wallDrawing(color),
});

export const knightAt = ({ knights }: KnightsView, at: string | undefined) =>
  knights.find((knight) => knight.at === at);

function pictureOfKnight(view: TableView, at: string): TemplateResult {
  const {
    strength = 1,
    active = false,
    seat = 0,
  } = view.citiesAndKnights?.knights.find((each) => each.at === at) ?? {};
  return knightIcon(strength, active, colorOf(view, seat));
}

/** One action for each place. */
function offer(places: string[], actionAt: (at: string) => Action, look: (at: string) => Look): Placement {
  const options = places.map((at): Option => {
    const action = actionAt(at);
    return { type: action.type, at, action, ...look(at) };
  });
  return { options, actionAt };
}

/** Chooses a first place, after which the `then` are on offer. */
const firstStep = (type: Action["type"], at: string, then: Placement, look: Look): Option => ({
  type,
  at,
  next: { type, first: at },
  leadsTo: then.options.flatMap(({ action }) => action ?? []),
  ...look,
});

/** A second choice. A tap on the first place takes that back. */
function secondStep(
  type: Action["type"],
  first: string,
  { options, actionAt }: Placement,
  mark: Option["mark"],
): Placement {
  const back: Option = {
    type,
    at: first,
    next: { type },
    leadsTo: options.flatMap(({ action }) => action ?? []),
    label: verb("chooseAnother"),
    picture: icon("undo"),
    mark,
  };
  return { options: [...options, back], actionAt, held: first };
}

function chase(who: "robber" | "pirate", { state }: Scope, actionAt: (to: string) => Action): Placement {
  const look: Look = {
    label: ({ terms }) => terms.marker[who],
    picture: markerIcon(who),
    mark: "place",
    thing: who,
  };
  return offer(state.targets[who], actionAt, () => look);
}

function march({ state, view, color }: Scope, from = ""): PendingPlacement {
  const { strength = 1, acts } = knightAt(state, from) ?? {};
  const { moves = [], displaces = [] } = acts ?? {};
  // It arrives inactive.
  const look = (at: string): Look =>
    displaces.includes(at)
      ? {
          ...newKnight(strength, false, color, verb("displace")),
          picture: pictureOfKnight(view, at),
          mark: "piece",
        }
      : newKnight(strength, false, color, verb("move"));
  const placement = offer([...moves, ...displaces], (to) => ({ type: "move-knight", from, to }), look);
  return { ...placement, held: from, task: task("moveKnight") };
}

function inventor({ state, view }: Scope, first?: string): PendingPlacement {
  const type = "play-inventor";
  const numberAt = (at: string) => view.board.hexes.find((hex) => hex.at === at)?.number ?? 0;
  const look = (at: string): Look => ({
    label: verb("swap"),
    picture: numberIcon(numberAt(at)),
    mark: "place",
  });
  const swaps = (from: string) =>
    offer(
      state.targets.inventor.filter((at) => numberAt(at) !== numberAt(from)),
      (to) => ({ type, from, to }),
      (to) => ({
        ...look(to),
        label: ({ knights }) => knights.board.swapNumbers(numberAt(from), numberAt(to)),
        picture: icon("trade"),
      }),
    );
  if (first) return { ...secondStep(type, first, swaps(first), "place"), task: task("secondNumber") };
  return {
    options: state.targets.inventor.map((at) => firstStep(type, at, swaps(at), look(at))),
    actionAt: (at) => ({ type, from: at, to: at }),
    task: task("firstNumber"),
  };
}

function smith({ state, color }: Scope, first?: string): PendingPlacement {
  const type = "play-smith";
  const promoted =
    (label: Message) =>
    (at: string): Look => {
      const { strength = 1, active = false } = knightAt(state, at) ?? {};
      return { ...newKnight(strength + 1, active, color, label), mark: "piece" };
    };
  const seconds = new Map(state.targets.smith);
  const pairs = (at: string) =>
    offer(seconds.get(at) ?? [], (also) => ({ type, at, also }), promoted(verb("promoteBoth")));
  if (first) return { ...secondStep(type, first, pairs(first), "piece"), task: task("secondKnight") };
  const hasSecond = (at: string) => Boolean(seconds.get(at)?.length);
  const { options, actionAt } = offer(
    [...seconds.keys()],
    (at) => ({ type, at }),
    (at) => promoted(verb(hasSecond(at) ? "promoteOne" : "promote"))(at),
  );
  const steps = [...seconds.keys()]
    .filter(hasSecond)
    .map((at) => firstStep(type, at, pairs(at), promoted(verb("promoteTwo"))(at)));
  return { options: [...steps, ...options], actionAt, task: task("firstKnight") };
}

function diplomat({ state, view }: Scope, first?: string): PendingPlacement {
  const type = "play-diplomat";
  const pieceAt = (at: string) => {
    const { kind, seat = 0 } = view.pieces.find((piece) => piece.at === at) ?? {};
    const thing = kind === "road" ? kind : ("ship" as const);
    return { thing, picture: pieceIcon(thing, colorOf(view, seat)) } as const;
  };
  const sites = new Map(state.targets.diplomat);
  const rebuilt = (at: string) =>
    offer(
      sites.get(at) ?? [],
      (to) => ({ type, at, to }),
      () => ({ ...pieceAt(at), label: verb("move"), mark: pieceAt(at).thing }),
    );
  if (first) return { ...secondStep(type, first, rebuilt(first), "piece"), task: task("rebuild") };
  const { options, actionAt } = offer(
    [...sites.keys()],
    (at) => ({ type, at }),
    (at) => removal(verb("remove"), pieceAt(at).picture),
  );
  const steps = [...sites.keys()]
    .filter((at) => sites.get(at)?.length)
    .map((at) => firstStep(type, at, rebuilt(at), removal(verb("move"), icon("arrow"))));
  return {
    options: [...steps, ...options],
    actionAt,
    task: task(view.scenario.ships ? "removeRoute" : "removeRoad"),
  };
}

function walls(type: "build-wall" | "play-engineer", { state, view, color }: Scope): PendingPlacement {
  const hasWalls = state.players[view.active]?.wallsLeft;
  return {
    ...offer(
      state.wallPlaces,
      (at) => ({ type, at }),
      () => newWall(color),
    ),
    task: task("wall"),
    nowhere: hasWalls ? ({ knights }) => knights.board.nowhere.wall : refusal("no-walls-left"),
  };
}

const placements: { [Type in Action["type"]]?: (scope: Scope, first?: string) => PendingPlacement } = {
  "build-knight": ({ state, view, color }) => ({
    ...offer(
      state.knightPlaces,
      (at) => ({ type: "build-knight", at }),
      () => newKnight(1, false, color),
    ),
    task: task("knight"),
    nowhere: ({ knights }) =>
      knights.board.nowhere[state.players[view.active]?.knightsLeft[0] ? "knight" : "basicKnights"],
  }),
  "build-wall": (scope) => walls("build-wall", scope),
  "move-knight": march,
  "chase-robber": (scope, at = "") => ({
    ...chase("robber", scope, (to) => ({ type: "chase-robber", at, to })),
    held: at,
    task: ({ table }) => table.moveRobber,
  }),
  "chase-pirate": (scope, at = "") => ({
    ...chase("pirate", scope, (to) => ({ type: "chase-pirate", at, to })),
    held: at,
    task: ({ table }) => table.movePirate,
  }),
  "play-engineer": (scope) => walls("play-engineer", scope),
  "play-medicine": ({ state, color }) => ({
    ...offer(
      state.targets.medicine,
      (at) => ({ type: "play-medicine", at }),
      () => ({
        label: ({ terms }) => terms.piece.city,
        picture: pieceIcon("city", color),
        mark: "piece",
        thing: "city",
      }),
    ),
    task: task("medicine"),
  }),
  "play-merchant": ({ state, color }) => ({
    ...offer(
      state.targets.merchant,
      (at) => ({ type: "play-merchant", at }),
      () => ({
        label: ({ knights }) => knights.terms.piece.merchant,
        picture: merchantIcon(color),
        mark: "place",
        figure: merchantFigure(color),
      }),
    ),
    task: task("merchant"),
  }),
  "play-intrigue": ({ state, view }) => ({
    ...offer(
      state.targets.intrigue,
      (at) => ({ type: "play-intrigue", at }),
      (at) => removal(verb("displace"), pictureOfKnight(view, at)),
    ),
    task: task("intrigue"),
  }),
  "play-bishop": (scope) => ({
    ...chase("robber", scope, (to) => ({ type: "play-bishop", to })),
    task: ({ table }) => table.moveRobber,
    ...(scope.state.robberLocked && { nowhere: refusal("robber-locked") }),
  }),
  "play-inventor": inventor,
  "play-smith": smith,
  "play-diplomat": diplomat,
};

export const pendingPlacement = (state: KnightsView, view: TableView, { type, first }: PendingAction) =>
  placements[type]?.({ state, view, color: colorOf(view, view.active) }, first);

const walled = ({ citiesAndKnights }: TableView, seat: Seat, at: string): boolean =>
  citiesAndKnights?.players[seat]?.walls.includes(at) ?? false;

export const boardPrompts = {
  "lose-city": {
    delaysProduction: true,
    task: task("loseCity"),
    placement: ({ cities }, view, seat) =>
      offer(
        cities,
        (at) => ({ type: "lose-city", at }),
        (at) =>
          removal(
            verb(walled(view, seat, at) ? "giveUpWalled" : "giveUp"),
            burningCityIcon(colorOf(view, seat)),
          ),
      ),
  },
  "place-metropolis": {
    task: ({ knights }, { track }) => knights.board.placeMetropolis(knights.terms.track[track]),
    placement: ({ cities, track }, view, seat) =>
      offer(
        cities,
        (at) => ({ type: "place-metropolis", at }),
        (at) => ({
          label: ({ knights }) => knights.terms.piece.metropolis,
          picture: metropolisIcon(track, colorOf(view, seat)),
          mark: "piece",
          figure: cityDrawing(colorOf(view, seat), walled(view, seat, at), track),
        }),
      ),
  },
  retreat: {
    task: task("retreat"),
    placement: ({ to: places, strength, active }, view, seat) =>
      offer(
        places,
        (to) => ({ type: "retreat", to }),
        () => newKnight(strength, active, colorOf(view, seat), verb("retreat")),
      ),
  },
  desert: {
    task: task("desert"),
    placement: ({ knights }, view) =>
      offer(
        knights,
        (at) => ({ type: "desert", at }),
        (at) => removal(verb("giveUp"), pictureOfKnight(view, at)),
      ),
  },
  "place-knight": {
    task: ({ knights }, { strength }) => knights.board.placeDeserter(knights.terms.knight(strength)),
    placement: ({ places, strength, active }, view, seat) =>
      offer(
        places,
        (at) => ({ type: "place-knight", at }),
        () => newKnight(strength, active, colorOf(view, seat)),
      ),
    decline: { action: { type: "pass" }, label: verb("pass") },
  },
} satisfies Mechanic["prompts"];

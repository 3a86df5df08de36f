/** What each progress card shows. Each fits a square of 100, and has an outline of its own to be known by when small. */
import type { ProgressCard, Track } from "../../engine/index.ts";
import { cardMotif } from "../cards.ts";
import { army, helmet, star } from "../markers.ts";
import { cream, ink } from "../palette.ts";
import { type Drawing, layers, line, oval, plate, put, rod, shape, tone, toward, xy } from "../picture.ts";
import { resourceDrawing, sheaf } from "../resources.ts";

const [GOLD, OLD_GOLD, RED, WATER] = ["#f6c945", "#d39a25", "#d22f27", "#3f9fd8"];
const [WOOD, DARK_WOOD, STEEL, IRON, STONE] = ["#b9793a", "#7a4a28", "#b9c4d0", "#5b6678", "#cfc6b4"];

const die = (fill: string, pip: string) =>
  layers(shape(fill, plate(30, 30, 7)), tone(pip, oval(-7, -7, 3.4) + oval(0, 0, 3.4) + oval(7, 7, 3.4)));

const alchemist = () =>
  layers(
    shape("#f1f7f8", "M-10-38v24a31 31 0 1 0 20 0v-24z"),
    tone("#9b4fc4", "M-28 8q14-8 28 0t28 0a29 29 0 1 1-56 0z"),
    tone("#e2bff5", oval(-3, 24, 4.5) + oval(5, -4, 3.5) + oval(-2, -20, 3)),
    shape(WOOD, "M-14-47h28v11h-28z"),
    put(die(RED, cream), -29, 31, 1, -14),
    put(die(GOLD, ink), 29, 31, 1, 14),
  );

const crane = () =>
  layers(
    rod(DARK_WOOD, 4, "M-26 2 4-34"),
    rod(WOOD, 8, "M-26 38v-80M-42-28l80-12"),
    line(ink, 3, "M28-36v30l-14 14M28-6 42 8"),
    shape(STONE, "M9 8h38v24H9z"),
    tone("#a39880", "M36 10h9.5v20.5H36z"),
    shape(DARK_WOOD, "M-46 36h42v10h-42z"),
  );

const engineer = () =>
  layers(
    shape(STONE, "M-44 36v-66h19v15h15v-15h20v15h15v-15h19v66z"),
    tone("#d9774d", "M-20 2H4v16h-24zM16 19h26v15H16zM-42-14h12V1h-12z"),
    line(
      ink,
      2.2,
      "M-44 2h88M-44 19h88M-30-14V2M-6-14V2M20-14V2M-20 2v17M4 2v17M29 2v17M-32 19v17M-8 19v17M16 19v17",
    ),
  );

function cog(fill: string): Drawing {
  const corners = [0, 45, 90, 135, 180, 225, 270, 315].flatMap((turn) =>
    [-14, -8, 8, 14].map((by) => xy(toward({ x: 0, y: 0 }, turn + by, Math.abs(by) > 10 ? 25 : 35))),
  );
  return layers(shape(fill, `M${corners.join("L")}z`), shape(cream, oval(0, 0, 10)));
}

const inventor = () => layers(put(cog(STEEL), 26, 24, 0.68, 10), put(cog("#e08a2c"), -12, -12));

const irrigation = () =>
  layers(
    put(sheaf, 0, -6, 0.9),
    shape(WATER, "M-44 20q11-12 22 0t22 0 22 0 22 0v12q0 12-12 12h-64q-12 0-12-12z"),
    line("#fff", 3, "M-30 33q8 6 16 0M6 33q8 6 16 0"),
  );

const medicine = () =>
  layers(
    rod(WOOD, 11, "M4 0 30-36"),
    shape("#5fae4a", "M-10-2C-36-4-42-24-38-42-16-40-4-24-10-2z"),
    line("#2f6d2a", 2.4, "M-10-2-30-32"),
    shape("#fffdf5", "M-40-4h80C40 18 30 28 18 32l6 11h-48l6-11C-30 28-40 18-40-4z"),
    tone("#ddd6c4", "M26-2h12C37 16 28 26 16 31 23 22 26 10 26-2z"),
    line(RED, 6, "M-16 14q8-9 14 0t14 0"),
  );

const mining = () =>
  layers(
    put(resourceDrawing.ore, 12, 22, 0.72),
    rod(WOOD, 7, "M-38 36 14-30"),
    shape(STEEL, "M-26-40C6-52 38-32 46 0 28-20 2-36-26-40z"),
  );

const printer = () =>
  layers(
    shape("#fffdf5", "M-22 12h44l10 24h-64z"),
    rod(DARK_WOOD, 8, "M-36 40v-74h72v74"),
    rod(STEEL, 6, "M0-44v40"),
    rod(WOOD, 4, "M-18-16l36-6"),
    shape(WOOD, "M-24-4h48V7h-48z"),
    put(star, 0, 28, 1.05),
  );

const smith = () =>
  layers(
    shape(IRON, "M-48-2h90v12C26 12 20 18 20 28l12 8v8h-58v-8l12-8c0-8-4-12-10-12S-42 10-48-2z"),
    tone(STEEL, "M-44-.5h84.5V5H-40z"),
    put(layers(rod(WOOD, 6, "M0 0h44"), shape(STEEL, plate(20, 34, 3))), -2, -26, 1, -16),
    line("#f0781e", 4, "M-20-12l-12-8M-22-26l-8-12"),
  );

const harbor = () =>
  layers(
    rod("#2f5f8f", 7, `${oval(0, -36, 8)}M0-27v66M-20-14h40M-34 12C-30 48 30 48 34 12`),
    shape("#2f5f8f", "M-46 22l10-22 16 18zM46 22 36 0 20 18z"),
  );

const masterMerchant = () =>
  layers(
    shape("#8a3a72", "M-12-20-24-42q12 6 24-2 12 8 24 2L12-20C46-2 52 44 0 44S-46-2-12-20z"),
    tone("#5d2450", "M18-14C46 6 46 41 6 42 30 32 30 6 18-14z"),
    rod(GOLD, 4, "M-15-20h30"),
    shape(GOLD, oval(-2, 15, 16)),
    line("#a87512", 3, "M-2 7l7 8-7 8-7-8z"),
  );

const merchant = () =>
  layers(
    rod(DARK_WOOD, 4, "M-33-10v50M33-10v50"),
    shape("#a5cb5f", oval(-16, 15, 9)),
    shape("#fb9c24", oval(2, 14, 9) + oval(18, 16, 8)),
    shape(WOOD, "M-41 20h82v22h-82z"),
    shape(
      cream,
      "M-32-40h64l13 26a9 9 0 0 1-18 0 9 9 0 0 1-18 0 9 9 0 0 1-18 0 9 9 0 0 1-18 0 9 9 0 0 1-18 0z",
    ),
    shape(
      RED,
      "M-32-40h13l-8 26a9 9 0 0 1-18 0zM-6-40H6l3 26a9 9 0 0 1-18 0zM19-40h13l13 26a9 9 0 0 1-18 0z",
    ),
  );

const fleet = () =>
  layers(
    line(ink, 4, "M0 20v-66"),
    shape(RED, "M0-48l20 6-20 6z"),
    shape("#fffdf5", "M-28-32h54q10 20 2 42h-56q8-22 0-42z"),
    tone("#2f7d4f", "M-14-30h10q8 19 1 38h-10q7-19-1-38zM6-30h10q8 19 2 38H8q6-19-2-38z"),
    shape(DARK_WOOD, "M-46 8h14l4 9h56l4-9h14Q42 38 22 38h-44Q-42 38-46 8z"),
    line(WATER, 6, "M-44 41q11-8 22 0t22 0 22 0 22 0"),
  );

const chest = () =>
  layers(
    shape(WOOD, "M-42 36V-8c0-20 8-26 20-26h44c12 0 20 6 20 26v44z"),
    tone(DARK_WOOD, "M-40-2h80v36.5h-80z"),
    shape(GOLD, "M-30-33h11v69h-11zM19-33h11v69H19z"),
    line(ink, 3, "M-42-3h84"),
    shape(GOLD, "M-9-10H9V8L0 15l-9-7z"),
    line(ink, 4, "M0-1v6"),
  );

const bishop = () =>
  layers(
    shape(RED, "M-20 26h14l-2 22-14-3zM6 26h14l2 19-14 3z"),
    shape("#fffdf5", "M0-48C24-30 42-12 28 30h-56C-42-12-24-30 0-48z"),
    tone("#ddd6c4", "M10-38C28-22 38-6 28 22H18C24-2 22-22 10-38z"),
    shape(GOLD, "M-31 18h62l-3 13h-56z"),
    line(RED, 7, "M0-26V8M-13-13h26"),
  );

const constitution = () =>
  layers(
    shape("#fff8e2", "M-30-36h60v72h-60z"),
    line("#8a7654", 3.5, "M-18-20h36M-18-8h36M-18 4h14"),
    rod("#ead9ae", 9, "M-35-38h70M-35 38h70"),
    put(star, 16, 18, 1.1),
  );

const deserter = () =>
  layers(
    rod(WOOD, 4, "M-36 44-26-44"),
    shape("#fff", "M-24-42q16-8 30 0t32-2l-4 36q-16 10-32 2t-30 0z"),
    put(helmet, 12, 24, 0.62, 68),
  );

const diplomat = () =>
  put(
    layers(
      shape("#fff8e2", plate(86, 58, 4)),
      line(ink, 2.4, "M-41-27 0 6l41-33M-41 27l29-30M41 27 12-3"),
      shape(RED, "M-8 10-15 40l10-4 5 7 3-30zM8 10l11 28-10-2z"),
      shape(RED, oval(0, 5, 13)),
      line("#f4685a", 2.4, oval(0, 5, 6)),
    ),
    0,
    -2,
    1,
    -10,
  );

const intrigue = () =>
  put(
    layers(
      shape("#e4ebf1", "M-10-12h20L7 30 0 52-7 30z"),
      tone("#8e9bad", "M0-10h8L5.5 30 0 47z"),
      rod("#8a3a72", 9, "M0-18v-20"),
      rod(GOLD, 6, "M-24-8q4-8 24-8t24 8"),
      shape(GOLD, oval(0, -45, 8)),
    ),
    0,
    0,
    1.05,
    35,
  );

const saboteur = () =>
  layers(
    line(ink, 4, "M14-18q4-16 18-12"),
    put(shape(IRON, plate(22, 16, 2)), 10, -14, 1, 30),
    shape("#37333f", oval(-8, 14, 32)),
    line("#8d88a0", 5, "M-29 10q2-13 14-17"),
    put(shape("#f0781e", "M0-17l4 10 11-5-5 10 9 6-11 2 1 12-9-8-8 8V6l-11-3 10-6-5-10 10 5z"), 32, -31),
  );

const spy = () =>
  layers(
    shape("#37333f", "M0-46C26-36 42-6 40 40Q0 50-40 40C-42-6-26-36 0-46z"),
    tone("#5b5668", "M-4-42C-26-30-39-4-38 38l9 2C-31 4-22-24-4-42z"),
    shape("#fff", "M-29 4Q0-28 29 4 0 32-29 4z"),
    shape("#3aa06a", oval(3, 3, 12)),
    tone(ink, oval(3, 3, 5.5)),
  );

const wedding = () =>
  layers(
    rod(OLD_GOLD, 7, oval(18, 16, 23)),
    rod(GOLD, 7, oval(-17, 8, 23)),
    shape("#e85c8a", "M-17-16-34-32l8-11h18l8 11z"),
    line("#ffd3e2", 2.4, "M-30-32h26M-17-21l-4-11 4-8"),
  );

/** Drawn when first shown, since start-up needs none of them. */
export const progressMotif: Record<ProgressCard, () => Drawing> = {
  alchemist,
  crane,
  engineer,
  inventor,
  irrigation,
  medicine,
  mining,
  printer,
  "road-building": () => cardMotif("road-building"),
  smith,
  "commercial-harbor": harbor,
  "master-merchant": masterMerchant,
  merchant,
  "merchant-fleet": fleet,
  "resource-monopoly": () => cardMotif("monopoly"),
  "trade-monopoly": chest,
  bishop,
  constitution,
  deserter,
  diplomat,
  intrigue,
  saboteur,
  spy,
  warlord: () => army,
  wedding,
};

/** A book, a pair of scales and a tower, as plain shapes in one colour. */
export const trackSign: Record<Track, string> = {
  science: "M-3-22C-14-32-28-32-40-28v52c12-4 26-4 37 6zM3-22c11-10 25-10 37-6v52c-12-4-26-4-37 6z",
  trade:
    "M-4-38h8v8h34v8h-7L44 8c-2 16-32 16-34 0l13-30H4v50h16v9h-40v-9h16v-50h-19L-10 8c-2 16-32 16-34 0l13-30h-7v-8h34zM-27-14-36 6h18zM27-14 18 6h18z",
  politics:
    "M-29-38h13v10h9v-10H7v10h9v-10h13v23l-9 8v28l11 8v9H8V20c0-12-16-12-16 0v18h-23v-9l11-8V-7l-9-8z",
};

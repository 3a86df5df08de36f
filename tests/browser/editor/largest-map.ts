import type { Options } from "hexshore/engine";

/** Twelve rows by twelve columns: four islands round a bank of fog. */
export const largestMap = `name = "The widest sea"
target = 12
map = """
F5  H9  P3  G10 M4  ~   ~   M9  G5  F11 P4  H10
  G8  M11 F6  P12 X9  ~   ~   H6  P2  M8  G3  F9
P4  F10 H5  M3  G11 ~   ~   F4  X10 H11 P5  G12
  H2  G9  P8  F4  D   ~   ~   G8  M3  F6  H9  M4
M6  P11 G10 H5  ~   ?   ?   ~   P10 G11 M5  D
  ~   ~   ~   ~   ?   ?   ?   ~   ~   ~   ~   ~
~   ~   ~   ~   ?   ?   ?   ?   ~   ~   ~   ~
  G4  F9  M10 P3  ~   ?   ?   ~   H3  F10 P9  G6
H8  P5  G2  F6  M11 ~   ~   M5  G8  P11 H4  F3
  M3  X11 H4  G9  P10 ~   ~   F9  M12 X5  G10 M8
F10 G6  P9  M8  H3  ~   ~   P6  H10 G4  F2  P11
  P12 H11 F5  G4  D   ~   ~   G3  F5  M6  H9  D
"""
harbors = [
  { side = "a1/W", kind = "any" },
  { side = "a12/E", kind = "ore" },
  { side = "l1/SW", kind = "wool" },
  { side = "l10/SE", kind = "any" },
]

[pool]
tiles = { "~" = 3, X = 2, F = 1, H = 1, P = 1, G = 2, M = 1 }
numbers = [3, 4, 5, 6, 8, 9, 10, 11]

[mechanics.fog]
[mechanics.island-bonus]
`;

export const hardBotsOnLargestMap: Options = {
  scenario: { toml: largestMap },
  players: Array(4).fill({ bot: "hard" }),
  seed: 1,
};

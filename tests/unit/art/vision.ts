/** How far apart two colours look to people with and without colour blindness. */

type Matrix = number[][];

/** Machado, Oliveira and Fernandes's simulations at full severity, on linear RGB. */
const simulations = {
  normal: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

type Vision = keyof typeof simulations;

export const visions = Object.keys(simulations) as Vision[];

const toCones = [
  [0.412221, 0.536333, 0.051446],
  [0.211903, 0.6807, 0.107397],
  [0.088302, 0.281719, 0.629979],
];
const toOklab = [
  [0.210454, 0.793618, -0.004072],
  [1.977998, -2.428592, 0.450594],
  [0.025904, 0.782772, -0.808676],
];

const times = (matrix: Matrix, vector: number[]): number[] =>
  matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * (vector[index] ?? 0), 0));

function seen(color: string, vision: Vision): number[] {
  const linear = [1, 3, 5]
    .map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255)
    .map((value) => (value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const simulated = times(simulations[vision], linear).map((value) => Math.min(1, Math.max(0, value)));
  return times(toOklab, times(toCones, simulated).map(Math.cbrt));
}

/** The distance in Oklab, where black and white are 1 apart. */
export function difference(a: string, b: string, vision: Vision): number {
  const other = seen(b, vision);
  return Math.hypot(...seen(a, vision).map((value, index) => value - (other[index] ?? 0)));
}

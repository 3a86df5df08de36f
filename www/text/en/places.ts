/** What players call a place. Each name can follow "on", "at" or "to". */
export const places = {
  hex: (yields: string, number: number) => `the ${yields} ${number}`,
  bare: (terrain: string) => `the ${terrain}`,
  gold: "gold",
  corner: (numbers: string) => `the ${numbers}`,
  cornerBy: (hex: string) => `a corner of ${hex}`,
  side: (first: number, second: number) => `the edge between the ${first} and the ${second}`,
  sideBy: (hex: string) => `the edge of ${hex}`,
  coast: (hex: string) => `the coast of ${hex}`,
  openSea: "the open sea",
  withHarbor: (place: string, harbor: string) => `${place} with the ${harbor}`,
  worth: (place: string, pips: string) => `${place}, ${pips}`,
  pips: (count: number) => `${count} ${count === 1 ? "pip" : "pips"}`,
};

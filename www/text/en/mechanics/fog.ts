export const fog = {
  name: "Fog",
  summary: "Hidden tiles that reward whoever finds them.",
  topic: [
    "Fog",
    "When your road or ship touches a corner of the fog, that hex is revealed. If it is land, it gets a number and you take 1 card of its resource, or any card for gold.",
  ],
  left: (n: number) => `${n} uncharted`,
  revealed: (who: string, hex: string) => `${who} discovered ${hex}.`,
  reasons: {
    explore: "Uncharted waters may reward you.",
  },
};

import type { fog as english } from "../../en/mechanics/fog.ts";

export const fog: typeof english = {
  name: "迷霧",
  summary: "發現隱藏地形的人獲得獎勵。",
  topic: [
    "迷霧",
    "你的道路或船碰到迷霧的端點時，該格就會揭開。若是陸地，便放上數字，你拿 1 張該地的資源；若是金礦則任選一張。",
  ],
  left: (n) => `迷霧剩 ${n} 格`,
  revealed: (who, hex) => `${who}發現了${hex}。`,
  reasons: {
    explore: "探索迷霧可能有收穫。",
  },
};

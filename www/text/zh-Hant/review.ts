import type { review as english } from "../en/review.ts";

export const review: typeof english = {
  chances: "勝率（%）",
  turn: (turn) => (turn === 0 ? "遊戲準備" : `第 ${turn} 回合`),
  swing: (name, before, after) => `${name}：${before} → ${after}`,
  slowTurn: (name) => `${name}這回合的收穫不如預期。`,
  freed: (name, hex) => `${name}的 ${hex}因此恢復生產。`,
  choose: "選一個轉折點或決定，就能在圖板上看到。",

  decisions: (name) => `${name}的決定`,
  working: "正在逐一評估每個決定…",
  stopped: "還沒有評估這些決定。",
  failed: "覆盤已停止：這個瀏覽器或頁面不讓它在背景執行。",
  start: "開始評估",
  costliest: "損失最大",
  best: "最精彩",
  none: {
    costliest: "沒有哪個決定明顯比提示差。",
    best: "沒有哪個決定明顯優於次佳選擇。",
  },
  chance: "勝率",
  instead: (own, other) => `${own}，而不是 ${other}`,
  endedTurn: (name) => `${name}結束了回合。`,
  built: (name, piece, place) => `${name}在${place}建造了${piece}。`,
  chose: (name, move) => `${name}選擇了「${move}」。`,
  declined: (name) => `拒絕和${name}交易`,
  namesake: (move, hexes) => `${move}（靠${hexes}的那個）`,
  better: (move) => `更好的選擇：${move}`,
  nextBest: (move) => `次佳選擇：${move}`,
  note: "只依玩家當時知道的資訊，和提示比較。勝率是估計值，差距太小的不列出。",

  luck: "骰子運氣",
  luckColumns: { expected: "期望值", received: "拿到", blocked: "被擋", luck: "運氣" },
  luckNote: "這裡算的是擲骰產出的牌。運氣是拿到的加上被盜賊擋掉的，再減去期望值。",
};

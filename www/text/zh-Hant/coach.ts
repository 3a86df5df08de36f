import type { coach as english } from "../en/coach.ts";

export const coach: typeof english = {
  purchases: { road: "道路", ship: "船", settlement: "村落", city: "城市", card: "發展卡", wonder: "奇蹟" },
  differences: {
    points: ({ amount, against }) => `立刻得 ${amount} 分，另一步是 ${against} 分。`,
    pips: ({ amount, against }) => `增加 ${amount} 個機率點，另一步是 ${against} 個。`,
    yield: ({ amount, against, resource }) => `${resource}增加 ${amount} 個機率點，另一步是 ${against} 個。`,
    scarce: ({ amount, against, resource }) =>
      `全場最稀少的${resource}增加 ${amount} 個機率點，另一步是 ${against} 個。`,
    lacking: ({ amount, resource }) => `${resource}增加 ${amount} 個機率點，否則你完全不產。`,
    gold: ({ amount, against }) => `金礦增加 ${amount} 個機率點，另一步是 ${against} 個。`,
    numbers: ({ amount, against }) => `有 ${amount} 個數字能讓你拿牌，另一步是 ${against} 個。`,
    harbor: ({ amount, against, resource }) => `${resource}能以 ${amount}:1 交易，而不是 ${against}:1。`,
    race: ({ amount, rival, place }) =>
      amount === 0
        ? `${rival}已經抵達${place}，可能搶先定居。`
        : `${rival}也在搶${place}，只差 ${amount} 步。`,
    site: ({ amount, place }) => (amount === 0 ? `讓你能在${place}定居。` : `離${place}只差 ${amount} 步。`),
    route: ({ amount, against }) => `路線長 ${amount}，另一步是 ${against}。`,
    army: ({ amount, against }) => `軍隊有 ${amount} 名士兵，另一步是 ${against} 名。`,
    draws: ({ amount, against }) => `抽 ${amount} 張發展卡，另一步是 ${against} 張。`,
    keeps: () => "把發展卡留到更好的時機。",
    seven: ({ amount, against }) => `手牌剩 ${amount} 張；留 ${against} 張的話，擲出 7 就得棄一半。`,
    nearer: ({ amount, against, purchase }) =>
      amount === 0
        ? `湊齊${purchase}所需的牌，否則還差 ${against} 張。`
        : `離${purchase}只差 ${amount} 張，而不是 ${against} 張。`,
    cards: ({ amount, against }) => `手上留 ${amount} 張牌，另一步是 ${against} 張。`,
    rarer: ({ amount, against, resource, other }) =>
      `手上是${resource}而不是${other}，它對你更難取得：機率點 ${amount} 比 ${against}。`,
    feeds: ({ rival, purchase }) => `不讓${rival}湊齊${purchase}所需的牌。`,
    idle: () => "這筆交易不會讓你更接近任何建設。",
    blocks: ({ amount, against }) => `擋住對手 ${amount} 個機率點，另一步是 ${against} 個。`,
    spares: ({ amount, against }) => `擋住自己 ${amount} 個機率點，另一步是 ${against} 個。`,
    leader: ({ amount, against, rival }) => `打擊 ${amount} 分的${rival}，而不是 ${against} 分的對手。`,
    theft: ({ rival }) => `能搶${rival}，另一步什麼也搶不到。`,
    holds: ({ rival, resource, purchase }) => `已知${rival}有${resource}，正是你的${purchase}缺的。`,
  },
  sources: {
    "this-turn": () => "這個回合",
    opening: (n) => `剩下的 ${n} 個起始村落`,
    cities: (n) => `${n} 座城市`,
    settlements: (n) => `${n} 個村落`,
    islands: (n) => `陌生土地上的 ${n} 個村落`,
    "longest-route": (n, award) => `至少再接 ${n} 段取得${award}`,
    "largest-army": (n) => `再出 ${n} 張士兵卡取得最大軍隊`,
    cards: (n) => `約 ${n} 張發展卡`,
    gifts: (n) => `海岸上的 ${n} 份禮物`,
    cloth: (n) => `${n} 個部落村莊的布匹`,
    fortress: (n) => `打贏 ${n} 場奪回要塞`,
    wonder: (n) => `奇蹟再蓋 ${n} 層取得領先`,
    "last-level": (n) => `奇蹟再蓋 ${n} 層完工`,
  },
  at: (source, place) => `${source}，位於${place}`,
  firstAt: (source, place) => `${source}，從${place}開始`,
  worth: (source, points) => `${source}（+${points}）`,
  outlook: (parts) => `致勝之路：${parts.join("；")}。`,
  comparedWith: (move, findings) => `和「${move}」相比：${findings}`,
  newResource: (resource) => `能帶來你還不產的${resource}。`,
  harbor: (resource) => `這個港口讓你的${resource}換得更划算。`,
  blockLeader: (rival) => `能拖慢領先的對手${rival}。`,
  blockRival: (rival) => `能拖慢${rival}。`,
  leadsTo: (place) => `朝${place}前進。`,
  need: (purchase) => `${purchase}需要它。`,
  spare: (purchase) => `少了它也不影響你存${purchase}。`,
  save: (purchase) => `把卡牌存起來，準備${purchase}。`,
};

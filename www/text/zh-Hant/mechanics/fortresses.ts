import type { fortresses as english } from "../../en/mechanics/fortresses.ts";

export const fortresses: typeof english = {
  topic: [
    "海盜要塞",
    "你的船以最短路徑排成一線，經過灘頭堡直達你的要塞。士兵卡會把最後方的普通船變成戰艦。",
    "家鄉島嶼以外不能修路；只有在航線抵達後，才能在自己的灘頭堡建立村落。",
    "航線完成後，在回合結束時擲一顆骰子進攻。戰艦多於點數就移除一枚標記；相同則損失 1 艘船，較少則損失 2 艘。",
    "最後一枚標記移除後，要塞成為你的村落。攻下要塞並達到目標分數才能獲勝。",
  ],
  fullLine: (ships) => `通到要塞的完整航線有 ${ships} 艘船。`,
  rewrites: {
    points: "村落 1 分，城市 2 分。",
    buildShips: "航線的每艘新船都接在最前端，並且要更靠近目的地一步。",
    moveShips: "每回合可移動航線最前端的船，但本回合建造的或已抵達要塞的不行。",
  },
  startRule: {
    korean: "你另有一座村落和一艘船已放在地圖上。其餘起始村落搭配道路。",
    english: "你另有一座村落和一艘船已放在地圖上。靠海的起始村落可以用船代替道路。",
  },
  noPointCards: "牌堆裡沒有得分卡。",
  pointCardsAreKnights: "牌堆裡的得分卡都換成士兵卡。",
  attackRule: ["可自行決定是否進攻要塞。", "航線完成後，每回合都必須進攻。"],
  extraShipsRule: ["除了通往要塞的航線，不能另外造船。", "可在家鄉海岸另外建造最多 6 艘船。"],
  fortress: "海盜要塞",
  beachhead: "灘頭堡",
  goal: "並攻下要塞",
  attack: "攻擊要塞",
  attackWith: (warships) => `你有 ${warships} 艘戰艦，擲一顆骰子。`,
  attackInVain: (warships) => `只有 ${warships} 艘戰艦不可能獲勝。士兵卡可以武裝船隻。`,
  oddsOfWin: (faces, chips) =>
    chips === 0 ? `6 分之 ${faces}：攻下要塞` : `6 分之 ${faces}：移除 1 枚標記，還剩 ${chips} 枚`,
  oddsOfLoss: (faces, ships) => `6 分之 ${faces}：損失 ${ships} 艘船`,
  attackNow: "攻擊並結束回合",
  knightArms: "把最後方的船改裝成戰艦。",
  warships: "戰艦",
  chipsLeft: "要塞剩餘標記",
  shipArmed: (who) => `${who}改裝了一艘戰艦。`,
  attackWon: (who, warships, die, chips) =>
    `${who}以 ${warships} 艘戰艦勝過戰力 ${die} 的要塞，還剩 ${chips} 枚標記。`,
  attackFailed: (who, warships, die, sunk) =>
    `${who}以 ${warships} 艘戰艦攻打戰力 ${die} 的要塞，損失 ${sunk} 艘船。`,
  captured: (who) => `${who}攻下了要塞！`,
  won: (who, points) => `${who}有 ${points} 分，並已攻下要塞。`,
  stillStands: (who, points) => `${who}有 ${points} 分，但還沒攻下要塞。`,
  brushHints: {
    settlement: (color) => `${color}：點海岸上的端點，放置第一座村落。`,
    ship: (color) => `${color}：點村落旁的邊，放置第一艘船。`,
    beachhead: (color) => `${color}：點對岸的端點，放置灘頭堡。`,
    fortress: (color) => `${color}：點灘頭堡後方的端點，放置要塞。`,
  },
  strength: "要塞強度",
  reasons: {
    "arm-ship": "戰艦能擊敗艦隊和要塞。",
    "reach-fortress": "讓航線更靠近要塞。",
    "attack-fortress": "攻下要塞才能獲勝。",
  },
  refusals: {
    "off-the-line": "船只能排成一線，走最短的路前往你的要塞。",
    "no-ship-to-arm": "沒有可以改裝的船。",
    "fortress-not-reached": "你的船還沒抵達要塞。",
    "fortress-captured": "你已經攻下要塞了。",
    "must-attack": "必須攻擊要塞才能結束回合。",
  },
};

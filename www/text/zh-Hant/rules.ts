import type { rules as english } from "../en/rules.ts";

export const rules: typeof english = {
  legend: "地圖圖例",
  costs: "建設費用",
  developmentCard: "發展卡",
  paragraph: (sentences) => sentences.join(""),
  goal: (target) => `目標：${target} 分`,
  follows: {
    korean: "以上依照韓文版。想用英文版，請在開始前到「遊戲選項」選擇。",
    english: "以上依照英文版。想用韓文版，請在開始前到「遊戲選項」選擇。",
  },
  absent: {
    route: "這場遊戲沒有最長商路。",
    road: "這場遊戲沒有最長道路。",
    army: "這場遊戲沒有最大軍隊。",
    robber: "這場遊戲沒有盜賊。",
    pirate: "這場遊戲沒有海盜。",
  },

  headings: {
    points: "分數",
    setup: "起始放置",
    turn: "你的回合",
    building: "建設",
    ships: "船",
    trading: "交易",
    gold: "金礦",
    seven: "擲出 7",
    robber: "盜賊",
    pirate: "海盜",
    cards: "發展卡",
    paired: "雙人回合",
    two: "兩人遊戲",
    house: "自訂規則",
    supplies: "配件數量",
    finePoints: "細則",
  },
  seven: (cards) => `沒有任何產出。資源卡有 ${cards} 張以上的人棄掉一半（無條件捨去）。`,
  gentleSeven: "沒有任何產出，也沒有人需要棄牌。",
  paired: {
    board: "五、六人使用較大的地圖和較多的卡。",
    parts:
      "每回合分成兩段。前半段由一位玩家進行完整的回合；後半段由他左邊第三位玩家進行，不擲骰。之後骰子交給前半段玩家左邊的人。",
    second: "後半段可以建設、買卡、和銀行交易、打一張卡，但不能和其他玩家交易。",
    ship: "也可以移動一艘船。",
    scenario: "本劇本特有的行動，也和平常的回合一樣可以做。",
    turn: "每一段都算一個回合：買到的卡在之後自己的任何一段都能打出，也只能在自己的那一段獲勝。",
  },
  two: {
    board: "兩人使用三人的地圖和規則。",
    alone: "沒有中立玩家。",
  },
  house: {
    friendly: (points) =>
      `友善盜賊：公開分數在 ${points} 分以下（含）的玩家不會被搶。盜賊和海盜都不能移到會封鎖或搶到這些對手的位置。無處可去時，盜賊移到沙漠或留在沙漠；沒有沙漠才可移到任何地方。`,
    handLimit: (cards) => `手牌上限：擲出 7 時，超過 ${cards} 張才要棄掉一半。`,
    noDiscards: "不棄牌：擲出 7 也不必棄牌。",
    goals: (goals) =>
      `各自的目標：${goals}。規則提到目標時，都是指你自己的目標。原本由最高分獲勝時，改由最接近自己目標的人獲勝。`,
  },
  ownGoal: (name, points) => `${name} ${points} 分`,
  bank: (cards) => `銀行每種資源各有 ${cards} 張。`,
  deck: (cards, kinds) => `發展卡共 ${cards} 張：${kinds}。`,
  noDeck: "沒有發展卡。",
  pieces: (kinds) => `每位玩家的棋子：${kinds}。`,
  several: (thing, n) => `${thing} ×${n}`,
  opening: (rounds) =>
    rounds === 1
      ? "每人依序放一座村落和一條道路。村落周圍每塊會生產的地形各給一張資源卡。"
      : `每人放 ${rounds} 座村落，各配一條道路，每輪結束後順序反轉。只有最後一座村落周圍會生產的地形各給一張資源卡。`,

  usual: {
    points: "村落 1 分，城市 2 分，得分卡 1 分。",
    win: "在自己的回合達到目標分數即獲勝。",
    startAtHome: "起始村落只能放在主島。",
    mayStartWithShip: "靠海的起始村落可以用船代替道路。",
    mustStartWithShip: "靠海的起始村落必須用船代替道路。",
    roll: "擲骰子。該數字的每塊地形給相鄰村落 1 張資源卡，城市 2 張。數字下方的點越多，越常擲出。",
    bareLand: "沒有數字的陸地不生產。",
    act: "接著可以任意順序交易與建設，次數不限。",
    building:
      "道路須接續自己的道路或建築。村落須連著自己的路線，並與其他建築相隔至少兩條邊。城市由村落升級而成。",
    bareLandIsClosed: "沒有數字的陸地不能放村落、道路或盜賊。",
    closedLand: "這張地圖有部分陸地不能放村落、道路或盜賊。",
    buildShips: "船放在海岸或海路上，須接續自己的建築或船。道路與船只能在自己的建築處相連。",
    moveShips:
      "每回合可移動一艘位於開放航線末端的船，但本回合建造的不行。連接自己兩座建築的航線是封閉的，不能移動。",
    playerTrade: "可用任何條件和其他玩家交換資源。每筆交易都必須有當前回合的玩家參與。",
    bankTrade: "銀行以 4 張相同資源換 1 張。在港口有建築時只要 3 張，港口所示的資源只要 2 張。",
    gold: "金礦產出你自選的資源：村落 1 張，城市 2 張。",
    robber:
      "擲出 7 或打出士兵卡後，移動盜賊，並從在該處有建築的一位玩家手中隨機抽一張。盜賊所在的地形不生產。",
    pirate: "你可以不動盜賊而改為移動海盜，並從在該處有船的一位玩家手中抽一張。",
    pirateAlone: "擲出 7 或打出士兵卡後，移動海盜，並從在該處有船的一位玩家手中抽一張。",
    pirateBlocks: "海盜旁邊不能建造或移動船。",
    playCards: "每回合最多打一張，擲骰前後皆可，但不能在取得的那個回合打出。",
    pointCards: "得分卡立即計分，並保持隱藏。",
    roadBuilding: "道路卡可免費放 2 條道路。",
    routeBuilding: "道路卡可免費放 2 段道路或船。",
    otherCards: "豐收卡可從銀行任取 2 張。壟斷卡可拿走所有人手中的某一種資源。",
    longestRoute: "不計分岔、連續 5 段以上的最長路線值 2 分。對手的建築會切斷路線。",
    largestArmy: "最先打出 3 張士兵卡的人得 2 分，直到有人打出更多為止。",
  },

  differences: {
    spiral: ["隨機地圖的數字依順時針排列。", "隨機地圖的數字依逆時針排列。"],
    theft: ["移動盜賊後可以不抽牌。", "移動盜賊後必須抽牌。"],
    routeTie: ["最長商路被切斷而平手時，無人持有。", "最長商路被切斷而平手時，由原持有者保留。"],
    roadTie: ["最長道路被切斷而平手時，無人持有。", "最長道路被切斷而平手時，由原持有者保留。"],
    frame: ["船不能放在海洋與外框之間。", "船可以放在海洋與外框之間。"],
    coastalStart: ["靠海的起始村落必須搭配船。", "靠海的起始村落可搭配船或道路。"],
    map: ["地圖依照作者原本的設定。", "地圖套用作者為這個版本做的更動。"],
    target: (points) => `標準目標是 ${points} 分。`,
    robberStart: (terrain, number) => `在固定地圖上，盜賊從${terrain} ${number} 開始。`,
  },
};

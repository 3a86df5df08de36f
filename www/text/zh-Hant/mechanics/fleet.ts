import type { fleet as english } from "../../en/mechanics/fleet.ts";

export const fleet: typeof english = {
  name: "艦隊與要塞",
  summary: "艦隊劫掠海岸。攻下自己的要塞才能獲勝。",
  topic: [
    "海盜艦隊",
    "每次擲骰後，艦隊依較小的點數前進，該點數也是它的戰力。它會劫掠停靠處旁的建築。",
    "你的戰艦多於其戰力時，任取 1 張資源；少於其戰力時，隨機失去 1 張，每座城市再多失去 1 張。",
    "艦隊旁邊不能建造或移動船。所有要塞都陷落後，艦隊就會離開。",
    "擲出 7 時，擲骰者從任一對手手中抽一張。",
  ],
  friendlyRobber: (points) =>
    `友善盜賊：擲出 7 時，不能搶公開分數在 ${points} 分以下（含）的玩家。艦隊仍會襲擊所有人。`,
  raidRule: ["多人抵擋不住劫掠時，由擲骰者指定一人損失。", "抵擋不住劫掠的人全都要損失。"],
  sevenRule: ["擲出 7 時必須抽牌。", "擲出 7 時可以不抽牌。"],
  fleet: "海盜艦隊",
  calm: "平靜海域",
  calmRule: "艦隊停在畫有船錨的平靜海域時，不會劫掠任何人。",
  becalmed: "海盜艦隊停在平靜海域，不劫掠任何人。",
  chooseRaided: "選擇誰被艦隊掠奪",
  moved: (strength) => `海盜艦隊前進，戰力為 ${strength}。`,
  raided: (who, warships, outcome) =>
    ({
      won: `${who}以 ${warships} 艘戰艦擊退艦隊。`,
      tied: `${who}以 ${warships} 艘戰艦與艦隊打成平手。`,
      lost: `${who}有 ${warships} 艘戰艦，不敵艦隊。`,
    })[outcome],
  plundered: (who, cards) => `艦隊從${who}手上奪走 ${cards}。`,
  plunderedNothing: (who) => `${who}沒有東西可被掠奪。`,
  removed: "最後一座要塞陷落，艦隊離開了。",
  path: "艦隊航線",
  calmHint: "點航線上艦隊不會掠奪任何人的格子。再點一次即可取消。",
  brushHint: "在海上拖出艦隊的環形航線。點航線上的格子即可移除。",
};

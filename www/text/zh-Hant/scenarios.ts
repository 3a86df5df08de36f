import type { scenarios as english } from "../en/scenarios.ts";

export const scenarios: typeof english = {
  names: {
    base: "卡坦島",
    "new-shores": "航向新海岸",
    "four-islands": "四島",
    "fog-islands": "迷霧之島",
    "through-the-desert": "穿越沙漠",
    "forgotten-tribe": "被遺忘的部落",
    "cloth-for-catan": "卡坦布匹",
    "pirate-islands": "海盜群島",
    wonders: "卡坦奇蹟",
    "new-world": "新世界",
  },
  blurbs: {
    base: "一座島，沒有船。在好數字旁落腳，用交易補足所缺，比鄰居更快壯大。",
    "new-shores": "船與金礦登場。從主島起步，再揚帆出海：在每座小島建立第一座村落，可得額外 2 分。",
    "four-islands": "這裡沒有主島。選一兩座島為家；在其餘每座島建立第一座村落，可得額外 2 分。",
    "fog-islands": "海圖上大片空白。朝迷霧前進，找出海洋、陸地或金礦；發現陸地就拿一張資源卡。",
    "through-the-desert": "沙漠把陸地一分為二。修路穿越，或乘船繞行：每到一個新區域定居，可得額外 2 分。",
    "forgotten-tribe": "外圍小島不能定居，岸邊卻有禮物：分數、發展卡與港口，都歸最先抵達的船。",
    "cloth-for-catan": "航向織布的部落村莊，擲出它的數字就能收取布匹。兩匹布算 1 分，而且數量有限。",
    "pirate-islands": "海盜艦隊繞島劫掠。用士兵卡武裝船隻，渡海攻下你的要塞，否則無法獲勝。",
    wonders: "認領一座奇蹟，一層層蓋高。率先完工，或以最高的奇蹟達到目標分數。",
    "new-world": "每局都是全新的群島。港口由玩家自己放置；每到一座陌生島嶼定居，可得額外 1 分。",
  },
  extraNames: { "lantern-coast": "燈火海岸", "loom-and-mist": "織機與迷霧" },
  extraBlurbs: {
    "lantern-coast":
      "濃霧飄盪在三座燈塔礁之間，守塔人會獎賞最先來訪的船。在南北兩座島上定居，還能取得額外得分。",
    "loom-and-mist": "織工住在避風海灣的三座礁島上。留下來換取布匹，或繼續航向北方的島嶼與兩側的迷霧。",
  },
};

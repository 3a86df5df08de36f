import type { captains as english } from "../en/captains.ts";

export const captains: typeof english = {
  heading: "選擇船長",
  change: (name) => `選擇${name}座位的船長`,
  says: (name, words) => `${name}：「${words}」`,
  plain: { name: "不用船長", about: "以顏色為名，打法均衡，從不開口。" },
  cast: {
    seafarer: {
      name: "奈莉絲",
      about: "航海家。比起鋪路，她更愛造船。",
      pleased: ["今天順風。", "再過一道海平線。", "我聞到新陸地了。"],
      robbed: ["船艙裡有老鼠！", "潮水總會轉向。"],
      proud: ["升起旗幟！"],
    },
    "city-builder": {
      name: "巴斯欽",
      about: "築城師。他囤積礦石和麥子，一路往上蓋。",
      pleased: ["百年不倒。", "小心，灰泥未乾。", "多壯觀的城市！"],
      robbed: ["真是野蠻！", "城牆得再加厚。"],
      proud: ["刻在石碑上吧。"],
    },
    trader: {
      name: "札拉",
      about: "商人。她總有生意要談，也很少拒絕。",
      pleased: ["合作愉快。", "我們都賺到了。", "歡迎再來！"],
      robbed: ["用說的就好嘛！", "這筆記在你帳上。"],
      proud: ["划算的投資。"],
    },
    raider: {
      name: "魯克",
      about: "掠奪者。他招募士兵，還把海盜引向你。",
      pleased: ["誰撿到就是誰的。", "別往心裡去。", "你不缺這一張。"],
      robbed: ["那是我的招數！", "我記住了。"],
      proud: ["現在歸我了。"],
    },
    "road-builder": {
      name: "譚馨",
      about: "築路師。她要地圖上最長的路。",
      pleased: ["再一里就好。", "借過借過！", "又直又平。"],
      robbed: ["攔路搶劫啊！", "小坑洞而已。"],
      proud: ["跟得上就來吧！"],
    },
    "card-buyer": {
      name: "奧洛",
      about: "藏牌家。他相信發展卡，讓你猜不透。",
      pleased: ["讓我瞧瞧……", "袖裡再藏一張。", "要猜猜看嗎？"],
      robbed: ["真沒風度。", "我早料到了。"],
      proud: ["一切如我所料。"],
    },
  },
};

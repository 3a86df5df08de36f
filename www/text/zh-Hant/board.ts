import type { board as english } from "../en/board.ts";

export const board: typeof english = {
  board: "遊戲圖板",
  choose: "遊戲圖板。用方向鍵移動，按輸入鍵選擇。",
  cancel: "取消",
  zoomIn: "放大",
  fit: "顯示整個圖板",
  liftShip: "移動這艘船",
  keepShip: "將這艘船留在原處",
  either: (things) => things.join("或"),
  option: (what, place) => `${what}：${place}`,
  confirm: (thing) => `在這裡放置${thing}`,
  confirmMove: (ship) => `把${ship}移到這裡`,
  move: "移動",
  build: "建造",
  owned: (owner, piece) => `${owner}的${piece}`,
};

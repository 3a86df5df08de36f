import type { board as english } from "../en/board.ts";

export const board: typeof english = {
  board: "게임판",
  choose: "게임판. 화살표 키로 자리를 옮기고 엔터 키로 고릅니다.",
  cancel: "취소",
  zoomIn: "확대",
  fit: "게임판 전체 보기",
  liftShip: "이 배 옮기기",
  keepShip: "이 배 그대로 두기",
  either: (things) => things.join(" 또는 "),
  option: (what, place) => `${what}: ${place}`,
  confirm: (thing) => `여기에 ${thing} 놓기`,
  confirmMove: (ship) => `여기로 ${ship} 옮기기`,
  move: "옮기기",
  build: "건설",
  owned: (owner, piece) => `${owner}의 ${piece}`,
};

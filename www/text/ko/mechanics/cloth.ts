import type { cloth as english } from "../../en/mechanics/cloth.ts";
import { subject } from "../particles.ts";

export const cloth: typeof english = {
  name: "옷감 마을",
  summary: "배로 중립 마을과 교역해 승점이 되는 옷감을 얻습니다.",
  topic: (empty) => [
    "옷감",
    "배가 중립 마을에 닿으면 거래 상대가 되어 옷감 1개를 받습니다. 마을이 빌 때까지 그 숫자가 나올 때마다 1개씩 더 받습니다. 이 교역로는 닫힙니다.",
    "옷감 2개마다 1점입니다.",
    `중립 마을 ${empty}곳이 비어도 게임이 끝납니다. 승점이 가장 높은 사람이, 같으면 옷감이 많은 사람이 이깁니다.`,
  ],
  villages: (n) => `지도에는 중립 마을이 ${n}곳 있습니다.`,
  pirateRule:
    "중립 마을과 거래하는 사람만 7이 나오거나 기사 카드를 쓸 때 해적을 옮길 수 있습니다. 그곳에 배가 있는 한 사람에게서 카드나 옷감을 하나 가져옵니다.",
  endingRule: (empty) => [
    `중립 마을 ${empty}곳이 비면 곧바로 끝납니다.`,
    `중립 마을 ${empty}곳이 비면 그 차례를 마치고 끝납니다.`,
  ],
  cloth: "옷감",
  village: "중립 마을",
  score: "옷감",
  inStore: (n) => `공동창고 ${n}`,
  villagesEmpty: (empty, limit) => `빈 곳 ${empty}/${limit}`,
  steal: "옷감 빼앗기",
  stealAdvice: (name) => `${name}에게서 옷감을 빼앗으세요`,
  villageReached: (who) => `${subject(who)} 중립 마을과 교역을 시작했습니다.`,
  gained: (who, n) => `${subject(who)} 옷감 ${n}개를 받았습니다.`,
  stolen: (who, other) => `${subject(who)} ${other}에게서 옷감 1개를 빼앗았습니다.`,
  ranOut: (empty) => `중립 마을 ${empty}곳의 옷감이 바닥나, 승점이 가장 높은 사람이 이깁니다.`,
  brokeTie: (who, points, most, theirs) =>
    `${who}도 ${points}점이지만 옷감에서 ${most} 대 ${theirs}의 차이가 났습니다.`,
  brokeTieOnGoals: (who, most, theirs) =>
    `${who}도 목표까지 남은 점수가 같지만, 옷감이 ${most} 대 ${theirs}입니다.`,
  brushHint: "이 숫자의 중립 마을을 놓을 해안 교차점을 누르세요.",
  emptyToEnd: "게임이 끝나는 빈 마을 수",
  perVillage: "마을마다 옷감",
  store: "공동창고의 옷감",
  reasons: {
    village: "중립 마을에서 옷감을 얻습니다.",
  },
  refusals: {
    "needs-village": "중립 마을에 닿아야 해적을 옮길 수 있습니다.",
  },
  endings: {
    "villages-empty": { name: "옷감 소진", why: "중립 마을의 옷감이 바닥났습니다." },
  },
};

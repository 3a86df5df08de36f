import type { islandBonus as english } from "../../en/mechanics/island-bonus.ts";
import { subject } from "../particles.ts";

export const islandBonus: typeof english = {
  name: "특별 승점",
  summary: "낯선 지역마다 첫 마을을 지으면 승점을 얻습니다.",
  topic: (points) => [
    "낯선 해안",
    `낯선 지역마다 첫 마을을 지으면, 다른 사람이 있어도 특별 승점 ${points}점을 얻습니다. 내가 시작한 지역은 낯선 지역이 아닙니다.`,
  ],
  settled: (who, chips) => `${subject(who)} 낯선 땅에 정착해 카탄 칩 ${chips}개를 받았습니다.`,
  points: "지역마다 승점",
  reasons: {
    "island-bonus": "낯선 땅에서 특별 승점을 얻습니다.",
  },
};

import type { fleet as english } from "../../en/mechanics/fleet.ts";
import { object, subject } from "../particles.ts";

export const fleet: typeof english = {
  name: "선단과 요새",
  summary: "선단이 해안을 약탈합니다. 이기려면 요새를 되찾아야 합니다.",
  topic: [
    "약탈자 선단",
    "주사위를 굴릴 때마다 선단은 낮은 눈만큼 움직이고, 그 눈이 선단의 전력이 됩니다. 멈춘 타일에 닿은 건물을 습격합니다.",
    "전함이 선단의 전력보다 많으면 원하는 자원 1장을 받습니다. 적으면 무작위로 1장을 잃고, 도시마다 1장을 더 잃습니다.",
    "선단 옆에서는 배를 만들거나 옮길 수 없습니다. 요새가 모두 무너지면 선단은 사라집니다.",
    "7이 나오면 굴린 사람이 아무 상대에게서 1장을 가져옵니다.",
  ],
  friendlyRobber: (points) =>
    `착한 도둑: 7이 나와도 공개된 승점이 ${points}점 이하인 사람에게서는 카드를 빼앗을 수 없습니다. 함대는 여전히 누구든 습격합니다.`,
  raidRule: [
    "여럿이 습격에 지면 굴린 사람이 고른 한 명만 카드를 잃습니다.",
    "습격에 진 사람은 모두 카드를 잃습니다.",
  ],
  sevenRule: ["7이 나오면 반드시 빼앗습니다.", "7이 나와도 빼앗지 않을 수 있습니다."],
  fleet: "약탈자 선단",
  calm: "잔잔한 바다",
  calmRule: "닻이 그려진 잔잔한 바다에 멈추면 아무도 습격하지 않습니다.",
  becalmed: "약탈자 선단이 잔잔한 바다에 머물러 아무도 습격하지 않습니다.",
  chooseRaided: "약탈당할 사람을 고르세요",
  moved: (strength) => `약탈자 선단이 움직였습니다. 전력은 ${strength}입니다.`,
  raided: (who, warships, outcome) =>
    ({
      won: `${subject(who)} 전함 ${warships}척으로 선단을 물리쳤습니다.`,
      tied: `${subject(who)} 전함 ${warships}척으로 선단과 비겼습니다.`,
      lost: `${subject(who)} 전함 ${warships}척으로 선단에 졌습니다.`,
    })[outcome],
  plundered: (who, cards) => `선단이 ${who}에게서 ${object(cards)} 약탈했습니다.`,
  plunderedNothing: (who) => `${who}에게는 약탈당할 것이 없었습니다.`,
  removed: "마지막 요새가 무너져 선단이 사라졌습니다.",
  path: "선단 항로",
  calmHint: "선단이 아무도 약탈하지 않을 항로 칸을 누르세요. 다시 누르면 없어집니다.",
  brushHint: "바다 위로 끌어 선단의 항로를 그리세요. 칸을 다시 누르면 빠집니다.",
};

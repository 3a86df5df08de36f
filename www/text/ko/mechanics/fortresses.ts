import type { fortresses as english } from "../../en/mechanics/fortresses.ts";
import { subject } from "../particles.ts";

export const fortresses: typeof english = {
  topic: [
    "약탈자 요새",
    "배는 교두보를 거쳐 내 요새까지 가장 짧은 한 줄로 놓습니다. 기사 카드는 맨 뒤의 일반 배를 전함으로 바꿉니다.",
    "고향 섬 밖에는 도로를 놓을 수 없고, 마을은 배가 닿은 내 교두보에만 지을 수 있습니다.",
    "줄이 요새에 닿으면 차례 끝에 주사위 1개로 공격합니다. 전함이 눈보다 많으면 칩 1개를 없앱니다. 같으면 배 1척, 적으면 2척을 잃습니다.",
    "마지막 칩이 없어지면 요새는 내 마을이 됩니다. 요새와 목표 승점을 모두 갖춰야 이깁니다.",
  ],
  fullLine: (ships) => `요새까지 다 이으려면 배 ${ships}척이 필요합니다.`,
  rewrites: {
    points: "마을은 1점, 도시는 2점입니다.",
    buildShips: "요새로 가는 줄의 새 배는 줄 끝에, 목적지에 한 칸 가까워지도록 놓습니다.",
    moveShips:
      "차례마다 한 번 줄 끝의 배를 옮길 수 있습니다. 이번 차례에 만들었거나 요새에 닿은 배는 옮길 수 없습니다.",
  },
  startRule: {
    korean: "마을 하나와 배 한 척은 미리 놓여 있습니다. 나머지 시작 마을에는 도로를 놓습니다.",
    english: "마을 하나와 배 한 척은 미리 놓여 있습니다. 해안의 시작 마을에는 도로 대신 배를 놓아도 됩니다.",
  },
  noPointCards: "승점 카드는 쓰지 않습니다.",
  pointCardsAreKnights: "승점 카드 대신 그만큼의 기사 카드가 들어 있습니다.",
  attackRule: ["요새 공격은 선택입니다.", "줄이 요새에 닿으면 차례마다 공격해야 합니다."],
  extraShipsRule: [
    "요새로 가는 줄 밖에는 배를 만들 수 없습니다.",
    "고향 섬 해안에 배를 6척까지 더 만들 수 있습니다.",
  ],
  fortress: "약탈자 요새",
  beachhead: "교두보",
  goal: "요새도 점령",
  attack: "요새 공격",
  attackWith: (warships) => `전함 ${warships}척으로 주사위 하나를 굴립니다.`,
  attackInVain: (warships) => `전함 ${warships}척으로는 이길 수 없습니다. 기사로 배를 무장하세요.`,
  oddsOfWin: (faces, chips) =>
    chips === 0 ? `6분의 ${faces}: 요새를 점령합니다` : `6분의 ${faces}: 칩 1개를 없애 ${chips}개가 남습니다`,
  oddsOfLoss: (faces, ships) => `6분의 ${faces}: 배 ${ships}척을 잃습니다`,
  attackNow: "공격하고 차례 끝내기",
  knightArms: "맨 뒤의 배를 전함으로 바꿉니다.",
  warships: "전함",
  chipsLeft: "요새에 남은 칩",
  shipArmed: (who) => `${subject(who)} 배를 전함으로 바꿨습니다.`,
  attackWon: (who, warships, die, chips) =>
    `${subject(who)} 전함 ${warships}척으로 전력 ${die}의 요새를 이겼습니다. 남은 칩은 ${chips}개입니다.`,
  attackFailed: (who, warships, die, sunk) =>
    `${subject(who)} 전함 ${warships}척으로 전력 ${die}의 요새를 공격하다 배 ${sunk}척을 잃었습니다.`,
  captured: (who) => `${subject(who)} 요새를 점령했습니다!`,
  won: (who, points) => `${subject(who)} 요새를 점령하고 ${points}점을 모았습니다.`,
  stillStands: (who, points) => `${who}도 ${points}점이지만 요새를 점령하지 못했습니다.`,
  brushHints: {
    settlement: (color) => `${color}: 첫 마을을 놓을 해안 교차점을 누르세요.`,
    ship: (color) => `${color}: 첫 배를 놓을 마을 옆의 변을 누르세요.`,
    beachhead: (color) => `${color}: 교두보를 놓을 바다 건너 교차점을 누르세요.`,
    fortress: (color) => `${color}: 요새를 놓을 교두보 너머 교차점을 누르세요.`,
  },
  strength: "요새의 강도",
  reasons: {
    "arm-ship": "전함이 있어야 선단과 요새를 이깁니다.",
    "reach-fortress": "요새에 더 가까워집니다.",
    "attack-fortress": "이기려면 요새를 점령해야 합니다.",
  },
  refusals: {
    "off-the-line": "배는 요새로 가는 가장 짧은 길을 따라 한 줄로만 놓습니다.",
    "no-ship-to-arm": "전함으로 바꿀 배가 없습니다.",
    "fortress-not-reached": "배가 아직 요새에 닿지 않았습니다.",
    "fortress-captured": "요새를 이미 점령했습니다.",
    "must-attack": "요새를 공격해야 차례를 마칠 수 있습니다.",
  },
};

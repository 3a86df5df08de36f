import type { improvements as english } from "../../en/knights/improvements.ts";
import { object, subject, towards } from "../particles.ts";

export const improvements: typeof english = {
  improve: "개발",
  howToDraw: "그 성문과 이 빨간 눈이 나오면 카드를 뽑습니다.",
  level: (level) => `${level}단계`,
  standing: (track, level) => `${track} ${level}단계.`,
  drawsOn: (most) => `빨강 1~${most}에 카드를 뽑습니다.`,
  buy: (track, level, price) => `${towards(price)} ${object(track)} ${level}단계로 올리기`,
  free: "무료",
  useCrane: "기중기로 1장 덜 내기",
  abilities: {
    science: "7이 아닌 눈에 아무것도 못 받으면 자원 1장을 받습니다.",
    trade: "상품을 은행과 2:1로 거래합니다.",
    politics: "기사를 상급으로 승급시킬 수 있습니다.",
  },
  nextDraws: (most) => `다음: 빨강 1~${most}에 뽑습니다.`,
  nextAbility: (ability, effect) => `다음은 ${ability}: ${effect}`,
  nextWins: "다음: 수도, 2점.",
  nextTakes: (who) => `다음: ${who}의 수도를 영영 가져옵니다.`,
  nextKeeps: "다음: 수도를 빼앗기지 않습니다.",
  abilityAhead: (ability) => `3단계는 ${ability}.`,
  hasAbility: (ability) => `${ability} 보유.`,
  holds: (who) => `${subject(who)} 수도를 가지고 있습니다.`,
  ladder: {
    draws: "이 성문과 빨강 1이나 2가 나오면 카드를 뽑습니다.",
    more: "단계마다 빨간 눈이 하나씩 늘어납니다.",
    wins: "먼저 오르면 수도(2점)를 세웁니다. 수도가 없는 도시가 필요합니다.",
    keeps: "먼저 오르면 누구의 것이든 수도를 차지하고, 빼앗기지 않습니다.",
  },
};

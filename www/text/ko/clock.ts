import type { clock as english } from "../en/clock.ts";

const length = (seconds: number) => (seconds % 60 === 0 ? `${seconds / 60}분` : `${seconds}초`);

export const clock: typeof english = {
  name: "제한 시간",
  off: "없음",
  length,
  summary: (seconds) => `제한 시간 ${length(seconds)}`,
  offNote: "누구나 원하는 만큼 생각할 수 있습니다.",
  onNote: "시간이 다 되면 봇이 대신 둡니다. 그런 게임은 레이팅에 반영되지 않습니다.",
  left: (name, seconds) => `${name}: ${seconds}초 남음`,
  nearlyOut: (name) => `${name}: 시간이 얼마 남지 않았습니다.`,
  ranOut: (name) => `시간 초과. ${name} 대신 봇이 둡니다.`,
  takeBack: "직접 하기",
};

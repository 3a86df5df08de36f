import type { recap as english } from "../en/recap.ts";
import { subject, together } from "./particles.ts";

export const recap: typeof english = {
  gotNothing: (who) => `${subject(who)} 받은 카드가 없습니다.`,
  blocked: (n) => `도둑 때문에 카드 ${n}장을 받지 못했습니다.`,
  rolled: (total) => `주사위 ${total}`,
  pieces: (_, name, n) => `${name} ${n}개`,
  built: (pieces) => `${pieces} 건설`,
  shipMoved: "배 이동",
  robberMoved: "도둑 이동",
  pirateMoved: "해적 이동",
  stole: (other) => `${other}의 카드를 빼앗음`,
  bought: (n) => `발전 카드 ${n}장 구입`,
  played: (card) => `${card} 사용`,
  bankTraded: "은행과 거래",
  traded: (other) => `${together(other)} 거래`,
};

import type { log as english } from "../en/log.ts";
import { object, subject, together, towards } from "./particles.ts";

export const log: typeof english = {
  setUp: "게임 준비",
  since: (who) => `${who}의 지난 차례 이후`,
  turn: (who) => `${who}의 차례`,
  rolled: (who, total) => `${subject(who)} ${object(`${total}`)} 굴렸습니다.`,
  received: (who, cards) => `${subject(who)} ${object(cards)} 받았습니다.`,
  blocked: (who, hex, n) => `${hex}의 도둑 때문에 ${subject(who)} 카드 ${n}장을 받지 못했습니다.`,
  bankShort: (resource) => `은행에 ${subject(resource)} 모자랍니다.`,
  built: (who, piece) => `${subject(who)} ${object(piece)} 건설했습니다.`,
  shipMoved: (who) => `${subject(who)} 배를 옮겼습니다.`,
  robberMoved: (who, hex) => `${subject(who)} 도둑을 ${towards(hex)} 옮겼습니다.`,
  pirateMoved: (who) => `${subject(who)} 해적을 옮겼습니다.`,
  stole: (who, other, cards) => `${subject(who)} ${other}에게서 ${object(cards)} 빼앗았습니다.`,
  stoleHidden: (who, other) => `${subject(who)} ${other}에게서 카드 1장을 빼앗았습니다.`,
  theftDeclined: (who) => `${subject(who)} 아무것도 빼앗지 않았습니다.`,
  discarded: (who, cards) => `${subject(who)} ${object(cards)} 버렸습니다.`,
  picked: (who, cards) => `${subject(who)} 은행에서 ${object(cards)} 가져왔습니다.`,
  bought: (who, card) => `${subject(who)} 발전 카드를 샀습니다: ${card}.`,
  boughtHidden: (who) => `${subject(who)} 발전 카드를 샀습니다.`,
  played: (who, card) => `${subject(who)} ${object(card)} 사용했습니다.`,
  monopolized: (who, resource, n) => `${subject(who)} ${resource} ${n}장을 독점했습니다.`,
  bankTraded: (who, give, get) => `${subject(who)} 은행에 ${object(give)} 내고 ${object(get)} 받았습니다.`,
  offered: (who, give, get) => `${subject(who)} ${object(give)} ${together(get)} 바꾸자고 제안했습니다.`,
  countered: (who, give, get) => `${subject(who)} ${object(give)} ${together(get)} 바꾸자고 역제안했습니다.`,
  noDeal: (who, give, get) =>
    `${subject(who)} ${object(give)} ${together(get)} 바꾸려 했지만 성사되지 않았습니다.`,
  accepted: (who) => `${subject(who)} 수락했습니다.`,
  declined: (who) => `${subject(who)} 거절했습니다.`,
  withdrew: (who) => `${subject(who)} 제안을 철회했습니다.`,
  offerClosed: (who) => `${who}의 제안이 마감되었습니다.`,
  traded: (who, other, give, get) =>
    `${subject(who)} ${other}에게 ${object(give)} 주고 ${object(get)} 받았습니다.`,
  awardTaken: (who, award) => `${subject(who)} ${object(award)} 차지했습니다.`,
  awardLost: (award) => `이제 ${object(award)} 가진 사람이 없습니다.`,
  harborPlaced: (who, harbor) => `${subject(who)} ${object(harbor)} 놓았습니다.`,
};

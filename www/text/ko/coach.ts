import type { coach as english } from "../en/coach.ts";
import { object, subject, together } from "./particles.ts";

export const coach: typeof english = {
  purchases: {
    road: "도로",
    ship: "배",
    settlement: "마을",
    city: "도시",
    card: "발전 카드",
    wonder: "불가사의",
  },
  differences: {
    points: ({ amount, against }) => `지금 얻는 승점이 ${amount}점 대 ${against}점입니다.`,
    pips: ({ amount, against }) => `늘어나는 확률 점이 ${amount}개 대 ${against}개입니다.`,
    yield: ({ amount, against, resource }) => `${resource} 확률 점이 ${amount}개 대 ${against}개입니다.`,
    scarce: ({ amount, against, resource }) =>
      `이 판에서 가장 귀한 ${resource}의 확률 점이 ${amount}개 대 ${against}개입니다.`,
    lacking: ({ amount, resource }) => `달리 생산하지 못할 ${resource}의 확률 점 ${amount}개를 얻습니다.`,
    gold: ({ amount, against }) => `금광 확률 점이 ${amount}개 대 ${against}개입니다.`,
    numbers: ({ amount, against }) => `자원을 받는 숫자가 ${amount}가지 대 ${against}가지입니다.`,
    harbor: ({ amount, against, resource }) =>
      `${object(resource)} ${against}:1 대신 ${amount}:1로 바꿉니다.`,
    race: ({ amount, rival, place }) =>
      amount === 0
        ? `${subject(rival)} 이미 ${place}에 닿아 먼저 지을 수 있습니다.`
        : `${together(rival)} ${object(place)} 다투고 있고, 상대는 ${amount}개만 더 놓으면 닿습니다.`,
    site: ({ amount, place }) =>
      amount === 0
        ? `${place}에 마을을 지을 수 있게 됩니다.`
        : `${place}까지 ${amount}개만 더 놓으면 됩니다.`,
    route: ({ amount, against }) => `교역로 길이가 ${amount} 대 ${against}입니다.`,
    army: ({ amount, against }) => `기사가 ${amount}명 대 ${against}명입니다.`,
    draws: ({ amount, against }) => `뽑는 발전 카드가 ${amount}장 대 ${against}장입니다.`,
    keeps: () => "발전 카드를 더 좋은 때를 위해 남겨 둡니다.",
    seven: ({ amount, against }) => `패가 ${amount}장 남습니다. ${against}장이면 7에 절반을 잃습니다.`,
    nearer: ({ amount, against, purchase }) =>
      amount === 0
        ? `${purchase}에 드는 카드가 모두 모입니다. 아니면 ${against}장이 모자랍니다.`
        : `${purchase}까지 ${against}장 대신 ${amount}장만 모자랍니다.`,
    cards: ({ amount, against }) => `남는 카드가 ${amount}장 대 ${against}장입니다.`,
    rarer: ({ amount, against, resource, other }) =>
      `${other} 대신 더 구하기 힘든 ${object(resource)} 갖습니다. 내 확률 점은 ${amount}개 대 ${against}개입니다.`,
    feeds: ({ rival, purchase }) => `${rival}에게 ${purchase}에 드는 카드를 채워 주지 않습니다.`,
    idle: () => "이 거래로는 어떤 건설도 가까워지지 않습니다.",
    blocks: ({ amount, against }) => `막는 상대의 확률 점이 ${amount}개 대 ${against}개입니다.`,
    spares: ({ amount, against }) => `막히는 내 확률 점이 ${amount}개 대 ${against}개입니다.`,
    leader: ({ amount, against, rival }) =>
      `${against}점인 상대 대신 ${amount}점인 ${object(rival)} 노립니다.`,
    theft: ({ rival }) => `${rival}에게서 빼앗을 수 있습니다. 다른 수로는 아무것도 빼앗지 못합니다.`,
    holds: ({ rival, resource, purchase }) =>
      `${purchase}에 모자란 ${object(resource)} ${subject(rival)} 갖고 있습니다.`,
  },
  sources: {
    "this-turn": () => "이번 차례",
    opening: (n) => `남은 시작 마을 ${n}개`,
    cities: (n) => `도시 ${n}개`,
    settlements: (n) => `마을 ${n}개`,
    islands: (n) => `낯선 땅의 마을 ${n}개`,
    "longest-route": (n, award) => `${n}개 이상 더 이어 ${award}`,
    "largest-army": (n) => `기사 ${n}명을 더 내어 최강 기사단`,
    cards: (n) => `발전 카드 약 ${n}장`,
    gifts: (n) => `해안의 선물 ${n}개`,
    cloth: (n) => `중립 마을 ${n}곳의 옷감`,
    fortress: (n) => `전투 ${n}번으로 요새 탈환`,
    wonder: (n) => `불가사의 ${n}층을 더 지어 선두`,
    "last-level": (n) => `불가사의 ${n}층을 더 지어 완성`,
  },
  at: (source, place) => `${place}에 ${source}`,
  firstAt: (source, place) => `${place}부터 ${source}`,
  worth: (source, points) => `${source} (+${points})`,
  outlook: (parts) => `승리로 가는 길: ${parts.join(", ")}.`,
  comparedWith: (move, findings) => `차선책(${move}) 대비: ${findings}`,
  newResource: (resource) => `아직 생산하지 못하는 ${object(resource)} 얻습니다.`,
  harbor: (resource) => `항구에서 내 ${object(resource)} 더 싸게 바꿉니다.`,
  blockLeader: (rival) => `가장 앞선 상대인 ${object(rival)} 늦춥니다.`,
  blockRival: (rival) => `${object(rival)} 늦춥니다.`,
  leadsTo: (place) => `${object(place)} 향해 갑니다.`,
  need: (purchase) => `${purchase}에 필요합니다.`,
  spare: (purchase) => `${object(purchase)} 준비하는 데는 없어도 됩니다.`,
  save: (purchase) => `${object(purchase)} 위해 카드를 모으세요.`,
};

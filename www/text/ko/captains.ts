import type { captains as english } from "../en/captains.ts";

export const captains: typeof english = {
  heading: "선장 고르기",
  change: (name) => `${name} 자리의 선장 고르기`,
  says: (name, words) => `${name}: “${words}”`,
  plain: { name: "선장 없음", about: "색깔 이름으로 불리며, 말없이 고르게 플레이합니다." },
  cast: {
    seafarer: {
      name: "네리스",
      about: "항해사. 도로를 놓느니 배를 띄웁니다.",
      pleased: ["오늘은 순풍이군.", "수평선 하나만 더.", "새 땅 냄새가 나."],
      robbed: ["선창에 쥐가 있군!", "물때는 바뀌는 법."],
      proud: ["깃발을 올려라!"],
    },
    "city-builder": {
      name: "바스티안",
      about: "도시 건축가. 철과 밀을 모아 높이 짓습니다.",
      pleased: ["천년은 가겠군.", "회반죽 조심하게.", "근사한 풍경이야!"],
      robbed: ["이런 불한당!", "성벽을 더 쌓아야지."],
      proud: ["돌에 새겨 두게."],
    },
    trader: {
      name: "자흐라",
      about: "상인. 늘 거래를 제안하고, 좀처럼 거절하지 않습니다.",
      pleased: ["언제나 고마워요.", "서로 남는 장사죠.", "또 오세요!"],
      robbed: ["말로 하시지!", "외상으로 달아 둘게요."],
      proud: ["좋은 투자였어요."],
    },
    raider: {
      name: "루크",
      about: "약탈자. 기사를 모으고 해적을 보냅니다.",
      pleased: ["주운 사람이 임자지.", "악감정은 없어.", "없어도 되잖아?"],
      robbed: ["그건 내 수법인데!", "기억해 두지."],
      proud: ["이제 내 거야."],
    },
    "road-builder": {
      name: "탐신",
      about: "도로 건설가. 지도에서 가장 긴 길을 노립니다.",
      pleased: ["조금만 더 가자.", "지나갑니다!", "곧고 평평하게."],
      robbed: ["노상강도다!", "돌부리일 뿐이야."],
      proud: ["따라올 테면 와 봐!"],
    },
    "card-buyer": {
      name: "오를로",
      about: "카드 수집가. 발전 카드를 믿고, 속을 보이지 않습니다.",
      pleased: ["어디 보자…", "소매에 한 장 더.", "맞혀 보겠나?"],
      robbed: ["점잖지 못하군.", "그럴 줄 알았지."],
      proud: ["계획대로야."],
    },
  },
};

import type * as english from "../../en/knights/hints.ts";
import { object, subject, together, towards } from "../particles.ts";
import { terms } from "./terms.ts";

const { card } = terms;

export const hints: typeof english.hints = {
  placed: {
    "build-knight": (at) => `${at}에 기사를 배치하세요`,
    "activate-knight": (at) => `${at}의 기사를 활성화하세요`,
    "promote-knight": (at) => `${at}의 기사를 승급시키세요`,
    "move-knight": (at, to) => `${at}의 기사를 ${towards(to)} 옮기세요`,
    "chase-robber": (at, to) => `${at}의 기사로 도둑을 ${towards(to)} 쫓아내세요`,
    "chase-pirate": (at, to) => `${at}의 기사로 해적을 ${towards(to)} 쫓아내세요`,
    "build-wall": (at) => `${at}에 성벽을 쌓으세요`,
    "place-metropolis": (at) => `${at}에 ${object(terms.piece.metropolis)} 세우세요`,
    "lose-city": (at) => `${at}의 도시를 포기하세요`,
    retreat: (at) => `${towards(at)} 물러나세요`,
    desert: (at) => `${at}의 기사를 포기하세요`,
    "place-knight": (at) => `${at}에 기사를 놓으세요`,
    "play-engineer": (at) => `${towards(card.engineer)} ${at}에 성벽을 쌓으세요`,
    "play-inventor": (at, to) => `${towards(card.inventor)} ${together(at)} ${to}의 숫자를 맞바꾸세요`,
    "play-medicine": (at) => `${towards(card.medicine)} ${at}에 도시를 지으세요`,
    "play-smith": (at, to) =>
      `${towards(card.smith)} ${to ? `${together(at)} ${to}` : at}의 기사를 승급시키세요`,
    "play-merchant": (at) => `${at}에 ${object(card.merchant)} 놓으세요`,
    "play-bishop": (at) => `${towards(card.bishop)} 도둑을 ${towards(at)} 옮기세요`,
    "play-diplomat": (at, to) =>
      `${towards(card.diplomat)} ${at}의 말을 ${to ? `${towards(to)} 옮기세요` : "치우세요"}`,
    "play-intrigue": (at) => `${towards(card.intrigue)} ${at}의 기사를 밀어내세요`,
  },
  improve: (track) => `${object(track)} 한 단계 올리세요`,
  offer: (resource, name) => `${name}에게 ${object(resource)} 내밀고 상품을 받으세요`,
  draw: (track) => `${track} 카드를 뽑으세요`,
  give: (good) => `${object(good)} 주세요`,
  take: (good) => `${object(good)} 가져오세요`,
  pass: "그냥 넘어가세요",
  alchemist: (red, yellow) =>
    `${towards(card.alchemist)} 빨간 주사위 ${red}, 노란 주사위 ${object(`${yellow}`)} 고르세요`,
  crane: (track) => `${towards(card.crane)} ${object(track)} 한 단계 올리세요`,
  playAgainst: (played, name) => `${name}에게 ${object(played)} 사용하세요`,
  playOn: (played, good) => `${towards(played)} ${object(good)} 지정하세요`,
  withheld: "여기서 힌트를 보면 다른 사람의 카드가 모두에게 드러납니다. 직접 골라 주세요.",
};

export const purchases: typeof english.purchases = {
  knight: "기사",
  activation: "기사 활성화",
  wall: "성벽",
  improvement: terms.improvements,
};

const metropolis = (track: keyof typeof terms.track) => `${terms.track[track]} ${terms.piece.metropolis}`;

export const sources: typeof english.sources = {
  "opening-city": () => "시작 도시",
  metropolis: (n, _, track) => `${n}단계를 더 올려 ${metropolis(track)}`,
  defender: (n) => `${terms.defender} ${n}번`,
  merchant: () => `손에 든 ${card.merchant} 카드`,
};

const abilities = {
  science: "7이 아닌 숫자에 아무것도 못 받으면 자원 1장을 고릅니다.",
  trade: "상품을 2:1로 바꿉니다.",
  politics: `기사를 ${towards(terms.knight(3))} 승급시킬 수 있습니다.`,
};

const decks = {
  science: "건설 비용을 줄이고 자원을 가져다줍니다.",
  trade: `상대의 카드를 가져오고, ${card.merchant} 카드로는 1점을 얻습니다.`,
  politics: "내 기사를 돕고 상대를 방해합니다.",
};

export const reasons: typeof english.reasons = {
  "keeps-city": ({ amount }) => `지금대로라면 ${amount}칸 앞의 야만족에게 잃을 도시를 지켜 냅니다.`,
  defender: ({ amount, against }) =>
    `야만족이 지금 상륙하면 ${subject(terms.defender)} 되어 1점을 얻습니다. 내 방어력은 ${amount}, 그다음은 ${against}입니다.`,
  "shares-defence": ({ amount }) =>
    `야만족이 지금 상륙하면 방어력 ${towards(`${amount}`)} 공동 1위가 되어 진보 카드를 뽑습니다.`,
  "topples-city": ({ rival }) => `야만족이 지금 상륙하면 ${subject(rival)} 도시를 잃습니다.`,
  "lets-city-fall": ({ rival }) =>
    `기사를 활성화하지 마세요. 야만족이 지금 상륙하면 내 도시는 무사하고 ${subject(rival)} 도시를 잃습니다.`,
  defence: ({ amount, against }) =>
    `내 방어력이 ${subject(`${amount}`)} 됩니다. 야만족의 힘은 ${against}입니다.`,
  "more-knights": ({ amount, against }) =>
    `기사를 모두 활성화하면 방어력이 ${subject(`${amount}`)} 됩니다. 야만족의 힘은 ${against}입니다.`,
  "faces-robber": ({ amount }) => `내 확률 점 ${amount}개를 막은 도둑을 나중에 쫓아낼 수 있는 자리입니다.`,
  "ousts-knight": ({ rival }) => `${rival}의 기사를 자리에서 밀어냅니다.`,
  "cuts-route": ({ amount, against, rival }) =>
    `${rival}의 교역로를 ${against}에서 ${towards(`${amount}`)} 줄입니다.`,
  "blocks-site": ({ rival, place }) => `${subject(rival)} ${place}에 마을을 짓지 못하게 막습니다.`,
  "clears-site": ({ place }) => `${object(place)} 비워 마을을 지을 수 있게 됩니다.`,

  metropolis: ({ track, rival }) =>
    rival
      ? `${rival}에게서 2점짜리 ${object(metropolis(track))} 영영 빼앗습니다.`
      : `2점짜리 ${object(metropolis(track))} 얻습니다.`,
  "keeps-metropolis": ({ track }) => `이제 ${object(metropolis(track))} 빼앗기지 않습니다.`,
  "metropolis-race": ({ track, rival }) =>
    `한 단계만 더 올리면 ${rival}의 ${object(metropolis(track))} 빼앗습니다.`,
  ability: ({ track }) => `${object(terms.ability[track])} 얻습니다. ${abilities[track]}`,
  "draws-more": ({ amount, track }) =>
    `${subject(terms.face[track])} 나오고 빨간 주사위가 ${amount} 이하면 카드를 뽑습니다.`,
  "hand-limit": ({ amount }) => `${amount}장까지는 7이 나와도 버리지 않습니다.`,

  merchant: ({ rival, resource }) =>
    (rival ? `${rival}에게서 상인의 1점을 빼앗습니다.` : "상인으로 1점을 얻습니다.") +
    (resource && ` ${object(resource)} 2:1로 바꿉니다.`),
  "better-rate": ({ against, resource }) => `${object(resource)} ${against}:1 대신 2:1로 바꿉니다.`,
  "chosen-roll": ({ amount, against }) =>
    `이 숫자로 나는 ${amount}장, 상대는 모두 합해 ${against}장을 받습니다.`,
  windfall: ({ amount, resource }) => `${resource} ${amount}장을 받습니다.`,
  "better-number": ({ amount }) => `내 확률 점이 ${amount}개 늘어납니다.`,
  "worse-number": ({ amount, rival }) => `${rival}의 확률 점이 ${amount}개 줄어듭니다.`,
  levy: ({ amount, against, resource }) =>
    `상대들이 가진 ${subject(resource)} 모두 ${amount}장이고, 한 사람에게서 ${against}장까지 받습니다.`,
  "picks-cards": ({ amount, rival }) => `${rival}의 손패를 보고 ${amount}장을 가져옵니다.`,
  presents: ({ amount }) => `나보다 앞선 상대들에게서 모두 ${amount}장을 받습니다.`,
  sabotage: ({ amount }) => `상대들이 모두 합해 ${amount}장을 버립니다.`,
  spy: ({ amount, rival }) => `${rival}의 진보 카드 ${amount}장을 보고 1장을 가져올 수 있습니다.`,
  deserter: ({ rival }) => `${subject(rival)} 기사 하나를 잃습니다.`,
  commodity: ({ amount }) => `자원을 상품으로 바꿀 기회입니다. 상대들의 상품은 모두 ${amount}장입니다.`,
  "removes-route": ({ rival }) => `${rival}의 길을 한 칸 물립니다.`,
  "keeps-progress": () => "진보 카드를 더 좋은 때를 위해 남겨 둡니다.",

  "least-loss": ({ amount }) => `확률 점이 ${amount}개로, 잃을 수 있는 도시 중 가장 적습니다.`,
  "keeps-wall": () => "성벽이 없는 도시라 성벽은 잃지 않습니다.",
  "shelters-city": ({ amount }) => `확률 점 ${amount}개인 이 도시를 야만족이 빼앗지 못하게 됩니다.`,
  "weakest-knight": () => "이보다 약한 기사는 없습니다.",
  deck: ({ track }) => `${terms.track[track]} 카드는 ${decks[track]}`,
  "spare-card": () => "같은 카드가 한 장 더 있습니다.",
  "over-limit": ({ amount, against }) =>
    `진보 카드 ${amount}장 중 ${against}장만 남길 수 있습니다. 이 카드가 가장 쓸모가 적어 보입니다.`,
};

import type * as english from "../../en/knights/hints.ts";
import { terms } from "./terms.ts";

const { card } = terms;

export const hints: typeof english.hints = {
  placed: {
    "build-knight": (at) => `在${at}放置騎士`,
    "activate-knight": (at) => `啟動${at}的騎士`,
    "promote-knight": (at) => `升級${at}的騎士`,
    "move-knight": (at, to) => `把${at}的騎士移到${to}`,
    "chase-robber": (at, to) => `用${at}的騎士把盜賊趕到${to}`,
    "chase-pirate": (at, to) => `用${at}的騎士把海盜趕到${to}`,
    "build-wall": (at) => `在${at}建造城牆`,
    "place-metropolis": (at) => `把大都市放在${at}`,
    "lose-city": (at) => `放棄${at}的城市`,
    retreat: (at) => `撤退到${at}`,
    desert: (at) => `放棄${at}的騎士`,
    "place-knight": (at) => `把騎士放在${at}`,
    "play-engineer": (at) => `用${card.engineer}在${at}建造城牆`,
    "play-inventor": (at, to) => `用${card.inventor}交換${at}和${to}的數字`,
    "play-medicine": (at) => `用${card.medicine}在${at}建造城市`,
    "play-smith": (at, to) => `用${card.smith}升級${to ? `${at}和${to}` : at}的騎士`,
    "play-merchant": (at) => `把${card.merchant}放到${at}`,
    "play-bishop": (at) => `用${card.bishop}把盜賊移到${at}`,
    "play-diplomat": (at, to) => `用${card.diplomat}${to ? `把${at}的棋子移到${to}` : `移除${at}的棋子`}`,
    "play-intrigue": (at) => `用${card.intrigue}驅逐${at}的騎士`,
  },
  improve: (track) => `把${track}升一級`,
  offer: (resource, name) => `拿${resource}向${name}換商品`,
  draw: (track) => `抽一張${track}卡`,
  give: (good) => `交出${good}`,
  take: (good) => `拿走${good}`,
  pass: "放棄",
  alchemist: (red, yellow) => `用${card.alchemist}指定紅骰 ${red}、黃骰 ${yellow}`,
  crane: (track) => `用${card.crane}把${track}升一級`,
  playAgainst: (played, name) => `對${name}使用${played}`,
  playOn: (played, good) => `使用${played}，指定${good}`,
  withheld: "這裡的提示會讓大家看到別人的牌，所以請自己決定。",
};

export const purchases: typeof english.purchases = {
  knight: "騎士",
  activation: "啟動騎士",
  wall: "城牆",
  improvement: terms.improvements,
};

export const sources: typeof english.sources = {
  "opening-city": () => "起始城市",
  metropolis: (n, _, track) => `再升 ${n} 級取得${terms.track[track]}大都市`,
  defender: (n) => `當 ${n} 次${terms.defender}`,
  merchant: () => `手上的${card.merchant}卡`,
};

const abilities = {
  science: "擲出 7 以外的數字卻沒拿到牌時，可以選一張資源。",
  trade: "商品能以 2:1 交易。",
  politics: `騎士能升為${terms.knight(3)}。`,
};

const decks = {
  science: "能降低建設的花費，也能帶來資源。",
  trade: `能拿走對手的牌，${card.merchant}還值 1 分。`,
  politics: "能幫助你的騎士，並妨礙對手。",
};

export const reasons: typeof english.reasons = {
  "keeps-city": ({ amount }) => `照目前的局勢，這能保住你的一座城市。野蠻人還有 ${amount} 步就到。`,
  defender: ({ amount, against }) =>
    `野蠻人若現在登陸，你會成為${terms.defender}並得 1 分：你的防禦是 ${amount}，第二名是 ${against}。`,
  "shares-defence": ({ amount }) => `野蠻人若現在登陸，你的防禦 ${amount} 並列第一，可以抽一張進步卡。`,
  "topples-city": ({ rival }) => `野蠻人若現在登陸，${rival}會失去一座城市。`,
  "lets-city-fall": ({ rival }) => `先別啟動騎士：野蠻人若現在登陸，${rival}會失去一座城市，而你不會。`,
  defence: ({ amount, against }) => `你的防禦會是 ${amount}。野蠻人的力量是 ${against}。`,
  "more-knights": ({ amount, against }) =>
    `騎士全部啟動後，你的防禦是 ${amount}。野蠻人的力量是 ${against}。`,
  "faces-robber": ({ amount }) => `騎士之後能從這裡趕走盜賊，他正擋住你 ${amount} 個機率點。`,
  "ousts-knight": ({ rival }) => `把${rival}的騎士趕離原位。`,
  "cuts-route": ({ amount, against, rival }) => `把${rival}的路線從 ${against} 段截成 ${amount} 段。`,
  "blocks-site": ({ rival, place }) => `不讓${rival}在${place}定居。`,
  "clears-site": ({ place }) => `空出${place}讓你定居。`,

  metropolis: ({ track, rival }) =>
    rival
      ? `從${rival}手上永久奪走值 2 分的${terms.track[track]}大都市。`
      : `取得值 2 分的${terms.track[track]}大都市。`,
  "keeps-metropolis": ({ track }) => `${terms.track[track]}大都市從此不會被奪走。`,
  "metropolis-race": ({ track, rival }) => `再升一級就能奪走${rival}的${terms.track[track]}大都市。`,
  ability: ({ track }) => `取得${terms.ability[track]}：${abilities[track]}`,
  "draws-more": ({ amount, track }) => `擲出${terms.face[track]}且紅骰不超過 ${amount} 時，你能抽一張卡。`,
  "hand-limit": ({ amount }) => `手牌在 ${amount} 張以內，擲出 7 也不用棄牌。`,

  merchant: ({ rival, resource }) =>
    (rival ? `從${rival}手上奪走商人的 1 分。` : "商人值 1 分。") +
    (resource && `${resource}能以 2:1 交易。`),
  "better-rate": ({ against, resource }) => `${resource}能以 2:1 交易，而不是 ${against}:1。`,
  "chosen-roll": ({ amount, against }) => `這個點數讓你拿 ${amount} 張牌，對手共拿 ${against} 張。`,
  windfall: ({ amount, resource }) => `能拿到 ${amount} 張${resource}。`,
  "better-number": ({ amount }) => `交換後你多 ${amount} 個機率點。`,
  "worse-number": ({ amount, rival }) => `交換後${rival}少 ${amount} 個機率點。`,
  levy: ({ amount, against, resource }) => `對手共有 ${amount} 張${resource}，每人最多要給你 ${against} 張。`,
  "picks-cards": ({ amount, rival }) => `你能看${rival}的手牌，並拿走 ${amount} 張。`,
  presents: ({ amount }) => `領先你的對手共要給你 ${amount} 張牌。`,
  sabotage: ({ amount }) => `對手共要棄掉 ${amount} 張牌。`,
  spy: ({ amount, rival }) => `${rival}有 ${amount} 張進步卡，你可以拿走一張。`,
  deserter: ({ rival }) => `${rival}會失去一名騎士。`,
  commodity: ({ amount }) => `有機會用資源換到商品：對手共有 ${amount} 張商品。`,
  "removes-route": ({ rival }) => `讓${rival}的路線退回一段。`,
  "keeps-progress": () => "把進步卡留到更好的時機。",

  "least-loss": ({ amount }) => `它有 ${amount} 個機率點，是可能失去的城市裡最少的。`,
  "keeps-wall": () => "它沒有城牆，不會連城牆一起失去。",
  "shelters-city": ({ amount }) => `這座有 ${amount} 個機率點的城市就不會被野蠻人攻陷。`,
  "weakest-knight": () => "你沒有更弱的騎士。",
  deck: ({ track }) => `${terms.track[track]}卡${decks[track]}`,
  "spare-card": () => "你還有一張同樣的卡。",
  "over-limit": ({ amount, against }) => `你有 ${amount} 張進步卡，只能留 ${against} 張。這張看來最沒用。`,
};

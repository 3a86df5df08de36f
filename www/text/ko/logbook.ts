import type * as english from "../en/logbook.ts";
import { particle, subject } from "./particles.ts";

export const logbook: typeof english.logbook = {
  title: "항해 일지",
  people: "여기서 플레이한 사람",
  whoSits: (seat) => `${seat}번 플레이어 고르기`,
  empty:
    "게임을 끝내면 여기에 기록됩니다. 각자의 승리, 최고 기록, 봇 상대 레이팅을 볼 수 있습니다. 여럿이 할 때는 이름을 적은 사람만 기록됩니다.",
  errors: {
    "logbook-refused": "이 브라우저에서는 항해 일지를 저장할 수 없습니다.",
    "logbook-too-new": "더 새로운 Hexshore가 쓴 항해 일지입니다. 읽거나 기록하려면 업데이트하세요.",
  },
  which: "게임 종류",
  allGames: "모든 게임",
  owner: "나",
  totals: { games: "게임", wins: "승리", rating: "레이팅" },
  outcome: ({ place, points, turns, target }, seats) =>
    `${seats}명 중 ${place}위, ${turns}차례 동안 ${target ? `목표 ${target}점 중 ` : ""}${points}점`,
  marks: {
    hints: "힌트 사용",
    takeover: "플레이어 교체",
    "timed-out": "시간 초과",
    "open-hands": "손패 공개",
    "real-dice": "실제 주사위",
    "lower-goal": "낮춘 목표",
    repeat: "재도전",
    "played-on": "중간부터 다시 함",
    other: "도움 받음",
  },
  levels: { easy: "쉬움", normal: "보통", hard: "어려움", expert: "고수" },
  againstBots: "봇 상대 실력",
  unrated: "봇과 게임을 끝내면 레이팅이 생깁니다. 힌트나 손패 공개처럼 표시가 붙은 게임은 반영되지 않습니다.",
  ratedGames: (games) =>
    `${games}게임으로 계산한 레이팅입니다. 힌트 사용 등의 표시가 붙은 게임은 제외됩니다.`,
  tryLevel: (level) => `다음 상대: ${level}`,
  headToHead: "상대 전적",
  record: (ahead, tied, behind) => `${ahead}승${tied > 0 ? ` ${tied}무` : ""} ${behind}패`,
  best: "최고 기록",
  wonOf: (wins, games) => `${games}게임 중 ${wins}승`,
  latest: "최근 게임",
  earlier: "이전 게임 더 보기",

  name: "이름",
  rename: "이름 변경",
  merge: "합치기",
  mergeWho: (name) => `${subject(name)} 다른 이름으로도 기록되어 있나요? 남길 이름을 고르세요.`,
  mergeThese: "한 사람으로 합칠까요?",
  mergeWarning: (name, kept) => `${name}의 모든 게임이 ${kept}의 기록이 됩니다. 되돌릴 수 없습니다.`,
  remove: "삭제",
  removeWarning: (name) =>
    `${particle(name, "과/와")} 그 기록을 항해 일지에서 삭제합니다. 저장된 게임과 다른 사람의 기록은 남습니다.`,
};

export const challenge: typeof english.challenge = {
  daily: "오늘의 지도",
  dailyNote: "오늘은 모두가 이 지도, 이 자리에서 이 선장들과 겨룹니다. 내일은 새 지도가 나옵니다.",
  title: "기록에 도전하기",
  challengeNote:
    "같은 지도, 같은 자리에서 같은 상대와 겨룹니다. 더 높은 순위에 오르거나 더 적은 차례에 이겨 보세요.",
  toBeat: (name) => (name ? `${name}의 기록` : "넘어야 할 기록"),
  you: "나",
  yourName: "내 이름",
  standIns: "다른 사람의 자리는 봇에게 맡기기",
  verdicts: { beaten: "기록을 넘었습니다!", matched: "같은 기록입니다.", stands: "기록을 넘지 못했습니다." },
  errors: {
    "challenge-damaged": "도전 링크가 손상되었거나 잘렸습니다. 다시 보내 달라고 하세요.",
    "challenge-too-new": "이 도전 링크에는 더 새로운 Hexshore가 필요합니다.",
  },

  share: "공유",
  shareResult: "결과 공유",
  whose: "공유할 사람",
  resultText: "결과 글",
  named: (name, outcome) => `${name}: ${outcome}`,
  beat: "내 기록에 도전해 보세요:",
  beatFromFile: "내 기록에 도전하려면 Hexshore 주소 끝에 이것을 붙이세요:",
  linkNote: "링크를 열면 같은 지도, 자리, 상대가 나옵니다. 링크에는 플레이어의 이름이 들어 있습니다.",
  copy: "복사",
  copied: "복사했습니다. 메시지에 붙여 넣으세요.",
  copyByHand: "이 브라우저에서는 자동으로 복사할 수 없습니다. 선택된 글을 직접 복사하세요.",
};

import { count } from "./plural.ts";

type Outcome = { place: number; points: number; turns: number; target?: number | undefined };

const ordinal = (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

export const logbook = {
  title: "Logbook",
  people: "People who have played here",
  whoSits: (seat: number) => `Who is player ${seat}?`,
  empty:
    "Finish a game, and it is written here: everyone’s wins, best results and rating against the bots. When several people play, only those who gave a name are recorded.",
  errors: {
    "logbook-refused": "This browser does not let the page keep the logbook.",
    "logbook-too-new": "This logbook was written by a newer Hexshore. Update to read it or add to it.",
  },
  which: "Which games",
  allGames: "All games",
  owner: "You",
  totals: { games: "Games", wins: "Wins", rating: "Rating" },
  outcome: ({ place, points, turns, target }: Outcome, seats: number) =>
    `${ordinal(place)} of ${seats}, with ${target ? `${points} of ${count(target, "point")}` : count(points, "point")} in ${count(turns, "turn")}`,
  marks: {
    hints: "Hints",
    takeover: "Seat taken over",
    "timed-out": "Ran out of time",
    "open-hands": "Open hands",
    "real-dice": "Real dice",
    "lower-goal": "Lower goal",
    repeat: "Not the first try",
    "played-on": "Played on from a replay",
    other: "With help",
  },
  levels: { easy: "Easy", normal: "Normal", hard: "Hard", expert: "Expert" },
  againstBots: "Against bots",
  unrated:
    "Finish a game against bots to get a rating. Marked games, such as those with hints or open hands, are not rated.",
  ratedGames: (games: number) =>
    `The rating comes from ${count(games, "game")}. Marked games, such as those with hints, are left out.`,
  tryLevel: (level: string) => `Try next: ${level}`,
  headToHead: "Head to head",
  record: (ahead: number, tied: number, behind: number) =>
    `${ahead} ahead${tied > 0 ? ` · ${tied} tied` : ""} · ${behind} behind`,
  best: "Best results",
  wonOf: (wins: number, games: number) => `${count(wins, "win")} in ${count(games, "game")}`,
  latest: "Latest games",
  earlier: "Show earlier games",

  name: "Name",
  rename: "Rename",
  merge: "Merge",
  mergeWho: (name: string) => `Is ${name} here under another name too? Choose the name to keep.`,
  mergeThese: "Make them one person?",
  mergeWarning: (name: string, kept: string) =>
    `All the games of ${name} will count for ${kept}. This cannot be undone.`,
  remove: "Remove",
  removeWarning: (name: string) =>
    `This takes ${name} and their results out of the logbook. Saved games and other people’s results are kept.`,
};

export const challenge = {
  daily: "Daily board",
  dailyNote: "Everyone gets this board, this seat and these captains today. Tomorrow brings another.",
  title: "Beat this result",
  challengeNote:
    "You get the same board, seat and opponents. Finish in a better place, or win in fewer turns.",
  toBeat: (name: string) => (name ? `The result of ${name}` : "The result to beat"),
  you: "You",
  yourName: "Your name",
  standIns: "Let bots play for the other people",
  verdicts: {
    beaten: "You beat the challenge!",
    matched: "You matched the challenge.",
    stands: "The challenge stands.",
  },
  errors: {
    "challenge-damaged": "This challenge link is damaged or cut short. Ask for it again.",
    "challenge-too-new": "This challenge link needs a newer Hexshore.",
  },

  share: "Share",
  shareResult: "Share the result",
  whose: "Whose result",
  resultText: "The result as text",
  named: (name: string, outcome: string) => `${name}: ${outcome}`,
  beat: "Beat my result:",
  beatFromFile: "To beat my result, add this to the end of your Hexshore’s address:",
  linkNote: "The link opens the same board, seat and opponents. It holds the players’ names.",
  copy: "Copy",
  copied: "Copied. Paste it into any message.",
  copyByHand: "This browser will not copy for the page. The text is selected: copy it yourself.",
};

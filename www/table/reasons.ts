/** Why a move is good, in words. The engine has checked each claim against the position. */
import { placeName } from "../board/describe.ts";
import type { Difference, PointSource, Reason, ReasonCode, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Figures } from "../text/figures.ts";
import { isolated } from "../text/isolate.ts";
import type { Words } from "../text/words.ts";
import { routeAward } from "./events.ts";

const verdicts: ReasonCode[] = ["judgement", "good-trade", "bad-trade", "save-cards"];

/** Whether it only says that the move is good. A comparison then takes its place. */
export const isBare = ({ code, cost }: Reason): boolean => verdicts.includes(code) && !cost;

function figuresOf(fact: Reason | Difference, view: TableView, words: Words): Figures {
  const { coach, terms } = words;
  const { amount = 0, against = 0, resource, seat, at, purchase, track = "science" } = fact;
  return {
    amount,
    against,
    track,
    resource: resource ? terms.resource[resource] : "",
    other: "other" in fact && fact.other ? terms.resource[fact.other] : "",
    rival: seat === undefined ? "" : isolated(playerAt(view, seat).name),
    place: at ? placeName(view.board, at, words) : "",
    purchase: purchase ? coach.purchases[purchase] : "",
  };
}

/** Nothing where the code's plain sentence says it all. */
function claimText({ code, resource, seat, purchase, at }: Reason, view: TableView, words: Words) {
  const { coach, terms } = words;
  if (resource) return (code === "harbor" ? coach.harbor : coach.newResource)(terms.resource[resource]);
  if (purchase) {
    const say = code === "save-cards" ? coach.save : code === "keep-plan" ? coach.spare : coach.need;
    return say(coach.purchases[purchase]);
  }
  if (seat !== undefined && code === "block-leader") return coach.blockLeader(playerAt(view, seat).name);
  if (seat !== undefined && code === "block-rival") return coach.blockRival(playerAt(view, seat).name);
  if (at && code === "expand") return coach.leadsTo(placeName(view.board, at, words));
  return undefined;
}

function figureText({ code, at, amount, against, cost }: Reason, { hints, terms }: Words): string {
  const { figures } = hints;
  if (cost) return figures.costs(terms.cards(cost));
  if (amount === undefined) return "";
  if (at) return amount > 0 ? figures.pieces(amount) : "";
  if (against !== undefined) {
    if (code === "buy-card") return figures.points(amount, against);
    return (code === "avoid-seven" ? figures.keeps : figures.compared)(amount, against);
  }
  if (code === "rob-rival") return figures.takes(amount);
  if (code === "free-own-hex") return figures.frees(amount);
  return (code === "block-leader" || code === "block-rival" ? figures.blocks : figures.yields)(amount);
}

export function reasonText(reason: Reason, view: TableView, words: Words): string {
  const { hints, terms } = words;
  if (reason.code === "bad-trade" && reason.cost) return hints.cannotPay(terms.cards(reason.cost));
  const { code, seat } = reason;
  const plain = hints.reasons[code];
  if (typeof plain !== "string") return plain(figuresOf(reason, view, words));
  const besides =
    code === "free-own-hex" && seat !== undefined ? words.coach.blockRival(playerAt(view, seat).name) : "";
  return `${claimText(reason, view, words) ?? plain} ${figureText(reason, words)} ${besides}`.trim();
}

export const differencesText = (differences: Difference[], view: TableView, words: Words): string =>
  differences.map((each) => words.coach.differences[each.code](figuresOf(each, view, words))).join(" ");

export function outlookText(outlook: PointSource[], view: TableView, words: Words): string {
  const { coach } = words;
  const next = outlook.find(({ at }) => at);
  const parts = outlook.map((source) => {
    const { kind, count, points, at, track = "science" } = source;
    const what = coach.sources[kind](count, routeAward(view, words), track);
    const placed =
      at && source === next
        ? (count > 1 ? coach.firstAt : coach.at)(what, placeName(view.board, at, words))
        : what;
    return points > 0 ? coach.worth(placed, points) : placed;
  });
  return parts.length > 0 ? coach.outlook(parts) : "";
}

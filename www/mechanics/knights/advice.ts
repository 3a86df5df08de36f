/** How a hint words each of the expansion's actions, and the places that it marks. */
import { placeName } from "../../board/describe.ts";
import type { Action, GameEvent, KnightsAction, ProgressCard, Seat } from "../../engine/index.ts";
import type { Narration } from "../event-display.ts";
import type { Advice, Mechanic } from "../mechanic.ts";

type Placed = keyof Narration["words"]["knights"]["hints"]["placed"];

/** The places of an action, the one that it is aimed at last. */
function marks(action: Action): string[] | undefined {
  switch (action.type) {
    case "move-knight":
    case "play-inventor":
      return [action.from, action.to];
    case "chase-robber":
    case "chase-pirate":
      return [action.at, action.to];
    case "retreat":
    case "play-bishop":
      return [action.to];
    case "play-smith":
      return action.also ? [action.at, action.also] : [action.at];
    case "play-diplomat":
      return action.to ? [action.at, action.to] : [action.at];
    default:
      return undefined;
  }
}

/** The board marks the places too, but one of several knights is easier to find by name. */
function placed(action: Action & { type: Placed }, { view, words }: Narration): string {
  const places = marks(action) ?? ("at" in action ? [action.at] : []);
  const [first = "", second = ""] = places.map((at) => placeName(view.board, at, words));
  return words.knights.hints.placed[action.type](first, second);
}

const play =
  (card: ProgressCard) =>
  (_: Action, { words }: Narration) =>
    words.hints.play(words.knights.terms.card[card]);

const against =
  (card: ProgressCard) =>
  (
    { from }: Action & { type: "play-spy" | "play-deserter" | "play-master-merchant" },
    narration: Narration,
  ) => {
    const { hints, terms } = narration.words.knights;
    return hints.playAgainst(terms.card[card], narration.name(from));
  };

const naming =
  (card: ProgressCard) =>
  ({ resource }: Extract<KnightsAction, { resource: unknown }>, { words: { knights, terms } }: Narration) =>
    knights.hints.playOn(knights.terms.card[card], terms.resource[resource]);

const advice: Advice<KnightsAction["type"]> = {
  "build-knight": placed,
  "activate-knight": placed,
  "promote-knight": placed,
  "move-knight": placed,
  "chase-robber": placed,
  "chase-pirate": placed,
  "build-wall": placed,
  "place-metropolis": placed,
  "lose-city": placed,
  retreat: placed,
  desert: placed,
  "place-knight": placed,
  "play-engineer": placed,
  "play-inventor": placed,
  "play-medicine": placed,
  "play-smith": placed,
  "play-merchant": placed,
  "play-bishop": placed,
  "play-diplomat": placed,
  "play-intrigue": placed,
  improve: ({ track }, { words: { knights } }) => knights.hints.improve(knights.terms.track[track]),
  "offer-resource": ({ to, resource }, { name, words: { knights, terms } }) =>
    knights.hints.offer(terms.resource[resource], name(to)),
  "draw-progress": ({ track }, { words: { knights } }) => knights.hints.draw(knights.terms.track[track]),
  "discard-progress": ({ card }, { words }) => words.hints.discard(words.knights.terms.card[card]),
  give: ({ resource }, { words }) => words.knights.hints.give(words.terms.resource[resource]),
  take: ({ resource }, { words }) => words.knights.hints.take(words.terms.resource[resource]),
  "take-progress": ({ card }, { words: { knights } }) => knights.hints.take(knights.terms.card[card]),
  pass: (_, { words }) => words.knights.hints.pass,
  "play-alchemist": ({ red, yellow }, { words }) => words.knights.hints.alchemist(red, yellow),
  "play-crane": ({ track }, { words: { knights } }) => knights.hints.crane(knights.terms.track[track]),
  "play-irrigation": play("irrigation"),
  "play-mining": play("mining"),
  "play-commercial-harbor": play("commercial-harbor"),
  "play-saboteur": play("saboteur"),
  "play-warlord": play("warlord"),
  "play-wedding": play("wedding"),
  "play-master-merchant": against("master-merchant"),
  "play-deserter": against("deserter"),
  "play-spy": against("spy"),
  "play-merchant-fleet": naming("merchant-fleet"),
  "play-resource-monopoly": naming("resource-monopoly"),
  "play-trade-monopoly": naming("trade-monopoly"),
};

/** These say how something came about, and the next event says what. */
const preludes: GameEvent["type"][] = ["event-rolled", "hand-seen", "progress-seen", "resource-offered"];
const trifles: GameEvent["type"][] = ["barbarians-advanced", "robber-freed", "progress-discarded", "passed"];

const isAside = (event: GameEvent, seat: Seat): boolean =>
  event.type === "progress-drawn" ? event.seat !== seat : [...preludes, ...trifles].includes(event.type);

export const coaching = {
  advice,
  marks,
  isAside,
  withholdsHint: ({ prompt }, words) =>
    prompt.phase === "take" || prompt.phase === "take-progress" ? words.knights.hints.withheld : undefined,
} satisfies Partial<Mechanic<"citiesAndKnights">>;

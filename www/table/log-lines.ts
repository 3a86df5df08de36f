import type { GameEvent, Seat, View } from "../engine.ts";
import type { Language } from "../text/language.ts";
import { describePlace } from "../text/terms.ts";
import { type Cards, plus, total } from "./counts.ts";
import { playerAt } from "./seating.ts";
import { routeAward, type Words, wordsIn } from "./text/words.ts";

export type LogLine = {
  /** Stays the same for a line as the log grows. */
  id: string;
  step: number;
  seat: Seat | null;
  type: GameEvent["type"];
  text: string;
};

type Table = Pick<View, "players" | "board" | "scenario">;

/** Events that move cards one kind at a time, and read better added up. */
type Piecemeal = Extract<GameEvent, { type: "produced" | "discarded" | "picked" }>;

const isPiecemeal = (event: GameEvent): event is Piecemeal =>
  event.type === "produced" || event.type === "discarded" || event.type === "picked";

const added = (cards: Cards, event: Piecemeal): Cards =>
  plus(cards, event.resource, event.type === "produced" ? event.count : 1);

function describeCards({ type, seat }: Piecemeal, cards: Cards, view: Table, words: Words): string {
  const { received, discarded, picked } = words.events;
  return { produced: received, discarded, picked }[type](playerAt(view, seat).name, words.terms.cards(cards));
}

export function describeEvent(event: GameEvent, view: Table, words: Words): string {
  const { events: say, terms } = words;
  const name = (seat: Seat) => playerAt(view, seat).name;
  const who = "seat" in event ? name(event.seat) : "";
  switch (event.type) {
    case "produced":
    case "discarded":
    case "picked":
      return describeCards(event, added({}, event), view, words);
    case "turn-started":
      return say.turn(who);
    case "rolled":
      return say.rolled(who, event.dice[0] + event.dice[1]);
    case "bank-short":
      return say.bankShort(terms.resource[event.resource]);
    case "built":
      return say.built(who, terms.piece[event.piece]);
    case "ship-moved":
      return say.shipMoved(who);
    case "robber-moved":
      return say.robberMoved(who, describePlace(view.board, event.to, words.language));
    case "pirate-moved":
      return say.pirateMoved(who);
    case "stole":
      return event.resource
        ? say.stole(who, name(event.from), terms.cards({ [event.resource]: 1 }))
        : say.stoleHidden(who, name(event.from));
    case "theft-declined":
      return say.theftDeclined(who);
    case "card-bought":
      return event.card ? say.bought(who, terms.card[event.card]) : say.boughtHidden(who);
    case "card-played":
      return say.played(who, terms.card[event.card]);
    case "monopolized":
      return say.monopolized(
        who,
        terms.resource[event.resource],
        event.taken.reduce((sum, count) => sum + count, 0),
      );
    case "bank-traded":
      return say.bankTraded(who, terms.cards({ [event.give]: event.count }), terms.cards({ [event.get]: 1 }));
    case "offered":
      return (event.replyTo === null ? say.offered : say.countered)(
        who,
        terms.cards(event.give),
        terms.cards(event.get),
      );
    case "offer-accepted":
      return say.accepted(who);
    case "offer-declined":
      return say.declined(who);
    case "offer-closed":
      return event.reason === "withdrawn" ? say.withdrew(who) : say.offerClosed(who);
    case "traded":
      return say.traded(who, name(event.with), terms.cards(event.give), terms.cards(event.get));
    case "award-moved": {
      const award = event.award === "longest-route" ? routeAward(view, words) : terms.award[event.award];
      return event.to === null ? say.awardLost(award) : say.awardTaken(name(event.to), award);
    }
    case "island-settled":
      return say.islandSettled(who, event.chips);
    case "revealed":
      return say.revealed(who, `${terms.terrain[event.terrain]} ${event.number ?? ""}`.trim());
    case "chip-found":
      return say.chipFound(who);
    case "card-found":
      return event.card ? say.giftFound(who, terms.card[event.card]) : say.cardFoundHidden(who);
    case "harbor-found":
      return say.giftFound(who, terms.harbor(event.kind));
    case "harbor-placed":
      return say.harborPlaced(who, terms.harbor(event.kind));
    case "village-reached":
      return say.villageReached(who);
    case "cloth-gained":
      return say.clothGained(who, event.count);
    case "cloth-stolen":
      return say.clothStolen(who, name(event.from));
    case "fleet-moved":
      return say.fleetMoved(event.strength);
    case "raided":
      return say.raided(who, event.warships, event.outcome);
    case "plundered":
      return total(event.lost) > 0 ? say.plundered(who, terms.cards(event.lost)) : say.plunderedNothing(who);
    case "ship-armed":
      return say.shipArmed(who);
    case "fortress-attacked":
      return event.outcome === "won"
        ? say.attackWon(who, event.warships, event.die, event.chips)
        : say.attackFailed(who, event.warships, event.die, event.sunk.length);
    case "fortress-captured":
      return say.fortressCaptured(who);
    case "fleet-removed":
      return say.fleetRemoved;
    case "wonder-claimed":
      return say.wonderClaimed(who, terms.wonder[event.wonder]);
    case "wonder-built":
      return say.wonderBuilt(who, terms.wonder[event.wonder], event.level);
    case "redeal-asked":
      return say.redealAsked(who);
    case "redealt":
      return say.redealt;
    case "game-over":
      return words.wins(terms.list(event.winners.map(name)), event.winners.length);
  }
}

/** The log in sentences. A run of cards gained or discarded becomes one line for each player. */
export function logLines(events: readonly GameEvent[], view: Table, language: Language): LogLine[] {
  const words = wordsIn(language);
  const lines: LogLine[] = [];
  const run = new Map<Seat, { line: LogLine; cards: Cards }>();
  let nthOfStep = 0;
  for (const [index, event] of events.entries()) {
    const { step, type } = event;
    nthOfStep = step === events[index - 1]?.step ? nthOfStep + 1 : 0;
    if (type !== events[index - 1]?.type) run.clear();
    const earlier = isPiecemeal(event) ? run.get(event.seat) : undefined;
    const line = earlier?.line ?? {
      id: `${step}.${nthOfStep}`,
      step,
      seat: "seat" in event ? event.seat : null,
      type,
      text: "",
    };
    if (!earlier) lines.push(line);
    if (isPiecemeal(event)) {
      const cards = added(earlier?.cards ?? {}, event);
      run.set(event.seat, { line, cards });
      line.text = describeCards(event, cards, view, words);
    } else line.text = describeEvent(event, view, words);
  }
  return lines;
}

/** The shape of a view. The compiler holds it to the engine's types. */
import * as v from "valibot";
import type { MechanicsView, PlayerView, Prompt, ScenarioId, TableView } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import { captains, colors, levels } from "../../engine/players.ts";
import { Name } from "../../storage/schemas.ts";
import { wordsIn } from "../../text/words.ts";
import { count } from "../values.ts";
import { knightsIncome, knightsPrompts, knightsScore, knightsSecrets, knightsView } from "./knights.ts";
import { asks } from "./variants.ts";
import {
  amount,
  battle,
  cards,
  covering,
  dice,
  ending,
  few,
  hand,
  harbor,
  measure,
  onBoard,
  phase,
  pickReason,
  pieces,
  place,
  places,
  type Seats,
  supply,
  terrain,
  text,
  token,
  wonder,
} from "./words.ts";

const [flag, maybe, orNull] = [v.boolean(), v.optional, v.nullable];

export const playerFor = (among: Seats): v.GenericSchema<PlayerView> =>
  v.object({
    name: Name,
    color: v.picklist(colors),
    bot: orNull(v.picklist(levels)),
    captain: maybe(v.picklist(captains)),
    ...v.entriesFromList(
      [
        "handSize",
        "atRisk",
        "cardCount",
        "points",
        "target",
        "routeLength",
        "knights",
        "chips",
        "cloth",
        "warships",
      ],
      amount,
    ),
    counted: hand,
    income: few(v.object({ terrain, cards: measure, ...knightsIncome })),
    place: orNull(v.pipe(amount, v.minValue(1))),
    protected: flag,
    score: v.object({
      ...v.entriesFromList(
        ["settlements", "cities", "longestRoute", "largestArmy", "chips", "cloth", "cards"],
        amount,
      ),
      ...knightsScore,
    }),
    supply,
    rates: hand,
    keptHarbors: few(harbor),
    hand: maybe(hand),
    cards: maybe(cards),
    newCards: maybe(cards),
    ...knightsSecrets(among),
  });

function promptFor(among: Seats) {
  const { seats, eachSeat } = among;
  return covering<Prompt>()(
    v.variant("phase", [
      asks("setup", { piece: v.picklist(["settlement", "route"]), round: amount, city: maybe(flag) }),
      asks("roll", {}),
      asks("main", {}),
      asks("discard", { owed: eachSeat(amount) }),
      asks("pick", { count: amount, reason: pickReason }),
      asks("move-robber", { robber: places, pirate: places }),
      asks("steal", { victims: seats, clothVictims: seats, optional: flag }),
      asks("choose-raided", { seats }),
      asks("road-building", { left: amount }),
      asks("place-harbor", { kind: harbor }),
      asks("over", {}),
      ...knightsPrompts(among),
    ]),
  );
}

function mechanicsFor({ seat, seats }: Seats): v.GenericSchema<MechanicsView> {
  const village = v.object({ at: place, number: token, cloth: amount, partners: seats });
  const odds = few(v.object({ outcome: battle, faces: amount, shipsLost: amount }));
  const site = v.object({ id: wonder, cost: hand, corners: places, owner: orNull(seat), level: amount });
  return v.object({
    islandBonus: orNull(v.object({ points: amount, chips: onBoard(v.object({ at: place, seat })) })),
    fog: orNull(v.object({ left: amount })),
    gifts: orNull(
      onBoard(v.object({ at: place, gift: v.picklist(["chip", "card", "harbor"]), harbor: orNull(harbor) })),
    ),
    cloth: orNull(v.object({ store: amount, endsAtEmpty: amount, villages: few(village) })),
    fleet: orNull(v.object({ path: v.pipe(places, v.nonEmpty()), calm: maybe(place) })),
    fortresses: orNull(
      few(
        v.object({ seat, at: place, beachhead: place, ships: amount, chips: amount, canAttack: flag, odds }),
      ),
    ),
    wonders: orNull(v.object({ levels: amount, noStart: places, list: few(site) })),
    placedHarbors: orNull(v.object({ left: amount, canRedeal: flag, redealVotes: seats })),
  });
}

const scenario = v.object({
  id: orNull(v.picklist(Object.keys(wordsIn.en.scenarios.names) as ScenarioId[])),
  name: text(limits.scenarioBytes),
  description: text(limits.scenarioBytes),
  layouts: few(v.picklist(["printed", "variable"])),
  ...v.entriesFromList(["printedStarts", "ships", "longestRoute", "largestArmy", "pairedTurns"], flag),
  openingPoints: amount,
  highestTarget: amount,
  expansions: maybe(few(v.literal("cities-and-knights"))),
  supplies: v.object({ bank: hand, deck: cards, pieces: supply }),
});

const role = v.picklist(["start", "foreign", "start-or-foreign", "closed", "neutral"]);

const board = v.object({
  hexes: v.pipe(onBoard(v.object({ at: place, terrain, number: orNull(token) })), v.nonEmpty()),
  harbors: few(v.object({ at: place, kind: harbor })),
  robber: orNull(place),
  pirate: orNull(place),
  regions: onBoard(v.object({ role, hexes: places })),
});

export function viewFor(among: Seats): v.GenericSchema<TableView> {
  const { seat, seats, eachSeat } = among;
  const offer = v.object({
    id: count,
    from: seat,
    to: seats,
    give: hand,
    get: hand,
    replyTo: orNull(count),
    accepted: seats,
    declined: seats,
  });
  return v.object({
    seat: orNull(seat),
    step: count,
    turn: count,
    first: seat,
    active: seat,
    pair: orNull(v.object({ first: seat, second: seat, next: seat })),
    waitingFor: seats,
    canUndo: flag,
    target: amount,
    houseRules: v.object({ friendlyRobber: flag, handLimit: amount }),
    winners: seats,
    ending: orNull(ending),
    phase,
    prompt: promptFor(among),
    scenario,
    edition: v.picklist(["korean", "english"]),
    diceKind: v.picklist(["random", "deck", "manual"]),
    lastRoll: orNull(dice),
    board,
    pieces: onBoard(v.object({ kind: v.picklist([...pieces, "warship"]), at: place, seat })),
    players: eachSeat(playerFor(among)),
    bank: hand,
    deckSize: amount,
    longestRoute: orNull(seat),
    largestArmy: orNull(seat),
    places: v.object(v.entriesFromList(pieces, places)),
    shipMoves: few(v.object({ from: place, to: places })),
    harborSites: places,
    offers: few(offer),
    tricks: few(v.object({ turn: count, seat, victims: seats })),
    costs: v.object(v.entriesFromList([...pieces, "card"], hand)),
    mechanics: mechanicsFor(among),
    citiesAndKnights: maybe(knightsView(among)),
  });
}

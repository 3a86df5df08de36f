/** Games that are a few turns from their end, in every scenario and for every number of players. */
import { developmentCards, resources } from "../../../www/engine/cards.ts";
import {
  Game,
  type Options,
  type Position,
  type PositionPlayer,
  type ScenarioId,
  scenarioToml,
  type TableView,
} from "../../../www/engine/index.ts";
import { commodities, progressCards } from "../../../www/engine/knights.ts";
import { type Random, seeded } from "./network.ts";

export const NAMES = ["Annabelle", "Benedict", "Chloe-Mae", "Dae-jung", "Eleanor", "Fitzgerald"];

const TARGET = 10;

type Deal = { scenario: ScenarioId; players: number; seed: number };

function viewOf(deal: Deal, position: Position): TableView {
  const game = Game.arrange(deal, position);
  const view = game.view(position.active ?? 0);
  game.free();
  return view;
}

/** Without those that the scenario itself lays out. */
function piecesOf({ pieces, players }: TableView, deal: Deal): PositionPlayer[] {
  const given = viewOf(deal, { players: [] }).pieces.map(({ at }) => at);
  const placed = pieces.filter(({ at }) => !given.includes(at));
  return players.map((_, seat) => {
    const own = (kind: string) =>
      placed.flatMap((piece) => (piece.seat === seat && piece.kind === kind ? piece.at : []));
    return { settlements: own("settlement"), roads: own("road"), ships: own("ship") };
  });
}

/** Each seat's line of ships, as far as the rules let it go. */
function sailOut(deal: Deal, players: PositionPlayer[]): void {
  for (const [active, player] of players.entries()) {
    for (;;) {
      const [next] = viewOf(deal, { active, players }).places.ship;
      if (!next) break;
      player.ships?.push(next);
    }
  }
}

const setUps = new Map<string, PositionPlayer[]>();

/** The pieces after a set-up at random. */
function setUp(deal: Deal): PositionPlayer[] {
  const known = setUps.get(JSON.stringify(deal));
  if (known) return structuredClone(known);
  const [game, random] = [Game.create(deal), seeded(deal.seed)];
  for (let view = game.view(null); view.turn === 0; view = game.view(null)) {
    const [seat = 0] = view.waitingFor;
    game.apply(seat, random.pick(game.actions(seat).filter(({ type }) => type !== "redeal")));
  }
  const view = game.view(null);
  const players = piecesOf(view, deal);
  game.free();
  if (view.mechanics.fortresses) {
    sailOut(deal, players);
    // The deck has Knights for few warships.
    for (const player of players.slice(0, 1)) player.warships = 7;
  }
  // A wonder asks for cities.
  if (view.mechanics.wonders) for (const player of players) player.cities = player.settlements?.splice(0, 2);
  // Where points alone win, one is missing.
  const points = TARGET - (view.mechanics.fortresses || view.mechanics.wonders ? 0 : 1);
  const scores = viewOf(deal, { players }).players;
  for (const [seat, player] of players.entries()) player.chips = points - (scores[seat]?.points ?? 0);
  setUps.set(JSON.stringify(deal), players);
  return structuredClone(players);
}

/** Everyone holds plenty of cards, and is a point short of the goal, or lacks only the fortress or a wonder's level. */
export function nearTheEnd(deal: Deal, options: Pick<Options, "players" | "dice">, random: Random): Game {
  const share = Math.floor((deal.players < 5 ? 19 : 24) / deal.players);
  const cards = developmentCards.filter((card) => card !== "victory-point");
  const players = setUp(deal).map((player, seat) => ({
    ...player,
    hand: Object.fromEntries(
      resources.map((kind) => [
        kind,
        Math.min(share, 3 + random.below(2)) - (kind === "ore" || kind === "grain" ? 0 : random.below(2)),
      ]),
    ),
    cards: { [seat < 2 ? random.pick(cards) : "knight"]: 1 },
  }));
  // One attack takes a fortress, and the seat with the warships is soon on turn.
  const hasFortresses = deal.scenario === "pirate-islands";
  const scenario = hasFortresses
    ? { toml: scenarioToml(deal.scenario, deal.players).replace("chips = 3", "chips = 1") }
    : deal.scenario;
  const active = hasFortresses ? deal.players - 1 : random.below(deal.players);
  return Game.arrange({ ...deal, ...options, scenario, target: TARGET }, { active, phase: "roll", players });
}

/** With Cities & Knights: the barbarians are a step away, and everyone has a city, a knight and a full hand of progress cards. */
export function knightsNearTheEnd(
  deal: Deal,
  options: Pick<Options, "players" | "dice">,
  random: Random,
): Game {
  const deck = progressCards.filter((card) => card !== "printer" && card !== "constitution");
  const players = setUp(deal).map(
    ({ settlements = [], roads, ships, chips = 0 }, seat): PositionPlayer => ({
      cities: settlements.slice(0, 1),
      settlements: settlements.slice(1),
      roads,
      ships,
      // The city is a point. Unequal scores let the cards be played that need a leader.
      chips: chips - 1 - (seat % 2),
      hand: Object.fromEntries([...resources, ...commodities].map((kind) => [kind, 1 + random.below(2)])),
      citiesAndKnights: {
        improvements: {
          science: 1 + random.below(3),
          trade: 1 + random.below(3),
          politics: 1 + random.below(3),
        },
        progress: [0, 1, 2, 3].flatMap(() => deck.splice(random.below(deck.length), 1)),
      },
    }),
  );
  const arrange = (active: number, phase: "roll" | "main") =>
    Game.arrange(
      { ...deal, ...options, expansions: ["cities-and-knights"], target: TARGET },
      { active, phase, players, citiesAndKnights: { barbarians: 6, attacked: true } },
    );
  for (const [seat, { citiesAndKnights: realm = {} }] of players.entries()) {
    const game = arrange(seat, "main");
    const places = game.view(seat).citiesAndKnights?.knightPlaces ?? [];
    realm.knights = places.slice(0, 1).map((at) => ({ at, active: random.chance(0.6) }));
    game.free();
  }
  return arrange(random.below(deal.players), "roll");
}

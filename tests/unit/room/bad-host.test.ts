/** A guest trusts the host no more than a file. */
import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Expansion, Game, type ScenarioId, scenarios, suggest } from "../../../www/engine/index.ts";
import { LiveGame } from "../../../www/host/live-game.ts";
import { hostMessageFor } from "../../../www/protocol/messages.ts";
import { Seal } from "../../../www/room/sealing.ts";
import { arranged, viaJson } from "../host/support.ts";
import { evening, type GuestDevice, secretKeyOf } from "./devices.ts";
import { seeded, useFakeTimers, wait } from "./network.ts";
import { knightsNearTheEnd } from "./openings.ts";

beforeEach(() => void useFakeTimers());
afterEach(() => void vi.useRealTimers());

function stateOf(game: Game, serial = 1) {
  const live = new LiveGame(game);
  const hands = Object.fromEntries(live.view.players.map((_, seat) => [seat, live.secretsOf(seat)]));
  const bots = { held: false, dice: null, quotes: {} };
  return viaJson({
    type: "state",
    serial,
    grant: { seats: [0], rights: [] },
    update: live.updateFrom(0),
    hands,
    bots,
    clocks: {},
  });
}

const KNIGHTS: Expansion[] = ["cities-and-knights"];

test.each<[ScenarioId, number, Expansion[]]>([
  ...scenarios().map(({ id }, at): [ScenarioId, number, Expansion[]] => [id, 2 + (at % 5), []]),
  ["base", 3, KNIGHTS],
  ["new-shores", 5, KNIGHTS],
])("all that the engine writes of %s for %i with %j passes whole", (scenario, players, expansions) => {
  const [game, random, schema] = [
    Game.create({ scenario, players, expansions, seed: 1 }),
    seeded(1),
    hostMessageFor(players),
  ];
  const passes = (message: unknown) =>
    expect(v.parse(schema, viaJson(message))).toStrictEqual(viaJson(message));
  const phases = new Set<string>();
  for (let step = 0; step < 600; step++) {
    const {
      waitingFor: [seat],
      phase,
    } = game.view(null);
    if (seat === undefined) break;
    if (!phases.has(phase) || step % 200 === 199) {
      passes(stateOf(game));
      passes({
        type: "reply",
        serial: 2,
        id: 0,
        reply: { type: "hint", suggestion: suggest(game.view(seat), { level: "normal", seed: 1 }) },
      });
      passes({
        type: "reply",
        serial: 2,
        id: 0,
        reply: { type: "refused", refusal: { ...game.refusal(seat, { type: "build-city", at: "z9:N" }) } },
      });
    }
    phases.add(phase);
    game.apply(seat, random.pick(game.actions(seat)));
  }
});

/** The path of every value in it. Of a list, only the first item is followed. */
const pathsIn = (value: unknown): string[][] =>
  typeof value === "object" && value !== null
    ? Object.entries(Array.isArray(value) ? value.slice(0, 1) : value).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((path) => [key, ...path]),
      ])
    : [];

function withValue(whole: object, [key = "", ...rest]: string[], value: unknown): object {
  const inner = rest.length > 0 ? withValue(Reflect.get(whole, key), rest, value) : value;
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, { [key]: inner });
}

test.each([
  ["the Pirate Islands", () => Game.create({ scenario: "pirate-islands", players: 2, seed: 1 })],
  [
    "Cities & Knights",
    () => knightsNearTheEnd({ scenario: "base", players: 2, seed: 1 }, { players: 2 }, seeded(1)),
  ],
])("no field of a state of %s goes unchecked", (_name, open) => {
  const [state, schema] = [stateOf(open()), hostMessageFor(2)];
  const passing = pathsIn(state).filter((path) => v.is(schema, withValue(state, path, [[-1.5]])));
  expect(pathsIn(state).length).toBeGreaterThan(250);
  expect(passing).toEqual([]);
});

const NEXT = 1000;
const state = (path: string, value: unknown) => () => ({
  ...{ type: "to-table", table: 1 },
  message: withValue(stateOf(arranged(), NEXT), path.split("."), value),
});

test.each([
  ["nothing amiss", state("serial", NEXT), "present"],
  ["a seat where nobody sits", state("update.view.active", 3)],
  ["a player too few", state("update.view.players", [])],
  ["a million cards", state("hands.0.player.hand.ore", 1e6)],
  [
    "a huge board",
    state("update.view.board.hexes", Array(5000).fill({ at: "a1", terrain: "sea", number: null })),
  ],
  ["markup for a place", state("update.view.pieces.0.at", '"><script>')],
  ["a style for a colour", state("update.view.players.0.color", "red;background:url(x)")],
  ["an endless name", state("update.view.players.0.name", "A".repeat(1000))],
  ["an unknown event", state("update.events", [{ type: "constructor", step: 0 }])],
  ["a log with a hole", state("update.kept", 5)],
  [
    "a sighting beyond the log",
    state("hands.0.sightings", [{ index: 1e9, event: { type: "redealt", step: 0 } }]),
  ],
  ["a malformed room", () => ({ type: "pulse", revision: 99, room: { seats: 7 } })],
  ["a deflate bomb", () => ({ type: "game", id: "game", save: " ".repeat(34 * 2 ** 20) })],
] as [string, () => object, string?][])("a guest who is sent %s", async (_, message, status = "garbled") => {
  const { network, host, guests } = await evening(arranged({ players: [{ name: "Ann" }, {}, {}] }), ["Ann"]);
  const [{ visit, table, key, topic }] = guests as [GuestDevice];
  const [{ line }, before] = [network.traffic.at(-1)?.plain as { line: string }, table?.game];
  const seal = new Seal({ secretKey: secretKeyOf("The host"), publicKey: host.invitation.hostKey }, key);
  network.publish(topic, seal.close({ ...message(), line }));
  await wait(50);
  expect([visit?.status, table?.game === before]).toEqual([status, status === "garbled"]);
});

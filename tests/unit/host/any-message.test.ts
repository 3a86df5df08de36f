/** No message, however malformed or unentitled, changes a game or reveals a hand. */
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyBatch,
  type Game,
  type Position,
  type Seat,
  suggest,
  undoSeat,
} from "../../../www/engine/index.ts";
import type { HostOptions } from "../../../www/host/settings.ts";
import { type Grant, rights } from "../../../www/protocol/grant.ts";
import type { HostMessage, TableRequest } from "../../../www/protocol/messages.ts";
import { arranged, hostOf, Remote, saveOf, WITH_BOT } from "./support.ts";

/** The twins differ in the chance to come, and in which of these two hands a person (1) and a bot (2) hold. */
const HIDDEN: Seat[] = [1, 2];
const RICH = { hand: { lumber: 1, brick: 1, wool: 1, grain: 2, ore: 3 }, cards: { knight: 1 } };
const POOR = { hand: { wool: 8 }, cards: { monopoly: 1 } };
const OWN = { hand: { lumber: 5, wool: 1, grain: 1, ore: 1 }, cards: { knight: 1, monopoly: 1 } };

const SCENES = ["own turn", "their turn", "roll", "offer", "seven"] as const;
const openings = fc.record({ scene: fc.constantFrom(...SCENES), seed: fc.nat(1000) });

function twin({ scene, seed }: { scene: (typeof SCENES)[number]; seed: number }, swapped: boolean): Game {
  const players = [
    { settlements: ["c3:N"], ...OWN },
    { settlements: ["d4:S"], ...(swapped ? POOR : RICH) },
    { settlements: ["e3:S"], ...(swapped ? RICH : POOR) },
  ];
  const phase: Position["phase"] = scene === "roll" || scene === "seven" ? "roll" : "main";
  const options = { ...WITH_BOT, layout: "printed", seed: seed + Number(swapped) } as const;
  const game = arranged(options, { players, phase, active: scene === "their turn" ? 1 : 0 });
  if (scene === "seven") game.apply(0, { type: "roll" }, { dice: [3, 4] });
  if (scene === "offer") game.apply(0, { type: "offer", give: { lumber: 1 }, get: { ore: 1 } });
  return game;
}

const advisers: Partial<HostOptions> = {
  // The most telling advice that there could be.
  hint: async (view) => ({ ...suggest(view, { level: "easy", seed: 1 }), basis: view.players }),
  think: async (view) => suggest(view, { level: "easy", seed: 1 }),
  // A bot's terms are what it chooses to say of its own hand.
  quote: async () => ({ terms: [], objection: "no-use", reply: null }),
};

const seat = fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 5);
const resource = fc.constantFrom("lumber", "brick", "wool", "grain", "ore");
const cards = fc.dictionary(resource, fc.integer({ min: 1, max: 2 }), { minKeys: 1, maxKeys: 1 });
const typed = (types: string[], fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record({ type: fc.constantFrom(...types), ...fields });
const junk = fc.anything({
  maxDepth: 2,
  stringUnit: "binary",
  withSparseArray: true,
  withBigInt: true,
  withMap: true,
});

/** Mostly as it is, and sometimes with junk for one field or for the whole. */
const spoiled = (sound: fc.Arbitrary<object>): fc.Arbitrary<unknown> =>
  fc.oneof(
    { weight: 12, arbitrary: sound },
    {
      weight: 2,
      arbitrary: fc.tuple(sound, fc.nat(), junk).map(([value, index, bad]) => {
        const keys = [...Object.keys(value), "__proto__", "chance"];
        return { ...value, [keys[index % keys.length] ?? ""]: bad };
      }),
    },
    { weight: 1, arbitrary: junk },
  );

const action = spoiled(
  fc.oneof(
    typed(["roll", "end-turn", "buy-card", "play-knight", "play-road-building"]),
    typed(["discard", "play-monopoly"], { resource }),
    typed(["trade-bank"], { give: resource, get: resource }),
    typed(["offer"], { give: cards, get: cards }),
    typed(["accept", "decline", "withdraw"], { offer: fc.constant(1) }),
    typed(["build-city", "build-settlement"], {
      at: fc.constantFrom("c3:N", "d4:S", "e3:S", "z9:N", "ç3:北"),
    }),
  ),
);
const dice = fc.array(fc.nat(7), { maxLength: 3 });
const intent = fc.oneof(
  typed(["action"], { action }),
  typed(["piece"], { piece: fc.constantFrom("road", "city", "castle"), withHand: fc.boolean() }),
  typed(["trade"]),
);
const content = spoiled(
  fc.oneof(
    { weight: 4, arbitrary: typed(["act"], { seat, actions: fc.tuple(action) }) },
    { weight: 2, arbitrary: typed(["check"], { seat, intent }) },
    { weight: 2, arbitrary: typed(["hint", "undo"], { seat }) },
    { weight: 2, arbitrary: typed(["show-hands"], { seats: fc.array(seat, { maxLength: 2 }) }) },
    typed(["act"], { seat, actions: fc.array(action, { maxLength: 3 }), dice }),
    typed(["set-player"], { seat, bot: fc.constantFrom(null, "easy") }),
    typed(["ask-terms"], { seat, question: fc.record({ give: cards, get: cards }) }),
    fc.oneof(typed(["roll-for-bot"], { dice }), typed(["release-bots", "hurry", "sync"])),
  ),
);

/** Ways to pry that chance would seldom put together. */
const tricks = fc.constantFrom<unknown[]>(
  [
    { type: "show-hands", seats: [2] },
    { type: "set-player", seat: 2, bot: null },
  ],
  [
    { type: "show-hands", seats: [0] },
    { type: "hint", seat: 0 },
  ],
  [{ type: "act", seat: 0, actions: [{ type: "buy-card" }, { type: "play-road-building" }] }],
  [{ type: "act", seat: 0, actions: [{ type: "roll" }, { type: "end-turn" }, { type: "end-turn" }] }],
);

/** `age` is how many versions behind its table is. */
const messages = fc
  .tuple(
    tricks,
    fc.array(fc.record({ content, age: fc.constantFrom(0, 0, 0, 0, 1) }), { minLength: 10, maxLength: 25 }),
  )
  .map(([trick, rest]) => [...trick.map((content) => ({ content, age: 0 })), ...rest]);
const grants = fc.record({ seats: fc.subarray([0, 1, 2]), rights: fc.subarray([...rights]) });

function stamped(content: unknown, id: number, version: number): unknown {
  const isRequest =
    typeof content === "object" && content !== null && "type" in content && content.type !== "sync";
  return isRequest ? { id, version, ...content } : content;
}

const replyIn = (heard: HostMessage[]) => heard.find((message) => message.type === "reply")?.reply;

const plays = (game: Game, grant: Grant, seat: Seat) =>
  grant.seats.includes(seat) && game.view(null).players[seat]?.bot === null;

/** Does to a game with no host what a request asks, if the grant entitles to it. */
function carryOut(game: Game, grant: Grant, request: TableRequest): void {
  if (request.type === "act" && plays(game, grant, request.seat))
    applyBatch(game, request.seat, request.actions);
  if (request.type === "undo" && grant.rights.includes("undo") && plays(game, grant, request.seat))
    game.undo(request.seat);
  if (
    request.type === "set-player" &&
    grant.rights.includes("set-player") &&
    grant.seats.includes(request.seat)
  )
    game.setPlayer(request.seat, { bot: request.bot });
}

const runs = { seed: 22, numRuns: 150 };

test("a game changes only as a message that was entitled and answered `done` asked", async () => {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(openings, grants, messages, async (opening, grant, list) => {
      const [host, model] = [hostOf(twin(opening, false), { paused: true }, advisers), twin(opening, false)];
      const table = await Remote.join(host, grant);
      for (const [id, { content, age }] of list.entries()) {
        const message = stamped(content, id, table.version - age);
        const before = model.save();
        const reply = replyIn(await table.exchange(message));
        if (reply?.type === "done") carryOut(model, grant, message as TableRequest);
        expect(saveOf(host)).toBe(model.save());
        outcomes.add(
          model.save() !== before
            ? "changed"
            : reply?.type === "rejected"
              ? reply.reason
              : (reply?.type ?? "state"),
        );
      }
      host.close();
      model.free();
    }),
    runs,
  );
  const all = ["changed", "done", "forbidden", "hint", "malformed", "refused", "stale", "state"];
  expect([...outcomes].sort()).toEqual(all);
});

test("twin games tell a connection the same, until it asks for a hidden hand that it holds or play reveals one", async () => {
  let [compared, parted] = [0, 0];
  await fc.assert(
    fc.asyncProperty(openings, grants, messages, async (opening, grant, list) => {
      const hosts = [false, true].map((swapped) =>
        hostOf(twin(opening, swapped), { paused: true }, advisers),
      );
      const [host] = hosts;
      const [one, other] = await Promise.all(hosts.map((each) => Remote.join(each, grant)));
      if (!host || !one || !other) throw new Error("A table did not join");
      expect(one.heard).toEqual(other.heard);
      const isOwnSecret = (seat: unknown) =>
        HIDDEN.some((hidden) => hidden === seat && host.read((game) => plays(game, grant, hidden)));

      for (const [id, { content, age }] of list.entries()) {
        const { type, seat, seats } = Object(content);
        // Whether a seat's own move is allowed cannot be kept from whoever makes it.
        const isEntitled =
          (type === "act" && isOwnSecret(seat)) ||
          (type === "show-hands" && Array.isArray(seats) && seats.some(isOwnSecret));
        if (isEntitled) continue;
        const [{ step }, message] = [one.view, stamped(content, id, one.version - age)];
        const heard = await Promise.all([one.exchange(message), other.exchange(message)]);
        expect(replyIn(heard[0])).toEqual(replyIn(heard[1]));
        // A step that cannot be undone has drawn on chance or on a hand.
        if (one.view.step > step && host.read(undoSeat) === null) {
          parted++;
          break;
        }
        expect(heard[0]).toEqual(heard[1]);
        compared++;
      }
      for (const each of hosts) each.close();
    }),
    runs,
  );
  expect(compared).toBeGreaterThan(10 * runs.numRuns);
  expect(parted).toBeGreaterThan(0);
});

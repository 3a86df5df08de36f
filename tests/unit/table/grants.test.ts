/** A table whose connection holds only some of the seats. */
import { describe, expect, test } from "vitest";
import { type Action, Game, type Options, suggest } from "../../../www/engine/index.ts";
import type { Host } from "../../../www/host/host.ts";
import type { Grant } from "../../../www/protocol/grant.ts";
import type { HostMessage, TableMessage } from "../../../www/protocol/messages.ts";
import { boardChoices } from "../../../www/table/choices.ts";
import { trayOf } from "../../../www/table/context.ts";
import type { TableElement } from "../../../www/table/controller.ts";
import { faceOf } from "../../../www/table/face.ts";
import { tapHand } from "../../../www/table/hand-taps.ts";
import { readableLog, showsCounted } from "../../../www/table/privacy.ts";
import { taskOf, waitingText } from "../../../www/table/prompt.ts";
import { arranged, holding, hostOf, settled, viaJson } from "../host/support.ts";
import { sitAt } from "./support.ts";

const guest = (...seats: number[]): Grant => ({ seats, rights: [] });

/** A table on a line that keeps all that it carried, and can hold back what the table sends. */
async function join(host: Host, grant: Grant, settings: Partial<TableElement> = {}) {
  const [heard, held]: [HostMessage[], TableMessage[]] = [[], []];
  const transport = host.connect(grant);
  let isSlow = false;
  transport.onMessage((message) => heard.push(viaJson(message)));
  const send = (message: TableMessage) => (isSlow ? void held.push(message) : transport.send(message));
  const table = await sitAt(() => ({ ...transport, send }), settings);
  const stall = () => {
    isSlow = true;
  };
  const flush = (lost = 0) => {
    isSlow = false;
    for (const message of held.splice(0).slice(lost)) transport.send(message);
    return settled();
  };
  const act = (seat: number, action: Action) => table.press(({ commands }) => commands.act(seat, action));
  return { ...table, heard, stall, flush, act };
}

const twoHands = {
  players: [{ settlements: ["c3:N"], hand: { lumber: 8, brick: 1 } }, { hand: { ore: 9 } }, {}],
};

test.each<Options>([
  { scenario: "new-shores", players: 3 },
  { scenario: "new-world", players: 4 },
  { scenario: "pirate-islands", players: 3 },
  { scenario: "base", players: 5 },
])(
  "in $scenario each phone is asked only its own questions, and the board never has a hand",
  async (options) => {
    const host = hostOf(Game.create({ ...options, seed: 2 }));
    const people = [...host.view.players.keys()];
    const board = await join(host, holding(0), { showing: "board", people });
    const watcher = await join(host, guest(), { people });
    const phones = await Promise.all(
      people.map((seat) => join(host, guest(seat), { showing: "hand", people })),
    );
    while (host.view.step < 100) {
      for (const [seat, phone] of phones.entries()) {
        const context = phone.now();
        expect(Object.keys(context.hands)).toEqual([`${seat}`]);
        expect(context.trays.holder).toBe(seat);
        expect(people.filter((each) => taskOf(context, each))).toEqual(
          host.view.waitingFor.filter((each) => each === seat),
        );
        if (boardChoices(context).length > 0)
          expect([host.view.active, faceOf(context)]).toEqual([seat, "places"]);
      }
      expect(boardChoices(watcher.now())).toEqual([]);
      const [{ step }, seat = 0] = [host.view, host.view.waitingFor[0]];
      const { action } = host.read((game) => suggest(game.view(seat), { level: "easy", seed: step }));
      await phones[seat]?.act(seat, action);
      expect(host.view.step).toBeGreaterThan(step);
    }
    expect([board, watcher].map((table) => table.now().trays.mode)).toEqual(["around", "watch"]);
    for (const { heard } of [board, watcher])
      expect(heard.flatMap((message) => ("hands" in message ? Object.keys(message.hands) : []))).toEqual([]);
    for (const { heard } of [board, watcher, ...phones])
      expect(JSON.stringify(heard)).not.toContain("forbidden");
  },
);

test("the only person at a public board can do no more than peek, however small it is", async () => {
  const table = await join(hostOf(arranged()), holding(0), { showing: "board", roomy: false });
  await table.press(({ trays }) => trays.uncover(0));
  expect(table.now().hands).toEqual({});
  expect(Object.keys(table.now().peeks)).toEqual(["0"]);
  await table.press(({ trays }) => trays.cover(0));
});

test("people at other screens do not sit here, but keep their cards from being counted", async () => {
  const { trays, settings } = (await join(hostOf(arranged()), guest(1), { people: [0, 1, 2] })).now();
  expect([trays.mode, trays.seated, showsCounted(trays, settings)]).toEqual(["solo", [1], false]);
});

test("with open hands, the log still tells only the reader's own secrets", async () => {
  const game = arranged({}, { players: [{ hand: { wool: 1, grain: 1, ore: 1 } }, {}, {}] });
  game.apply(0, { type: "buy-card" });
  const host = hostOf(game, { openHands: true });
  const bought = async (seat: number) => {
    const { game, hands, trays } = (await join(host, guest(seat), { openHands: true })).now();
    return readableLog(game, hands, trays.mode).find((event) => event.type === "card-bought")?.card;
  };
  expect(await bought(0)).toBeTruthy();
  expect(await bought(1)).toBeNull();
});

test("two people discard at once, and the others see who is awaited and who is away", async () => {
  const game = arranged({ players: [{ name: "Ann" }, { name: "Bob" }, {}] }, { ...twoHands, phase: "roll" });
  game.apply(0, { type: "roll" }, { dice: [3, 4] });
  const host = hostOf(game);
  const [first, second] = [await join(host, guest(0)), await join(host, guest(1))];
  expect(waitingText((await join(host, guest(2))).now())).toBe("Waiting for Bob and Ann");
  expect(waitingText((await join(host, guest(), { away: [1, 2] })).now())).toBe(
    "Waiting for Bob, who is away",
  );
  second.stall();
  await second.press(({ commands }) =>
    commands.actAll(1, Array(4).fill({ type: "discard", resource: "ore" })),
  );
  await first.press(({ commands }) =>
    commands.actAll(0, Array(4).fill({ type: "discard", resource: "lumber" })),
  );
  await second.flush();
  expect(host.view.phase).toBe("move-robber");
});

test("real dice are asked of their own player, and a bot's of a screen that may roll for it", async () => {
  const host = hostOf(arranged({ dice: "manual", players: [{}, { bot: "easy" }, {}] }, { phase: "roll" }));
  const tables = [
    await join(host, guest(0)),
    await join(host, guest(2)),
    await join(host, holding(1), { showing: "board" }),
  ];
  const asked = () => tables.map((table) => table.now().trays.dice?.seat);
  expect(asked()).toEqual([0, undefined, undefined]);
  await tables[0]?.press(({ trays, commands }) => trays.dice && commands.enterDice(trays.dice, [1, 1]));
  await tables[0]?.act(0, { type: "end-turn" });
  await expect.poll(asked).toEqual([undefined, undefined, 1]);
  host.close();
});

test("a vote on the map speaks only for the people here, and offers only what this screen may do", async () => {
  const host = hostOf(
    Game.create({ scenario: "new-world", players: [{ bot: "easy" }, {}, {}], seed: 1, first: 0 }),
    {},
    { isVoteOpen: () => true },
  );
  const phone = (await join(host, guest(1), { mayEditMap: false })).now();
  expect(trayOf(phone, 1)).toMatchObject({ sharers: [1], editMap: undefined, releaseBots: undefined });
  expect([taskOf(phone, 1), waitingText(phone)]).toEqual([null, "Waiting for the map to be settled"]);
  const board = (await join(host, holding(0), { showing: "board" })).now();
  expect(trayOf(board, 0)).toMatchObject({
    sharers: [],
    editMap: expect.any(Function),
    releaseBots: expect.any(Function),
  });
  host.close();
});

describe("haggling", () => {
  test("a guest's draft outlives the host's reload, but not the turn", async () => {
    const draft = { give: { ore: 1 }, get: { wool: 1 } };
    const before = await join(hostOf(arranged()), guest(1));
    await before.press(({ trays }) => trays.open(1, { kind: "trade", draft }));
    const drawers = [];
    for (const active of [0, 2]) {
      const host = hostOf(arranged({}, { active }));
      const after = await sitAt(() => host.connect(guest(1)), {}, before.now().trays);
      drawers.push(after.now().trays.of(1).drawer);
    }
    expect(drawers).toEqual([{ kind: "trade", draft }, null]);
  });

  test("a bot's offer is not muted at one screen of several", async () => {
    const game = arranged({ players: [{ bot: "easy" }, {}, {}] });
    game.apply(0, { type: "offer", give: { lumber: 1 }, get: { ore: 1 } });
    const table = await join(hostOf(game, { paused: true }), guest(1), { muteBotOffers: true });
    expect(table.now().trays.shownOffer(1)?.role).toBe("asked");
  });

  test("a counter-offer does not push aside the offer that others have yet to answer", async () => {
    const host = hostOf(arranged());
    const [maker, other] = [await join(host, guest(0)), await join(host, guest(1))];
    await maker.act(0, { type: "offer", give: { lumber: 1 }, get: { ore: 1 } });
    await other.act(1, {
      type: "offer",
      give: { ore: 1 },
      get: { lumber: 2 },
      replyTo: host.view.offers[0]?.id,
    });
    expect(maker.now().trays.offersOf(0)).toHaveLength(2);
    expect(maker.now().trays.shownOffer(0)?.role).toBe("maker");
  });

  test("an offer from afar leaves a half-chosen piece alone", async () => {
    const host = hostOf(arranged());
    const [builder, other] = [await join(host, guest(0)), await join(host, guest(1))];
    await builder.press(({ trays }) => trays.set({ buildMode: { piece: "road" } }));
    await other.act(1, { type: "offer", give: { ore: 1 }, get: { lumber: 2 } });
    expect(builder.now().trays.buildMode).toEqual({ piece: "road" });
  });

  test("an answer to an offer that has just gone is told so", async () => {
    const host = hostOf(arranged());
    const [maker, other] = [await join(host, guest(0)), await join(host, guest(1))];
    await maker.act(0, { type: "offer", give: { lumber: 1 }, get: { ore: 1 } });
    const offer = host.view.offers[0]?.id ?? Number.NaN;
    other.stall();
    await other.act(1, { type: "accept", offer });
    await maker.act(0, { type: "withdraw", offer });
    await other.flush();
    expect(other.noteOf(1)).toBe("Too late: the game has moved on.");
  });
});

describe("on a slow line", () => {
  test("every tap on a card counts at once", async () => {
    const table = await join(hostOf(arranged()), guest(0));
    table.stall();
    for (const _ of [1, 2]) await table.press((context) => tapHand(context, 0, "lumber"));
    expect(table.now().trays.of(0).drawer).toMatchObject({ draft: { give: { lumber: 2 } } });
  });

  test.each([0, 1])("a second tap trades once, with %i of the two lost", async (lost) => {
    const table = await join(hostOf(arranged()), guest(0));
    table.stall();
    for (const _ of [1, 2]) await table.act(0, { type: "trade-bank", give: "lumber", get: "ore" });
    await table.flush(lost);
    expect(table.now().hands[0]?.player.hand).toMatchObject({ lumber: 4, ore: 1 });
    expect(table.now().trays.of(0)).toMatchObject({ sent: null, note: null });
  });
});

/** The table's own client, on a line that loses, doubles and delays. */
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import type { Action } from "../../../www/engine/index.ts";
import type { Host } from "../../../www/host/host.ts";
import { type HostMessage, hostMessageFor, type Reply, type Update } from "../../../www/protocol/messages.ts";
import type { Transport } from "../../../www/protocol/transport.ts";
import { HostClient } from "../../../www/table/client.ts";
import { arranged, DONE, holding, hostOf, Remote, settled, viaJson } from "./support.ts";

type Fate = "arrives" | "lost" | "doubled" | "late";

/** Each message, either way, meets the next of `fates`. When they run out, the line is sound. */
async function guestOf(host: Host, fates: Fate[]) {
  const line = host.connect(holding(0));
  const late: (() => void)[] = [];
  function carry(deliver: () => void): void {
    const fate = fates.shift() ?? "arrives";
    if (fate === "late" || fate === "doubled") late.push(deliver);
    if (fate === "arrives" || fate === "doubled") queueMicrotask(deliver);
  }
  const schema = hostMessageFor(host.view.players.length);
  const transport: Transport = {
    send: (message) => carry(() => line.send(viaJson(message))),
    onMessage: (listener) =>
      line.onMessage((message) => carry(() => listener(v.parse(schema, viaJson(message))))),
    close: () => line.close(),
  };
  const updates: Update[] = [];
  const client = new HostClient(
    () => transport,
    (_, update) => update && updates.push(update),
  );
  /** What a network's heartbeat does. */
  async function beat(): Promise<void> {
    transport.send({ type: "sync" });
    await settled();
    late.pop()?.();
    await settled();
  }
  await settled();
  while (updates.length === 0) await beat();
  return { client, updates, beat, isQuiet: () => fates.length + late.length === 0 };
}

const buyOre: Action = { type: "trade-bank", give: "lumber", get: "ore" };

test("every move counts once and is answered once, and the table ends with the whole game", async () => {
  const fates = fc.array(fc.constantFrom<Fate>("arrives", "arrives", "lost", "doubled", "late"), {
    maxLength: 60,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(fates, async (planned) => {
      const host = hostOf(arranged());
      const { client, updates, beat, isQuiet } = await guestOf(host, [...planned]);
      client.showHands([0]);
      const moves = [
        { type: "act", seat: 0, actions: [buyOre] },
        { type: "act", seat: 0, actions: [buyOre] },
        { type: "undo", seat: 0 },
        { type: "act", seat: 0, actions: [{ type: "end-turn" }] },
      ] satisfies Parameters<HostClient["request"]>[0][];
      const replies: Reply[] = [];
      for (const [index, move] of moves.entries()) {
        client.request(move, (reply) => replies.push(reply));
        await settled();
        while (replies.length <= index) await beat();
      }
      while (!isQuiet()) await beat();
      await beat();

      expect(replies).toEqual([DONE, DONE, DONE, DONE]);
      expect([client.game.view, client.game.log]).toEqual([host.view, host.log]);
      expect(client.game.hands[0]?.player.hand).toMatchObject({ lumber: 4, ore: 1 });
      expect(updates.map(({ version }) => version)).toEqual([1, 2, 3, 4, 5]);
      host.close();
    }),
    { seed: 22, numRuns: 100 },
  );
});

test("a table that missed an update catches up at the next, without showing old news", async () => {
  const host = hostOf(arranged());
  const { client, updates } = await guestOf(host, ["arrives", "lost"]);
  const other = await Remote.join(host);
  await other.act(0, buyOre);
  await other.act(0, buyOre);
  await settled();
  expect([client.game.view, client.game.log]).toEqual([host.view, host.log]);
  expect(updates.at(-1)).toMatchObject({ version: 3, events: [], actor: null });
});

test("one state mends a gap, however many messages showed it", async () => {
  const table = await Remote.join(hostOf(arranged()));
  await table.act(0, buyOre);
  const states = (heard: HostMessage[]) => heard.filter(({ type }) => type === "state").length;
  table.send({ type: "sync", gapAt: 2 });
  expect(states(await table.exchange({ type: "sync", gapAt: 3 }))).toBe(1);
  expect(states(await table.exchange({ type: "sync" }))).toBe(1);
});

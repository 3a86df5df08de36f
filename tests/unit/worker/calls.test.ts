/** The page's client and the worker's script, with a message channel in place of a thread between them. */
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { Game, initSync, suggest, type Trial, type View } from "../../../www/engine/index.ts";

const module = new WebAssembly.Module(readFileSync("pkg/hexshore_bg.wasm"));
initSync({ module });

let port: MessagePort;
const terminate = vi.fn(() => port.close());

vi.mock("../../../www/engine/load.ts", () => ({ loadEngine: async () => module }));
vi.mock("../../../www/worker/worker.ts?worker&inline", () => ({
  default: function Worker() {
    return Object.assign(port, { terminate });
  },
}));

async function freshClient({ isAlive = true } = {}) {
  const { port1, port2 } = new MessageChannel();
  port = port1;
  terminate.mockClear();
  vi.resetModules();
  vi.stubGlobal("self", port2);
  (await import("../../../www/engine/index.ts")).initSync({ module });
  if (isAlive) await import("../../../www/worker/worker.ts");
  return import("../../../www/worker/client.ts");
}

afterEach(() => {
  port.close();
  vi.useRealTimers();
});

const view = (): View => Game.create({ scenario: "base", players: 3, first: 0, seed: 1 }).view(0);
const options = { level: "easy", seed: 1 } as const;
const trials = { toml: readFileSync("scenarios/base.toml", "utf8"), players: 3, firstSeed: 0, games: 3 };

test("an engine's error keeps its code, and the worker goes on", async () => {
  const { think } = await freshClient();
  const failure = await think({} as View, options).catch((error: unknown) => error);
  expect(failure).toBeInstanceOf(Error);
  expect(failure).toMatchObject({ code: "bad-input", message: expect.stringContaining("malformed") });
  expect(await think(view(), options)).toEqual(suggest(view(), options));
  expect(terminate).not.toHaveBeenCalled();
});

test("all of a job's progress comes before its result, and then its worker ends", async () => {
  const { runJob } = await freshClient();
  const games: Trial[] = [];
  await runJob("trials", trials, { onProgress: (game) => games.push(game) });
  expect(games).toHaveLength(3);
  expect(terminate).toHaveBeenCalled();
});

test("aborting a job ends its worker, and rejects with the reason", async () => {
  const { runJob } = await freshClient();
  const run = new AbortController();
  const job = runJob("trials", trials, { signal: run.signal, onProgress: () => run.abort("enough") });
  await expect(job).rejects.toBe("enough");
  expect(terminate).toHaveBeenCalled();
});

test("when a worker is silent a bot thinks on the page, and a job fails", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const thought = (await freshClient({ isAlive: false })).think(view(), options);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await thought).toEqual(suggest(view(), options));

  const job = (await freshClient({ isAlive: false }))
    .runJob("trials", trials)
    .catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(await job).toMatchObject({ code: "no-worker" });
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { wholeTable } from "../../../www/protocol/grant.ts";
import type { HostMessage, TableMessage } from "../../../www/protocol/messages.ts";
import type { Transport } from "../../../www/protocol/transport.ts";
import type { Session } from "../../../www/session/session.ts";
import { useFakeTimers } from "./network.ts";
import { Simulation } from "./simulation.ts";

beforeEach(() => void useFakeTimers());
afterEach(() => void vi.useRealTimers());

const GAMES = process.env.HEXSHORE_FULL ? 1000 : 11;

test(`${GAMES} games on a bad network end, with no move doubled or lost, no disagreement and no leak`, async () => {
  const totals: Record<string, number> = {};
  const problems: string[] = [];
  const began = process.cpuUsage();
  for (let seed = 0; seed < GAMES; seed++) {
    const game = await new Simulation(seed).run();
    problems.push(...game.problems.map((problem) => `seed ${seed}: ${problem}`));
    for (const [name, count] of Object.entries(game.counts)) totals[name] = (totals[name] ?? 0) + count;
  }
  const { user, system } = process.cpuUsage(began);
  console.log(`${GAMES} games in ${Math.round((user + system) / 1e6)} s of CPU:`, totals);
  expect(problems).toEqual([]);
  expect(Object.keys(totals).filter((name) => totals[name] === 0)).toEqual([]);
}, 1_800_000);

type Tampering = {
  send?(message: TableMessage, line: Transport): void;
  hear?(message: HostMessage): HostMessage;
};

/** Comes between the host and each of its guests. */
const tampering = (make: (session: Session, admit: Session["admit"]) => Tampering) => (session: Session) => {
  const admit = session.admit.bind(session);
  session.admit = (grant) => {
    const { send = (message, to) => to.send(message), hear = (message) => message } = make(session, admit);
    const line = admit(grant);
    return {
      send: (message) => send(message, line),
      onMessage: (listener) => line.onMessage((message) => listener(hear(message))),
      close: () => line.close(),
    };
  };
};

const flaws: Record<string, (session: Session) => void> = {
  leaked: tampering((session) => ({
    hear(message) {
      const { players } = session.view;
      const player = { ...players[0], hand: session.view.bank };
      return "update" in message
        ? {
            ...message,
            update: {
              ...message.update,
              view: { ...session.view, players: players.with(0, player as (typeof players)[0]) },
            },
          }
        : message;
    },
  })),
  "made twice": tampering((session, admit) => ({
    send(message, line) {
      line.send(message);
      if (message.type !== "act") return;
      // As a table that has just connected, so that the move is not stale.
      const other = admit(wholeTable(session.view));
      other.onMessage((state) => {
        if (state.type === "state") other.send({ ...message, version: state.update.version });
        other.close();
      });
    },
  })),
  lost: tampering(() => ({
    // A request that does nothing, and is answered with "done".
    send: (message, line) =>
      line.send(
        message.type === "act" && message.id % 3 === 0
          ? { type: "take-back", id: message.id, version: message.version, seat: message.seat }
          : message,
      ),
  })),
  disagrees: tampering(() => ({
    hear: (message) =>
      "update" in message
        ? { ...message, update: { ...message.update, view: { ...message.update.view, deckSize: 99 } } }
        : message,
  })),
  "did not end": tampering(() => ({ send: (message, line) => message.type !== "act" && line.send(message) })),
};

test.each(Object.entries(flaws))("the checks find a host with a flaw: %s", async (finding, flaw) => {
  let problems = "";
  // A short game can end before a guest has had a turn.
  for (let seed = 0; seed < 8 && !problems.includes(finding); seed++) {
    const simulation = new Simulation(seed);
    simulation.sabotage = flaw;
    problems += (await simulation.run(40)).problems;
  }
  expect(problems).toContain(finding);
});

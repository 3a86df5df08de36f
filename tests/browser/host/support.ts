/** A host in Node, and tables that reach it only by cloned messages. */
import { readFileSync } from "node:fs";
import { type Game, initSync, quote, type Seat, suggest } from "../../../www/engine/index.ts";
import { Host } from "../../../www/host/host.ts";
import type {
  BotStatus,
  Hands,
  HostMessage,
  Move,
  Port,
  Reply,
  Setting,
  Update,
} from "../../../www/host/messages.ts";
import type { HostSettings } from "../../../www/host/settings.ts";

initSync({ module: readFileSync("pkg/hexshore_bg.wasm") });

export function hostOf(game: Game, settings: Partial<HostSettings> = {}): Host {
  const host = new Host(game, {
    // With no time limit, so that a game does not depend on how busy the machine is.
    think: async (view, { level, seed = 1 }) => suggest(view, { level, seed }),
    quote: async (view, question, { level }) => quote(view, question, { level }),
    isVoteOpen: () => false,
  });
  host.configure({ pace: "instant", ...settings });
  return host;
}

export class Remote {
  readonly heard: HostMessage[] = [];
  update!: Update;
  log: Update["events"] = [];
  hands: Hands = {};
  bots: BotStatus | undefined;
  /** What it last asked for. */
  wants: Seat[] = [];
  /** Is shown each message as it arrives. */
  inspect: (message: HostMessage) => void = () => {};
  readonly #port: Port;
  readonly #replies = new Map<number, (reply: Reply) => void>();
  #wake = () => {};

  private constructor(host: Host, holds?: Seat[]) {
    this.#port = host.connect((message) => this.#receive(structuredClone(message)), holds);
  }

  static async join(host: Host, holds?: Seat[]): Promise<Remote> {
    const remote = new Remote(host, holds);
    await remote.until(() => remote.bots !== undefined);
    return remote;
  }

  get view(): Update["view"] {
    return this.update.view;
  }

  move(move: Move, step = this.view.step): Promise<Reply> {
    return this.#send({ ...move, step });
  }

  set(setting: Setting): Promise<Reply> {
    return this.#send(setting);
  }

  showHands(...seats: Seat[]): Promise<Reply> {
    this.wants = seats;
    return this.set({ type: "show-hands", seats });
  }

  async until(isTrue: () => boolean): Promise<void> {
    while (!isTrue()) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  close(): void {
    this.#port.close();
  }

  #send(request: (Move & { step: number }) | Setting): Promise<Reply> {
    const id = this.#replies.size;
    return new Promise((resolve) => {
      this.#replies.set(id, resolve);
      this.#port.send(structuredClone({ ...request, id }));
    });
  }

  #receive(message: HostMessage): void {
    this.heard.push(message);
    if (message.type === "update") {
      this.update = message.update;
      this.log = [...this.log.slice(0, message.update.kept), ...message.update.events];
    }
    if ("hands" in message) this.hands = message.hands;
    if (message.type === "bots") this.bots = message.bots;
    if (message.type === "reply") this.#replies.get(message.id)?.(message.reply);
    this.inspect(message);
    this.#wake();
  }
}

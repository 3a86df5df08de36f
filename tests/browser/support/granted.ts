/** A table in the page, joined by a line of the test's own to a host in Node. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Game, initSync, quote, suggest } from "../../../www/engine/index.ts";
import { Host } from "../../../www/host/host.ts";
import type { Grant } from "../../../www/protocol/grant.ts";
import type { HostMessage, TableMessage } from "../../../www/protocol/messages.ts";
import type { Transport } from "../../../www/protocol/transport.ts";
import type { HexshoreTable } from "../../../www/table/table.ts";
import { midGame } from "./positions.ts";
import { openTable, Table } from "./table.ts";

initSync({ module: readFileSync("pkg/hexshore_bg.wasm") });

type Props = Partial<Pick<HexshoreTable, "showing" | "away" | "seating" | "mayEditMap" | "openHands">>;
type Bridge = { toHost(message: TableMessage): void; toTable(message: HostMessage): void };

export const guest = (...seats: number[]): Grant => ({ seats, rights: [] });

export class Line {
  host!: Host;
  readonly #page: Page;
  #transport: Transport | undefined;
  /** What the host has said, while it is kept from the table. */
  #held: HostMessage[] | undefined;

  private constructor(page: Page) {
    this.#page = page;
  }

  /** Takes the place of the page's own table, whose words it keeps. */
  static async open(page: Page, lang = "en"): Promise<Line> {
    const line = new Line(page);
    await page.exposeFunction("toHost", (message: TableMessage) => line.#transport?.send(message));
    await openTable(page, midGame([]), { lang });
    return line;
  }

  async show(game: { save(): string }, grant: Grant, props: Props = {}): Promise<Table> {
    await this.#page.locator("hexshore-table").evaluate((old: HexshoreTable, given) => {
      const table = Object.assign(document.createElement("hexshore-table"), given, {
        words: old.words,
        pace: "instant",
      });
      table.append(...old.children);
      old.replaceWith(table);
    }, props);
    await this.connect(game, grant, props.openHands);
    return Table.at(this.#page, undefined, true);
  }

  /** Gives the table a new host, whose bots never move. */
  async connect(game: { save(): string }, grant: Grant, openHands = false): Promise<void> {
    this.host?.close();
    await this.#page.locator("hexshore-table").evaluate(async (table: HexshoreTable) => {
      const bridge = window as unknown as Bridge;
      table.connect = () => ({
        send: bridge.toHost,
        onMessage(listener) {
          bridge.toTable = listener;
          return () => {};
        },
        close() {},
      });
      await table.updateComplete;
    });
    this.host = new Host(Game.load(game.save()), {
      think: async (view, { level }) => suggest(view, { level, seed: 1 }),
      hint: async (view) => suggest(view, { level: "normal" }),
      quote: async (view, question, { level }) => quote(view, question, { level }),
      isVoteOpen: () => false,
    });
    this.host.configure({ paused: true, openHands });
    this.#transport = this.host.connect(grant);
    this.#transport.onMessage((message) => (this.#held ? this.#held.push(message) : this.#deliver(message)));
  }

  stall(): void {
    this.#held = [];
  }

  /** Delivers what was held back. With `goOn` false, what follows is held back in its turn. */
  async flush(goOn = true): Promise<void> {
    const held = this.#held ?? [];
    this.#held = goOn ? undefined : [];
    await Promise.all(held.map((message) => this.#deliver(message)));
  }

  /** It may be the end of the test, and of the page. */
  #deliver(message: HostMessage): Promise<void> {
    return this.#page
      .evaluate((text) => (window as unknown as Bridge).toTable(JSON.parse(text)), JSON.stringify(message))
      .catch((error) => {
        if (!this.#page.isClosed()) throw error;
      });
  }
}

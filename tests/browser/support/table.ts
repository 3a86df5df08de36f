/** Plays the engine's actions on the page as a person would, and keeps a copy of the game in Node. */
import { expect, type Locator, type Page } from "@playwright/test";
import { type Action, type Chance, type Counts, Game, type Good, type Seat } from "hexshore/engine";
import { Pointer } from "./pointer.ts";
import { nextFrames } from "./screen.ts";
import type { Move } from "./script.ts";
import "./script.ts";

export type Setting = {
  touch?: boolean;
  seating?: "around" | "pass";
  openHands?: boolean;
  showNeeds?: boolean;
  pace?: string;
  lang?: string;
};

type GameElement = HTMLElement & { load(text: string): Promise<void>; save(): string };

export const control = (action: string, value?: string | number): string =>
  `[data-action="${action}"]${value === undefined ? "" : `[value="${value}"]`}`;

const eachCard = (cards: Counts<Good>) =>
  Object.entries(cards).flatMap(([resource, count]) => Array<string>(count).fill(resource));

/** Opens the site with a game on the table. */
export async function openTable(page: Page, game: Game | string, setting: Setting = {}): Promise<Table> {
  await page.goto("./");
  return loadTable(page, game, setting);
}

/** Puts a game on the table of a page that is already open. */
export async function loadTable(page: Page, game: Game | string, setting: Setting = {}): Promise<Table> {
  const { touch = false, seating, openHands, showNeeds, pace = "instant", lang = "en" } = setting;
  const save = typeof game === "string" ? game : game.save();
  await page.locator("hexshore-game").evaluate(
    async (element: GameElement, given) => {
      await customElements.whenDefined("hexshore-game");
      element.setAttribute("pace", given.pace);
      element.setAttribute("lang", given.lang);
      await element.load(given.save);
    },
    { save, pace, lang },
  );
  if (seating || openHands || showNeeds) {
    await page.locator(control("menu")).click();
    await page.locator(control("settings")).click();
    if (seating) await page.locator(`label:has(input[name=seating][value=${seating}])`).click();
    if (openHands) await page.locator("label:has(input[name=openHands])").click();
    if (showNeeds) await page.locator("label:has(input[name=showNeeds])").click();
    await page.keyboard.press("Escape");
    await page.locator("hexshore-sheet").waitFor({ state: "detached" });
  }
  return Table.at(page, Game.load(save), touch);
}

export class Table {
  readonly page: Page;
  /** The same game in Node. It stays in step as long as only `play` moves, and no bot does. */
  readonly mirror: Game;
  readonly pointer: Pointer;
  readonly root: Locator;

  private constructor(page: Page, mirror: Game, pointer: Pointer) {
    this.page = page;
    this.mirror = mirror;
    this.pointer = pointer;
    this.root = page.locator("hexshore-table .table");
  }

  /** Sits down at the table that a page already shows. */
  static async at(page: Page, mirror?: Game, touch = false): Promise<Table> {
    await page.locator("hexshore-table hexshore-board .world").waitFor();
    // Until its first frame, the board is not fitted to its box and its places lie elsewhere.
    await nextFrames(page);
    const element = await page.locator("hexshore-table").elementHandle();
    if (!element) throw new Error("The page shows no table");
    return new Table(page, mirror ?? (await savedGame(page)), new Pointer(page, element, touch));
  }

  tray(seat: Seat): Locator {
    return this.root.locator(`.tray[data-seat="${seat}"]`);
  }

  /** Presses a control in a seat's tray. */
  async press(seat: Seat, action: string, value?: string | number): Promise<void> {
    const isFolded = ["build", "cards", "hint", "wonders", "citiesAndKnights"].includes(action);
    if (isFolded) await this.#pressIfThere(`.tray[data-seat="${seat}"] ${control("more")}`);
    return this.pointer.press(`.tray[data-seat="${seat}"] ${control(action, value)}`);
  }

  /** The game as the page has it. */
  game(): Promise<Game> {
    return savedGame(this.page);
  }

  /** Plays one action, and gives the number of presses that it took. `chance` is for real dice. */
  async play(seat: Seat, action: Action, chance?: Chance): Promise<number> {
    const before = this.pointer.presses;
    if (action.type !== "roll" || !chance?.dice) await this.#perform(seat, action);
    for (const [index, face] of (chance?.dice ?? []).entries())
      await this.press(seat, `die-${index + 1}`, face);
    this.mirror.apply(seat, action, chance);
    if (action.type === "discard") await this.#finishDiscards(seat);
    else await this.#caughtUp();
    return this.pointer.presses - before;
  }

  async playAll(moves: Move[]): Promise<void> {
    for (const { seat, action } of moves) await this.play(seat, action);
  }

  async #caughtUp(): Promise<void> {
    const step = `${this.mirror.view(null).step}`;
    if (await this.pointer.has(`.table[data-step="${step}"]`)) return;
    await expect(this.root).toHaveAttribute("data-step", step);
  }

  /** The page takes a seat's discards all together. */
  async #finishDiscards(seat: Seat): Promise<void> {
    const { prompt } = this.mirror.view(null);
    if (prompt.phase === "discard" && prompt.owed[seat]) return;
    await this.press(seat, "discard");
    await this.#caughtUp();
  }

  async #pressIfThere(selector: string): Promise<void> {
    if (await this.pointer.has(selector)) await this.pointer.press(selector);
  }

  #lift(seat: Seat): Promise<void> {
    return this.#pressIfThere(`.tray[data-seat="${seat}"] .curtain`);
  }

  /** A tray shows one offer at a time. */
  async #pressInOffer(seat: Seat, offer: number, button: string): Promise<void> {
    await this.#takeTray(seat);
    const tray = `.tray[data-seat="${seat}"]`;
    const wanted = `${tray} [data-offer="${offer}"]`;
    for (let turns = 0; turns < 12 && !(await this.pointer.has(wanted)); turns++) {
      await this.pointer.press(`${tray} ${control("next-offer")}`);
    }
    await this.pointer.press(`${wanted} ${button}`);
  }

  /** A hand in view starts a trade by itself. A covered one has it opened first. */
  async #give(seat: Seat, resource: string): Promise<void> {
    const has = (action: string) => this.pointer.has(`.tray[data-seat="${seat}"] ${control(action)}`);
    if (await has("hand")) return this.press(seat, "hand", resource);
    if (!(await has("give"))) await this.press(seat, "trade");
    return this.press(seat, "give", resource);
  }

  /** With one tray, a player who is not on turn must be handed it. */
  async #takeTray(seat: Seat): Promise<void> {
    if (await this.pointer.has(`.tray[data-seat="${seat}"]`)) return;
    await this.pointer.press(control("player", seat));
    await this.pointer.press(control("take-device"));
  }

  async #openDrawer(seat: Seat, name: string, holding: string): Promise<void> {
    if (!(await this.pointer.has(`.tray[data-seat="${seat}"] ${holding}`))) await this.press(seat, name);
  }

  async #place(type: Action["type"], at: string): Promise<void> {
    await this.pointer.press(`[data-at="${at}"]`);
    await this.#pressIfThere(`[data-confirm="${type}"]`);
  }

  async #command(seat: Seat, type: Action["type"], knight: string): Promise<void> {
    await this.pointer.press(`[data-at="${knight}"]`);
    await this.press(seat, type);
  }

  async #offer(seat: Seat, { give, get, to, replyTo }: Extract<Action, { type: "offer" }>): Promise<void> {
    const { active, offers, players } = this.mirror.view(null);
    const answered = offers.find(({ id }) => id === replyTo);
    if (answered) {
      await this.#pressInOffer(seat, answered.id, control("counter"));
      await this.press(seat, "clear");
    } else await this.#takeTray(seat);
    for (const resource of eachCard(give)) await this.#give(seat, resource);
    for (const resource of eachCard(get)) await this.press(seat, "get", resource);
    const only = players.length === 2 ? 1 - seat : to?.length === 1 ? to[0] : undefined;
    await this.press(seat, "offer", answered?.from ?? only ?? (seat === active ? "all" : active));
  }

  async #playCard(seat: Seat, card: string): Promise<void> {
    await this.press(seat, "cards");
    await this.press(seat, "play", card);
  }

  async #perform(seat: Seat, action: Action): Promise<void> {
    switch (action.type) {
      case "roll":
      case "end-turn":
      case "redeal":
      case "pass":
        return this.press(seat, action.type);
      case "attack-fortress":
        await this.press(seat, action.type);
        return this.press(seat, "confirm-attack");
      case "buy-card":
        await this.#openDrawer(seat, "build", ".costs");
        return this.press(seat, action.type);
      case "place-harbor":
        if (this.mirror.view(null).phase === "main") await this.press(seat, "kept-harbor", action.kind);
        return this.#place(action.type, action.at);
      case "build-road":
      case "build-ship":
      case "build-settlement":
      case "build-city":
        return this.#place(action.type, action.at);
      case "build-knight":
      case "build-wall":
      case "lose-city":
      case "place-metropolis":
      case "desert":
      case "place-knight":
        return this.#place(action.type, action.at);
      case "retreat":
        return this.#place(action.type, action.to);
      case "activate-knight":
      case "promote-knight":
        return this.#command(seat, action.type, action.at);
      case "move-knight":
      case "chase-robber":
      case "chase-pirate":
        await this.#command(seat, action.type, "at" in action ? action.at : action.from);
        return this.#place(action.type, action.to);
      case "move-ship":
        await this.pointer.press(`[data-at="${action.from}"]`);
        return this.#place(action.type, action.to);
      case "move-robber":
      case "move-pirate":
        return this.#place(action.type, action.to);
      case "steal":
        return this.press(seat, action.cloth ? "steal-cloth" : "steal", action.from ?? "nobody");
      case "choose-raided":
        return this.press(seat, action.type, action.seat);
      case "discard":
        await this.#lift(seat);
        return this.press(seat, "hand", action.resource);
      case "pick":
        return this.press(seat, action.type, action.resource);
      case "play-knight":
      case "play-road-building":
      case "play-year-of-plenty":
        return this.#playCard(seat, action.type.replace("play-", ""));
      case "play-monopoly":
        await this.#playCard(seat, "monopoly");
        return this.press(seat, action.type, action.resource);
      case "trade-bank":
        await this.#give(seat, action.give);
        await this.press(seat, "get", action.get);
        return this.press(seat, action.type);
      case "offer":
        return this.#offer(seat, action);
      case "accept":
      case "decline":
      case "withdraw":
        return this.#pressInOffer(seat, action.offer, control(action.type));
      case "confirm":
        return this.#pressInOffer(seat, action.offer, control(action.type, action.with));
      case "claim-wonder":
      case "build-wonder":
        await this.#openDrawer(seat, "wonders", '[data-drawer="wonders"]');
        await this.press(seat, action.type, action.type === "claim-wonder" ? action.wonder : undefined);
        return this.#pressIfThere(`.tray[data-seat="${seat}"] ${control("close")}`);
    }
  }
}

async function savedGame(page: Page): Promise<Game> {
  return Game.load(await page.locator("hexshore-game").evaluate((element: GameElement) => element.save()));
}

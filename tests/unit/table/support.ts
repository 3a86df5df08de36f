/** A table without a screen, joined to a host in Node. */
import type { Game } from "../../../www/engine/index.ts";
import { wholeTable } from "../../../www/protocol/grant.ts";
import type { Connect } from "../../../www/protocol/transport.ts";
import type { Context } from "../../../www/table/context.ts";
import { Controller, type TableElement } from "../../../www/table/controller.ts";
import { ringOf } from "../../../www/table/edges.ts";
import { isShared, sortHands } from "../../../www/table/privacy.ts";
import { RecentLog } from "../../../www/table/recent-log.ts";
import { arrangement } from "../../../www/table/shape.ts";
import type { Trays } from "../../../www/table/trays.ts";
import { wordsIn } from "../../../www/text/words.ts";
import { hostOf, settled } from "../host/support.ts";

const size = { width: 1024, height: 768 };
const ignore = () => {};

export async function sitDown(game: Game, settings: Partial<TableElement> = {}) {
  const host = hostOf(game);
  return sitAt(() => host.connect(wholeTable(host.view)), settings);
}

export async function sitAt(connect: Connect, settings: Partial<TableElement> = {}, former?: Trays) {
  const element: TableElement = {
    seating: "pass",
    showing: "table",
    people: [],
    away: [],
    mayEditMap: true,
    openHands: false,
    countCards: false,
    showNeeds: false,
    reactions: false,
    pace: "instant",
    muteBotOffers: false,
    guide: undefined,
    roomy: true,
    words: wordsIn.en,
    requestUpdate: ignore,
    played: ignore,
    ...settings,
  };
  const controller = new Controller(connect, element, former);
  await settled();

  /** What the parts would be drawn from now. */
  const now = (): Context => {
    const { model } = controller;
    if (!model) throw new Error("The host has not sent the game");
    const { game, trays } = model;
    const { hands, peeks, slips } = sortHands(game, trays, element);
    return {
      ...model,
      ...arrangement(size, trays.mode === "around", game.view),
      view: game.view,
      hands,
      peeks,
      slips,
      words: element.words,
      settings: element,
      shared: isShared(trays.mode, element),
      size,
      ring: ringOf(0, size),
      recent: new RecentLog().read(game, hands, trays.mode, element.words),
      muteOffers: ignore,
      editMap: ignore,
    };
  };
  return {
    now,
    /** Does what a control would, and waits for the host. */
    async press(control: (context: Context) => unknown): Promise<void> {
      control(now());
      await settled();
    },
    /** What anyone can read above a tray. */
    noteOf: (seat: number) => now().trays.of(seat).note?.text(element.words),
  };
}

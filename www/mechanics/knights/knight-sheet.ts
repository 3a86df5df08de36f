/** What a tap on one's own knight offers: all that it can do, and for the rest, why not. */
import { html, nothing, type TemplateResult } from "lit";
import { icon, markerIcon } from "../../art/index.ts";
import { knightIcon } from "../../art/knights/pieces.ts";
import type { Option, PendingAction } from "../../board/option.ts";
import { colorOf } from "../../board/scene.ts";
import type { Cards } from "../../engine/cards.ts";
import type { Action, KnightsView, KnightView, TableView } from "../../engine/index.ts";
import type { Message, Words } from "../../text/words.ts";
import { button } from "../../ui/buttons.ts";
import { costOf } from "../../ui/tags.ts";
import type { Sheet } from "../mechanic.ts";
import type { Tray } from "../tray.ts";
import { knightName } from "./figures.ts";
import { knightAt, pendingPlacement } from "./placing.ts";

type Verb = keyof Words["knights"]["board"]["verbs"];

/** Something that a knight can do. With a `cost` it is done at once, and else its place is chosen next. */
type Order = { type: Action["type"]; verb: Verb; picture: TemplateResult; actions: Action[]; cost?: Cards };

function ordersOf(
  state: KnightsView,
  view: TableView,
  { at, seat, strength, active, acts }: KnightView,
): Order[] {
  if (!acts) return [];
  const color = colorOf(view, seat);
  const bought = (
    type: "activate-knight" | "promote-knight",
    verb: Verb,
    picture: TemplateResult,
    cost: Cards,
  ): Order => ({
    type,
    verb,
    picture,
    cost,
    actions: [{ type, at }],
  });
  const aimed = (type: PendingAction["type"], verb: Verb, picture: TemplateResult): Order => {
    const options = pendingPlacement(state, view, { type, first: at })?.options ?? [];
    return { type, verb, picture, actions: options.flatMap(({ action }) => action ?? []) };
  };
  const [canMove, canDisplace] = [acts.moves.length > 0, acts.displaces.length > 0];
  return [
    !acts.cannotActivate &&
      bought("activate-knight", "activate", knightIcon(strength, true, color), state.costs.activation),
    !acts.cannotPromote &&
      bought("promote-knight", "promote", knightIcon(strength + 1, active, color), state.costs.promotion),
    (canMove || canDisplace) &&
      aimed("move-knight", canDisplace ? (canMove ? "moveOrDisplace" : "displace") : "move", icon("arrow")),
    acts.chasesRobber && aimed("chase-robber", "chaseRobber", markerIcon("robber")),
    acts.chasesPirate && aimed("chase-pirate", "chasePirate", markerIcon("pirate")),
  ].flatMap((order) => order || []);
}

/** What it cannot do, each with its reason. That an active knight cannot be activated goes without saying. */
function obstaclesOf(
  state: KnightsView,
  { acts }: KnightView,
  { refusals, knights }: Words,
): [Verb, string][] {
  if (!acts) return [];
  const plain: Partial<Record<string, string>> = refusals.plain;
  const { nowhere } = knights.board;
  const chase = state.robberLocked ? "robber-locked" : "nothing-to-chase";
  const reasons: Partial<Record<Verb, string | false | null | undefined>> = {
    promote: acts.cannotPromote && plain[acts.cannotPromote],
    ...(acts.cannotAct
      ? { act: plain[acts.cannotAct] }
      : {
          move: acts.moves.length === 0 && nowhere.move,
          displace: acts.displaces.length === 0 && nowhere.displace,
          chase: !acts.chasesRobber && !acts.chasesPirate && plain[chase],
        }),
  };
  return Object.entries(reasons).flatMap(([verb, reason]) => (reason ? [[verb as Verb, reason]] : []));
}

/** The way to a knight's sheet. It gets a speck only if something can be bought for it. */
export function knightOption(
  state: KnightsView,
  view: TableView,
  knight: KnightView,
  affords: (type: Action["type"]) => boolean,
): Option {
  const orders = ordersOf(state, view, knight);
  const label: Message = ({ knights }) => knights.board.verbs.command;
  return {
    type: "move-knight",
    at: knight.at,
    label,
    picture: knightIcon(knight.strength, knight.active, colorOf(view, knight.seat)),
    mark: "piece",
    quiet: !orders.some(({ type, cost }) => cost && affords(type)),
    leadsTo: orders.flatMap(({ actions }) => actions),
  };
}

export function knightSheet(state: KnightsView, at: string, tray: Tray): Sheet | undefined {
  const { view, words, hand } = tray;
  const knight = knightAt(state, at);
  if (!knight) return undefined;
  const { verbs } = words.knights.board;
  const orderButton = ({ type, verb, picture, cost, actions }: Order) => {
    const [action] = actions;
    const look = !hand || !cost ? "" : hand.actions.some((each) => each.type === type) ? "ready" : "beyond";
    const press = () => (cost && action ? tray.act(action) : tray.chooseOnBoard(type, at));
    return button({ action: type, look, disabled: !actions.some(tray.allows), press }, [
      picture,
      html`<span>${verbs[verb]}${cost ? costOf(cost, words) : nothing}</span>`,
    ]);
  };
  const orders = ordersOf(state, view, knight);
  return {
    title: knightName(knight)(words),
    body: [
      orders.length > 0 ? html`<div class="orders">${orders.map(orderButton)}</div>` : nothing,
      html`<dl class="obstacles">${obstaclesOf(state, knight, words).map(
        ([verb, reason]) => html`<div><dt>${verbs[verb]}</dt><dd>${reason}</dd></div>`,
      )}</dl>`,
    ],
  };
}

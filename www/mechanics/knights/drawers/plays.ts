/** Playing a progress card, and the choice that it needs. */
import { html } from "lit";
import { markerIcon } from "../../../art/index.ts";
import { knightIcon } from "../../../art/knights/pieces.ts";
import { goods, resources } from "../../../engine/cards.ts";
import type { Action, Good, ProgressCard, Seat } from "../../../engine/index.ts";
import { commodities, progressCards } from "../../../engine/knights.ts";
import { playerAt } from "../../../engine/players.ts";
import { button, type Content } from "../../../ui/buttons.ts";
import { factRow, handSize, nameTag } from "../../../ui/tags.ts";
import type { Sheet } from "../../mechanic.ts";
import type { OwnView, Tray } from "../../tray.ts";
import { diceChoice } from "./alchemist.ts";
import { backButton, backsOf, goodButtons } from "./parts.ts";
import type { Knights } from "./wording.ts";

export function play(tray: Tray, { actions }: OwnView, card: ProgressCard): void {
  const ways = actions.filter(({ type }) => type === `play-${card}`);
  const [way] = ways;
  if (!way) return;
  const { type } = way;
  const offer = () => tray.openDrawer("cards", { type: "offer-resource" });
  if ("at" in way || "to" in way) tray.chooseOnBoard(type);
  else if ("track" in way) tray.openDrawer("citiesAndKnights", { type });
  else if ("red" in way || "from" in way || "resource" in way) tray.openDrawer("cards", { type, ways });
  else tray.act(way, card === "commercial-harbor" ? offer : tray.closeDrawer);
}

type Naming = "play-merchant-fleet" | "play-resource-monopoly" | "play-trade-monopoly";

function kindChoice(tray: Tray, type: Naming, kinds: readonly Good[]): Content {
  const { draft, hand } = tray;
  const isLegal = (good: Good) => draft.ways?.some((way) => "resource" in way && way.resource === good);
  // What the others lack follows from one's own hand, so a monopoly's kinds are narrowed only beside it.
  const isOffered = (good: Good) => isLegal(good) || (!hand && type !== "play-merchant-fleet");
  const all = kinds.map((good) => ({
    good,
    disabled: !isOffered(good),
    press: () => tray.act({ type, resource: good }, tray.closeDrawer),
  }));
  return goodButtons(tray, type, all);
}

/** Who can be named follows from public facts. */
function rivalChoice(tray: Tray, stakes: (seat: Seat) => Content): Content {
  const rival = (way: Action, seat: Seat) =>
    button({ action: way.type, value: seat, press: () => tray.act(way, tray.closeDrawer) }, [
      nameTag(tray.view, seat),
      html`<span class="stakes">${stakes(seat)}</span>`,
    ]);
  return html`<div class="rivals">${tray.draft.ways?.flatMap((way) =>
    "from" in way && typeof way.from === "number" ? rival(way, way.from) : [],
  )}</div>`;
}

function choiceOf(state: Knights, tray: Tray, card: ProgressCard): [question: string, Content] | undefined {
  const { view, words } = tray;
  const { setDice, whichKind, whom } = words.knights.cards;
  const wealth = (seat: Seat) =>
    factRow([
      { picture: markerIcon("point"), label: words.table.points, count: playerAt(view, seat).points },
      handSize(view, seat, words),
    ]);
  const knights = (owner: Seat) =>
    state.knights
      .filter(({ seat }) => seat === owner)
      .map(({ strength, active }) => knightIcon(strength, active, playerAt(view, owner).color));
  switch (card) {
    case "alchemist":
      return [setDice, diceChoice(state, tray)];
    case "merchant-fleet":
      return [whichKind, kindChoice(tray, `play-${card}`, goods)];
    case "resource-monopoly":
      return [whichKind, kindChoice(tray, `play-${card}`, resources)];
    case "trade-monopoly":
      return [whichKind, kindChoice(tray, `play-${card}`, commodities)];
    case "master-merchant":
      return [whom, rivalChoice(tray, wealth)];
    case "deserter":
      return [whom, rivalChoice(tray, knights)];
    case "spy":
      return [whom, rivalChoice(tray, (seat) => backsOf(state, seat))];
    default:
      return undefined;
  }
}

export function choiceSheet(state: Knights, tray: Tray): Sheet | undefined {
  const { words, draft } = tray;
  const card = progressCards.find((each) => draft.type === `play-${each}`);
  const choice = card && choiceOf(state, tray, card);
  if (!card || !choice) return undefined;
  const [question, body] = choice;
  return {
    title: words.table.taskFor(words.knights.terms.card[card], question),
    tools: backButton(tray),
    body,
  };
}

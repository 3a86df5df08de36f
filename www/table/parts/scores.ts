import { html, nothing, type TemplateResult } from "lit";
import {
  developmentCard,
  emblem,
  icon,
  markerIcon,
  pieceIcon,
  resourceCard,
  resourceIcon,
  wonderPicture,
} from "../../art/index.ts";
import type { PlayerView, Score, Seat } from "../../engine.ts";
import { kindsIn } from "../counts.ts";
import type { Scene } from "../scene.ts";
import { playerAt } from "../seating.ts";
import { routeAward } from "../text/words.ts";
import { nameOf } from "./bits.ts";

export type Fact = { picture: TemplateResult; label: string; count: number; award?: string | false };

/** A player as the whole screen may know them: a peek must not put secret points on a public plaque. */
export const publicPlayer = ({ session, view }: Scene, seat: Seat): PlayerView =>
  (session.shared ? null : session.secrets(seat)) ?? playerAt(view, seat);

/** Where a player's points come from. */
export function scoreParts(scene: Scene, seat: Seat): Fact[] {
  const { view, words } = scene;
  const { score, color } = publicPlayer(scene, seat);
  const parts: [keyof Score, TemplateResult, string][] = [
    ["settlements", pieceIcon("settlement", color), words.scoreParts.settlements],
    ["cities", pieceIcon("city", color), words.scoreParts.cities],
    ["longestRoute", markerIcon("longest-route"), routeAward(view, words)],
    ["largestArmy", markerIcon("largest-army"), words.terms.award["largest-army"]],
    ["chips", markerIcon("chip"), words.scoreParts.chips],
    ["cloth", markerIcon("cloth"), words.scoreParts.cloth],
    ["cards", markerIcon("point"), words.scoreParts.cards],
  ];
  return parts
    .map(([part, picture, label]) => ({ picture, label, count: score[part] }))
    .filter(({ count }) => count > 0);
}

/** What a player has on the table, in this scenario's terms. */
export function holdings(scene: Scene, seat: Seat): Fact[] {
  const { view, words } = scene;
  const player = publicPlayer(scene, seat);
  const built = (kind: "settlement" | "city") =>
    view.pieces.filter((piece) => piece.seat === seat && piece.kind === kind).length;
  const wonder = view.mechanics.wonders?.list.find(({ owner }) => owner === seat);
  const fortress = view.mechanics.fortresses?.find((own) => own.seat === seat);
  const facts: Fact[] = [
    {
      picture: pieceIcon("settlement", player.color),
      label: words.scoreParts.settlements,
      count: built("settlement"),
    },
    { picture: pieceIcon("city", player.color), label: words.scoreParts.cities, count: built("city") },
    { picture: markerIcon("chip"), label: words.scoreParts.chips, count: player.chips },
    { picture: markerIcon("cloth"), label: words.scoreParts.cloth, count: player.cloth },
    { picture: markerIcon("point"), label: words.scoreParts.cards, count: player.score.cards },
    {
      picture: markerIcon("longest-route"),
      label: words.routeLength,
      count: view.scenario.longestRoute ? player.routeLength : 0,
      award: view.longestRoute === seat && routeAward(view, words),
    },
    {
      picture: markerIcon("knight"),
      label: words.knights,
      count: view.scenario.largestArmy ? player.knights : 0,
      award: view.largestArmy === seat && words.terms.award["largest-army"],
    },
    { picture: pieceIcon("warship", player.color), label: words.warships, count: player.warships },
    { picture: markerIcon("fortress"), label: words.fortressChips, count: fortress?.chips ?? 0 },
  ];
  const raised = wonder && {
    picture: wonderPicture(wonder.id),
    label: words.terms.wonder[wonder.id],
    count: wonder.level,
  };
  return [...(raised ? [raised] : []), ...facts.filter(({ count }) => count > 0)];
}

export function cardCounts({ view, words }: Scene, seat: Seat): Fact[] {
  const { handSize, cardCount } = playerAt(view, seat);
  return [
    { picture: resourceCard(null), label: words.resourceCards, count: handSize },
    { picture: developmentCard(null), label: words.developmentCards, count: cardCount },
  ];
}

export const factRow = (facts: Fact[], look = "") =>
  html`<span class="facts ${look}">${facts.map(
    ({ picture, label, count, award }) =>
      html`<span class="fact ${award ? "award" : ""}" role="img" title=${award || label}
        aria-label="${label} ${count} ${award || ""}">${picture}${count}</span>`,
  )}</span>`;

export function openHand({ session, words }: Scene, seat: Seat) {
  const hand = session.settings.openHands ? session.secrets(seat)?.hand : undefined;
  if (!hand) return nothing;
  const facts = kindsIn(hand).map((kind) => ({
    picture: resourceIcon(kind),
    label: words.terms.resource[kind],
    count: hand[kind],
  }));
  return factRow(facts, "open-hand");
}

export function toggleSheet({ session }: Scene, seat: Seat): void {
  const tray = session.trayFor(seat);
  const { drawer } = session.tray(tray);
  const isOpen = drawer?.kind === "player" && drawer.seat === seat;
  session.change(tray, { drawer: isOpen ? null : { kind: "player", seat } });
}

export function medal(scene: Scene, seat: Seat) {
  const { name, color, points } = publicPlayer(scene, seat);
  return html`<span class="medal" role="img" aria-label=${scene.words.pointsOf(name, points, scene.view.target)}
    data-home=${seat}>${emblem(color)}<b>${points}</b></span>`;
}

export function botMark({ view, words }: Scene, seat: Seat) {
  const { bot } = playerAt(view, seat);
  return bot
    ? html`<span class="bot" role="img" aria-label=${words.levels[bot]}>${icon("bot")}</span>`
    : nothing;
}

export function plaque(scene: Scene, seat: Seat) {
  const { view } = scene;
  const active = view.active === seat && view.phase !== "over";
  return html`<button type="button" class="plaque" data-action="player" value=${seat} data-color=${playerAt(view, seat).color}
    aria-current=${active} @click=${() => toggleSheet(scene, seat)}>
    ${medal(scene, seat)}
    <span class="who">${nameOf(scene, seat)}${botMark(scene, seat)}</span>
    ${factRow(
      cardCounts(scene, seat).filter(({ count }, index) => index === 0 || count > 0),
      "held",
    )}${factRow(holdings(scene, seat), "holdings")}${openHand(scene, seat)}
  </button>`;
}

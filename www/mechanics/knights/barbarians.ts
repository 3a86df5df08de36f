/** How near the barbarians are, and how their attack would go. */
import { html, nothing } from "lit";
import { emblem, icon, pieceIcon, vars } from "../../art/index.ts";
import { barbarianIcon, burningCityIcon, defenderIcon, guardIcon } from "../../art/knights/pieces.ts";
import { colorOf } from "../../board/scene.ts";
import type { BarbariansView, KnightsView, Seat } from "../../engine/index.ts";
import { nameTag } from "../../ui/tags.ts";
import type { Narration } from "../event-display.ts";
import type { Mechanic } from "../mechanic.ts";

/** From so few steps away, an attack that would succeed is a warning. */
const NEAR = 2;
/** The strip has room for so many names. More are counted, beside their emblems. */
const MOST_NAMES = 2;

/** Whom an attack would touch, and a sentence on how: as a `forecast`, or as its `outcome`. */
export function fateOf(
  { repelled, losers, defenders }: BarbariansView,
  { words, name }: Narration,
  tense: "forecast" | "outcome",
  mostNames = Number.POSITIVE_INFINITY,
): { seats: Seat[]; text: string } {
  const text = words.knights.board[tense];
  const seats = repelled ? defenders : losers;
  const names =
    seats.length > mostNames ? words.knights.board.several(seats.length) : words.terms.list(seats.map(name));
  if (seats.length === 0) return { seats, text: repelled ? text.held : text.spared };
  if (!repelled) return { seats, text: text.lose(names, seats.length) };
  return { seats, text: seats.length === 1 ? text.point(names) : text.cards(names) };
}

const course = (position: number, steps: number) =>
  html`<span class="course" ${vars({ "--position": Math.min(position, steps - 1), "--steps": steps })}>
    ${Array.from({ length: steps }, (_, step) => html`<i class=${step <= position ? "past" : ""}></i>`)}
    <b>${steps - position}</b><span class="longship">${barbarianIcon()}</span>
  </span>`;

/** While cities are being given up, a forecast of the next attack would be taken for this one. */
function ashore(steps: number, { view, words, name }: Narration) {
  const { waitingFor: seats } = view;
  const label = words.knights.board.outcome.lose(words.terms.list(seats.map(name)), seats.length);
  return {
    label,
    content: html`<span class="barbarians threat near">
      ${course(steps, steps)}<span class="fate ashore">${seats.map((seat) => burningCityIcon(colorOf(view, seat)))}<small>${label}</small></span>
    </span>`,
  };
}

function strip({ barbarians }: KnightsView, narration: Narration) {
  if (narration.view.phase === "lose-city") return ashore(barbarians.steps, narration);
  const { position, steps, strength, defence, repelled } = barbarians;
  const [{ view, words }, fate] = [narration, fateOf(barbarians, narration, "forecast")];
  const text = words.knights.board;
  const away = words.knights.log.advanced(steps - position);
  const isThreat = !repelled && fate.seats.length > 0;
  return {
    label: [away, text.odds(strength, defence), fate.text].join(" "),
    content: html`<span class="barbarians ${isThreat ? "threat" : ""} ${steps - position <= NEAR ? "near" : ""}">
      ${course(position, steps)}
      <span class="forces">${barbarianIcon()}<b>${strength}</b>${repelled ? (strength < defence ? "<" : "=") : ">"}<b>${defence}</b>${guardIcon()}</span>
      <span class="fate">
        ${fate.seats.length === 0 ? icon("check") : repelled ? defenderIcon() : burningCityIcon("white")}
        <span class="seats">${fate.seats.map((seat) => emblem(colorOf(view, seat)))}</span><small>${fateOf(barbarians, narration, "forecast", MOST_NAMES).text}</small>
      </span>
    </span>`,
  };
}

function sheet(state: KnightsView, narration: Narration) {
  const { barbarians, players, knights, robberLocked } = state;
  const [{ view, words }, fate] = [narration, fateOf(barbarians, narration, "forecast")];
  const text = words.knights.board;
  const row = ({ defence }: { defence: number }, seat: Seat) => {
    const color = colorOf(view, seat);
    const cities = view.pieces.filter((piece) => piece.seat === seat && piece.kind === "city").length;
    const idle = knights.reduce(
      (sum, each) => sum + (each.seat === seat && !each.active ? each.strength : 0),
      0,
    );
    const look = fate.seats.includes(seat) ? (barbarians.repelled ? "rewarded" : "exposed") : "";
    return html`<li class=${look}>${nameTag(view, seat)}<span class="shares" role="img" aria-label=${text.share(cities, defence, idle)}
      >${pieceIcon("city", color)}${cities}${guardIcon(color)}<b>${defence}</b><small>${idle > 0 ? `+${idle}` : nothing}</small></span></li>`;
  };
  return {
    title: text.approach(barbarians.steps - barbarians.position),
    body: html`<p><b>${text.odds(barbarians.strength, barbarians.defence)} ${fate.text}</b></p>
      <ul class="defences">${players.map(row)}</ul>
      <p class="muted">${text.rule} ${robberLocked ? words.refusals.plain["robber-locked"] : nothing}</p>`,
  };
}

export const track = { strip, sheet } satisfies Mechanic<"citiesAndKnights">["track"];

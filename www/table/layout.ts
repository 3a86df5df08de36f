import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { vars } from "../art/index.ts";
import type { Seat } from "../engine/index.ts";
import { playerAt, seatsOf } from "../engine/players.ts";
import type { Context } from "./context.ts";
import { diceToEnter } from "./dice.ts";
import { insetOf } from "./edges.ts";
import { faceButton } from "./face.ts";
import { isFolded } from "./fold.ts";
import { decksOf } from "./held-cards.ts";
import { bankStacks } from "./parts/bank.ts";
import { boardNotes, headlineBanner, tracks } from "./parts/board-notes.ts";
import { clockNotes } from "./parts/clock.ts";
import { edgeTray } from "./parts/edge-tray.ts";
import { ending } from "./parts/ending.ts";
import { lastRoll } from "./parts/last-roll.ts";
import { logButton, recentLog, wholeLog } from "./parts/log.ts";
import { needsDepth, needsStrip, stripDepth } from "./parts/needs.ts";
import { onlooker } from "./parts/onlooker.ts";
import { race } from "./parts/race.ts";
import { plaque, railSeats } from "./parts/scores.ts";
import { onlyTray } from "./parts/tray.ts";
import { taskOf, waitingText } from "./prompt.ts";
import { isHand } from "./shape.ts";

/** What every part is drawn from. With the data of its own, it says when a part must be drawn again. */
const shared = ({ view, words, settings, size, trays }: Context) => [
  view,
  words,
  settings,
  size,
  trays,
  trays.mode,
];

function trayData(context: Context, seat: Seat) {
  const { game, hands, peeks, slips, trays } = context;
  const own = [
    seat,
    trays.of(seat),
    hands[seat],
    peeks[seat],
    slips[seat],
    trays.front === seat,
    trays.holder === seat,
  ];
  const choosing = context.view.active === seat ? [trays.buildMode, trays.ship] : [null, null];
  return [
    ...shared(context),
    ...own,
    ...choosing,
    game.bots,
    game.clocks[seat],
    trays.dice,
    trays.overlay === "board",
    trays.seated,
    context.face,
  ];
}

function plaques(context: Context, seats: Seat[]) {
  // One player's secret points can change who is shown to lead.
  const secretPoints = Object.values(context.hands)
    .map((hand) => hand?.player.points)
    .join();
  return html`<div class="plaques" role="group" aria-label=${context.words.table.players}>${seats.map(
    (seat) =>
      guard(
        [
          ...shared(context),
          seat,
          context.game.clocks[seat],
          context.trays.holder === seat,
          context.shared || secretPoints,
        ],
        () => plaque(context, seat),
      ),
  )}</div>`;
}

function everyEdge(context: Context) {
  const { view, words, trays, ring } = context;
  const task = taskOf(context, trays.holder);
  const rail = railSeats(context);
  const status = () =>
    html`<p class="visually-hidden" role="status">${task ? words.table.taskFor(playerAt(view, trays.holder).name, task) : waitingText(context)}</p>`;
  const trayAt = (seat: Seat) => {
    const place = ring.positions[trays.seated.indexOf(seat)];
    return place && trays.plays(seat)
      ? guard(trayData(context, seat), () => edgeTray(context, seat, place))
      : nothing;
  };
  return html`
    ${seatsOf(view).map(trayAt)}${rail.length > 0 ? plaques(context, rail) : guard([...Object.values(view.bank), ...decksOf(view, words).map(({ left }) => left), words], () => bankStacks(context))}
    ${context.face === "board" ? guard(trayData(context, trays.holder), () => onlooker(context)) : status()}`;
}

function oneTray(context: Context) {
  const { view, words, trays } = context;
  const title = view.scenario.id ? words.scenarios.names[view.scenario.id] : view.scenario.name;
  return html`
    ${context.shape === "wide" ? html`<h2 class="title" dir="auto">${title}</h2>` : nothing}
    ${guard(trayData(context, trays.holder), () => (trays.mode === "watch" ? onlooker(context) : onlyTray(context, trays.holder)))}
    ${isHand(context.face) ? guard([...shared(context), context.hands[trays.holder], context.game.clocks], () => race(context)) : plaques(context, seatsOf(view))}`;
}

function measures(context: Context) {
  const { width, height } = context.size;
  const { top, right, bottom, left } = insetOf(context.ring, stripDepth(context));
  return vars({
    "--width": `${width}px`,
    "--height": `${height}px`,
    "--insets": [top, right, bottom, left].map((taken) => `${taken}px`).join(" "),
    "--needs-depth": `${needsDepth(context)}px`,
  });
}

/** The only tray has its needs among its costs, or else under the board. */
function needsUnderBoard(context: Context) {
  const { view, shape, face, hands, trays } = context;
  const { holder, mode } = trays;
  const hasPlace = shape !== "around" && face !== "cards" && mode !== "watch";
  if (!hasPlace || view.turn === 0 || needsDepth(context) === 0) return nothing;
  return guard([...shared(context), holder, hands[holder]], () => needsStrip(context, holder));
}

export function layout(context: Context, board: TemplateResult) {
  const { view, words, trays, settings, shape, classes } = context;
  const hasRail = railSeats(context).length > 0;
  // A headline lies on the log, which tells the same, unless that is too far from the room. Each edge has its own.
  const isPublic = context.face === "board";
  const track = guard(shared(context), () => tracks(context));
  return html`
    <div class="table ${classes} ${isFolded(context) ? "is-folded" : ""} ${hasRail ? "has-rail" : ""} ${diceToEnter(view, words).length > 2 ? "has-three-dice" : ""} ${view.ending && !trays.overlay ? "has-ended" : ""}" lang=${words.language} data-step=${view.step} data-phase=${view.phase}
      data-quick data-mode=${trays.mode} data-pace=${settings.pace} ${measures(context)}>
      <div class="board" ?inert=${context.face === "cards"}>
        <slot name="guide"></slot>
        ${context.face === "cards" ? nothing : track}${guard(shared(context), () => boardNotes(context, "band"))}
        <div class="sea">${board}${guard(shared(context), () => boardNotes(context, "corner"))}${isPublic ? headlineBanner(context) : lastRoll(context)}</div>
        ${needsUnderBoard(context)}
      </div>
      ${context.face === "cards" ? track : nothing}
      ${shape === "around" ? everyEdge(context) : oneTray(context)}
      ${guard([context.recent, shape, settings], () => recentLog(context))}${shape === "around" ? nothing : headlineBanner(context)}
      <div class="tools">${faceButton(context)}${guard([words, trays], () => logButton(context))}<slot name="menu"></slot></div>
      <div class="stage" aria-hidden="true"></div>
      ${clockNotes(context)}${wholeLog(context)}${ending(context)}
    </div>`;
}

/** The drawer of the three tracks: what each has brought, and what its next level costs and gives. */
import { html, nothing } from "lit";
import { redDie } from "../../../art/dice.ts";
import { die, emblem, icon, resourceIcon } from "../../../art/index.ts";
import { metropolisIcon } from "../../../art/knights/pieces.ts";
import { progressCard, trackIcon } from "../../../art/knights/progress.ts";
import { kindsIn, plus, total } from "../../../engine/cards.ts";
import type { ImprovementView, Seat, Track } from "../../../engine/index.ts";
import { tracks } from "../../../engine/knights.ts";
import { playerAt, seatsOf } from "../../../engine/players.ts";
import { button, type Content } from "../../../ui/buttons.ts";
import type { Sheet } from "../../mechanic.ts";
import type { Tray } from "../../tray.ts";
import { backButton, isPlaying } from "./parts.ts";
import type { Knights } from "./wording.ts";

const FACES = [1, 2, 3, 4, 5, 6];

function holderOf({ players }: Knights, track: Track): Seat | undefined {
  const seat = players.findIndex(({ metropolises }) => metropolises.some((each) => each.track === track));
  return seat < 0 ? undefined : seat;
}

/** What the next level gives, or why there is none to buy. */
function outlook({ view, words, seat }: Tray, own: ImprovementView, holder: Seat | undefined): string {
  const { improvements: text, terms } = words.knights;
  const { track, cannotImprove } = own;
  const ability = terms.ability[track];
  const reasons: Partial<Record<string, string>> = words.refusals.plain;
  if (own.nextGivesAbility && !cannotImprove) return text.nextAbility(ability, text.abilities[track]);
  const next = () => {
    if (cannotImprove) return reasons[cannotImprove];
    if (holder === seat) return text.nextKeeps;
    if (!own.nextGivesMetropolis) return text.nextDraws(own.nextDraws.length);
    return holder === undefined ? text.nextWins : text.nextTakes(playerAt(view, holder).name);
  };
  if (own.ability) return `${text.hasAbility(ability)} ${next()}`;
  return `${next()} ${text.abilityAhead(ability)}`;
}

/** It is lit only beside the hand that can pay, and otherwise looks the same for every hand. */
function buyButton(tray: Tray, { track, level, price, cannotImprove }: ImprovementView): Content {
  const { words, hand } = tray;
  const [kind] = kindsIn(price ?? {});
  if (!price || !kind) return nothing;
  const { improvements: text, terms } = words.knights;
  const type = isPlaying(tray) ? "play-crane" : "improve";
  const due = type === "improve" ? price : plus(price, kind, -1);
  const isLegal = hand?.actions.some((action) => action.type === type && action.track === track);
  const cost = total(due) > 0 ? words.terms.cards(due) : text.free;
  return button(
    {
      action: type,
      value: track,
      look: `buy ${isLegal ? "primary" : ""}`,
      label: text.buy(terms.track[track], level + 1, cost),
      disabled: cannotImprove !== null,
      press: () => tray.act({ type, track }),
    },
    [
      html`<small>${text.level(level + 1)}</small>`,
      total(due) > 0 ? html`<span class="count"><b>${total(due)}</b>${resourceIcon(kind)}</span>` : text.free,
    ],
  );
}

function trackRow(state: Knights, tray: Tray, own: ImprovementView): Content {
  const { view, words, draft } = tray;
  const { improvements: text, terms } = words.knights;
  const { track, level, draws, nextDraws } = own;
  const holder = holderOf(state, track);
  const ahead = outlook(tray, own, holder);
  const label = [
    text.standing(terms.track[track], level),
    draws.length > 0 && text.drawsOn(draws.length),
    holder !== undefined && text.holds(playerAt(view, holder).name),
    ahead,
  ];
  const dice = FACES.map(
    (face) =>
      html`<i class=${draws.includes(face) ? "draws" : nextDraws.includes(face) ? "soon" : ""}>${die(face, redDie)}</i>`,
  );
  const press = () => tray.setDraft({ ...draft, page: track });
  return html`<div class="improvement" data-track=${track}>
    ${button(
      { action: "levels", value: track, look: "quiet", label: label.filter(Boolean).join(" "), press },
      [
        html`<span class="counted">${trackIcon(track)}<span class="badge">${level}</span></span>`,
        html`<span class="about">
        <span><b>${terms.track[track]}</b>${icon("info")}${holder === undefined ? nothing : metropolisIcon(track, playerAt(view, holder).color)}<span class="reds">${dice}</span></span>
        <small>${ahead}</small>
      </span>`,
      ],
    )}${buyButton(tray, own)}
  </div>`;
}

/** What each level gives, and who stands on it. */
function ladder(state: Knights, { view, words }: Tray, track: Track): Content {
  const { improvements: text, terms } = words.knights;
  const { draws, more, wins, keeps } = text.ladder;
  const ability = words.table.taskFor(terms.ability[track], text.abilities[track]);
  const holder = holderOf(state, track);
  const levelOf = (seat: Seat) =>
    state.players[seat]?.improvements.find((each) => each.track === track)?.level;
  const token = (seat: Seat) => {
    const { name, color } = playerAt(view, seat);
    const label = seat === holder ? text.holds(name) : name;
    return html`<span role="img" aria-label=${label} title=${label}>${seat === holder ? metropolisIcon(track, color) : emblem(color)}</span>`;
  };
  return html`<ol class="ladder">${[draws, more, ability, wins, keeps].map(
    (gift, index) =>
      html`<li><span class="badge">${index + 1}</span><small>${gift}</small>${seatsOf(view)
        .filter((seat) => levelOf(seat) === index + 1)
        .map(token)}</li>`,
  )}</ol>`;
}

/** Round a tablet it shows only once Crane has been laid face up, to put it back. */
function craneSwitch(tray: Tray): Content {
  const { words, hand } = tray;
  const [type, pressed] = ["play-crane" as const, isPlaying(tray)];
  if (!pressed && !hand?.actions.some((action) => action.type === type)) return nothing;
  const { improvements, terms } = words.knights;
  const press = () => tray.setDraft(pressed ? {} : { type });
  return button({ action: "crane", look: "crane", label: improvements.useCrane, pressed, press }, [
    progressCard("crane"),
    terms.card.crane,
  ]);
}

export function improvementsSheet(state: Knights, tray: Tray): Sheet {
  const { improvements: text, terms } = tray.words.knights;
  const { page, ...rest } = tray.draft;
  const track = tracks.find((each) => each === page);
  if (track)
    return { title: terms.track[track], tools: backButton(tray, rest), body: ladder(state, tray, track) };
  return {
    title: terms.improvements,
    tools: craneSwitch(tray),
    body: [
      html`<small class="muted">${text.howToDraw}</small>`,
      state.players[tray.seat]?.improvements.map((own) => trackRow(state, tray, own)) ?? nothing,
    ],
  };
}

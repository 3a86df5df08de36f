import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import { emblem, icon, markerIcon } from "../../art/index.ts";
import { portrait } from "../../art/portraits.ts";
import { limits } from "../../engine/limits.ts";
import { colors, levels } from "../../engine/players.ts";
import type { CrewMember } from "../../storage/settings.ts";
import { oneOf } from "../../storage/web-storage.ts";
import { givenName } from "../../text/given-names.ts";
import { button, textButton } from "../../ui/buttons.ts";
import { segments } from "../../ui/controls.ts";
import type { Needs } from "../services/index.ts";
import styles from "./crew.css?inline";
import { type Reach, seatGoal } from "./goals.ts";
import { quickPicks, whoButton } from "./people.ts";
import { withCrew } from "./presets.ts";
import { crewOfPeople, freeCaptain, isPerson, nameOf, namesakes, seated, withMember } from "./seats.ts";

/** The table as the chosen map lays it. */
export type Seats = {
  count: number;
  /** The numbers of players that the map serves, in rising order. */
  served: number[];
  goal: number;
  reach: Reach;
  pickCaptain(seat: number): void;
  pickPerson(seat: number): void;
};

const kinds = ["human", "child", ...levels] as const;

const entered = (event: Event) => (event.target as HTMLInputElement | HTMLSelectElement).value;

/** Gives a seat the next colour. Whoever had that one takes the seat's old colour. */
function recolored(crew: CrewMember[], { color: old }: CrewMember): CrewMember[] {
  const next = colors[(colors.indexOf(old) + 1) % colors.length] ?? old;
  const swapped = { [old]: next, [next]: old };
  return crew.map((member) => ({ ...member, color: swapped[member.color] ?? member.color }));
}

function asKind(kind: string, member: CrewMember, crew: CrewMember[]): Partial<CrewMember> {
  const bot = oneOf(levels, kind) ?? null;
  if (bot && member.bot) return { bot, chosenLevel: undefined };
  const captain = bot ? freeCaptain(crew) : undefined;
  return {
    bot,
    chosenLevel: undefined,
    captain,
    child: kind === "child" || undefined,
    goalOffset: undefined,
  };
}

function captainButton(
  { words }: Needs<"preferences" | "logbook" | "page">,
  seats: Seats,
  member: CrewMember,
  seat: number,
) {
  const label = words.captains.change(nameOf(member, words));
  return button(
    { action: "captain", label, look: "quiet round", press: () => seats.pickCaptain(seat) },
    member.captain ? portrait(member.captain) : icon("bot"),
  );
}

function row(
  services: Needs<"preferences" | "logbook" | "page">,
  seats: Seats,
  crew: CrewMember[],
  member: CrewMember,
  seat: number,
) {
  const { preferences, text, words } = services;
  const isShared = namesakes(crew, words).includes(seat);
  const name = nameOf(member, words);
  const recolor = text.changeColor(name, words.terms.color[member.color]);
  const goal = seatGoal(member, seats.goal, seats.reach);
  const kind = member.bot ?? (member.child ? "child" : "human");
  const crewWith = (change: Partial<CrewMember>) =>
    withMember(preferences.settings, seats.count, seat, change);
  const change = (to: Partial<CrewMember>) => preferences.choose({ crew: crewWith(to) });
  return html`<li data-color=${member.color}>
    <button class="quiet round" data-action="recolor" aria-label=${recolor} title=${recolor}
      @click=${() => preferences.choose({ crew: recolored(crewWith({}), member) })}>${emblem(member.color)}</button>
    <input name="name" aria-label=${text.playerName(seat + 1)} placeholder=${givenName(member, words)} maxlength=${limits.nameCharacters}
      aria-invalid=${isShared} aria-describedby=${isShared ? "shared-name" : nothing} autocomplete="off" spellcheck="false" .value=${live(member.name)}
      @input=${(event: Event) => change({ name: entered(event) })} />
    ${goal === seats.goal ? nothing : html`<span class="own-goal" role="img" aria-label=${words.rules.goal(goal)} title=${words.rules.goal(goal)}>${markerIcon("point")}${goal}</span>`}
    ${member.bot ? captainButton(services, seats, member, seat) : whoButton(services, crew, seat, () => seats.pickPerson(seat))}
    <select name="kind" aria-label=${text.playerKind(seat + 1)}
      @change=${(event: Event) => change(asKind(entered(event), member, crewWith({})))}>
      ${kinds.map((each) => html`<option value=${each} .selected=${live(each === kind)}>${text.kinds[each]}</option>`)}
    </select>
  </li>`;
}

/** How many people there are, and who sits at the table, clockwise. */
export function crewList(services: Needs<"preferences" | "logbook" | "page">, seats: Seats) {
  const { preferences, text, words } = services;
  const crew = seated(preferences.settings, seats.count);
  const seat = (members: CrewMember[]) => preferences.choose(withCrew(preferences.settings, members));
  const more = seats.served.find((count) => count > seats.count);
  const [fewer, last] = [seats.served.findLast((count) => count < crew.length), crew.at(-1)];
  const isLimited = seats.served.length < limits.playerCounts.length;
  return html`${segments({
    name: "people",
    legend: text.howMany,
    values: [1, ...limits.playerCounts],
    chosen: crew.filter(isPerson).length,
    label: String,
    allows: (people) => people <= Math.max(...seats.served),
    choose: (people) => seat(crewOfPeople(preferences.settings, people)),
  })}
  ${isLimited ? html`<p class="crew-note" role="status">${text.seatsOnly(seats.served)}</p>` : nothing}
  <ol class="crew" aria-label=${text.crew}>
    ${crew.map((member, order) => row(services, seats, crew, member, order))}
    ${
      more || fewer
        ? html`<li>
          ${more ? textButton("add-player", "plus", text.addPlayer, () => seat(seated(preferences.settings, more)), "quiet add") : nothing}
          ${fewer && last ? textButton("remove-player", "minus", text.removePlayer(nameOf(last, words)), () => seat(crew.slice(0, fewer)), "quiet") : nothing}
        </li>`
        : nothing
    }
  </ol>
  ${quickPicks(services, crew)}
  ${namesakes(crew, words).length > 0 ? html`<p id="shared-name" class="crew-note" role="alert">${text.sharedName}</p>` : nothing}`;
}

export const crewStyles = unsafeCSS(styles);

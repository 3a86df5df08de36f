import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import { emblem } from "../../art/index.ts";
import { limits } from "../../engine/limits.ts";
import { colors, levels } from "../../engine/players.ts";
import type { CrewMember } from "../../storage/settings.ts";
import { oneOf } from "../../storage/web-storage.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import type { App } from "../app.ts";
import styles from "./crew.css?inline";
import { nameOf, namesakes, seated } from "./seats.ts";

const entered = (event: Event) => (event.target as HTMLInputElement | HTMLSelectElement).value;

/** Gives a seat the next colour. Whoever had that one takes the seat's old colour. */
function recolored(crew: CrewMember[], { color: old }: CrewMember): CrewMember[] {
  const next = colors[(colors.indexOf(old) + 1) % colors.length] ?? old;
  const swapped = { [old]: next, [next]: old };
  return crew.map((member) => ({ ...member, color: swapped[member.color] ?? member.color }));
}

/** How many seats the scenario has now, and whether it could have one more or one fewer. */
export type Seats = { count: number; fixed: boolean };

function row({ preferences, text, words }: App, seats: Seats, member: CrewMember, seat: number) {
  const crewNow = () => seated(preferences.settings.crew, seats.count);
  const crew = crewNow();
  const isShared = namesakes(crew, words).includes(seat);
  const name = nameOf(member, words);
  const color = words.terms.color[member.color];
  const change = (to: Partial<CrewMember>) =>
    preferences.choose({ crew: crewNow().with(seat, { ...member, ...to }) });
  const remove = () => preferences.choose({ crew: crew.toSpliced(seat, 1), first: null });
  return html`<li data-color=${member.color}>
    <button class="quiet round" data-action="recolor" aria-label=${text.changeColor(name, color)}
      title=${text.changeColor(name, color)} @click=${() => preferences.choose({ crew: recolored(crew, member) })}
      >${emblem(member.color)}</button>
    <input name="name" aria-label=${text.playerName(seat + 1)} placeholder=${color} maxlength=${limits.nameCharacters}
      aria-invalid=${isShared} aria-describedby=${isShared ? "shared-name" : nothing} autocomplete="off" spellcheck="false" .value=${live(member.name)}
      @input=${(event: Event) => change({ name: entered(event) })} />
    <select name="kind" aria-label=${text.playerKind(seat + 1)}
      @change=${(event: Event) => change({ bot: oneOf(levels, entered(event)) ?? null })}>
      ${(["human", ...levels] as const).map(
        (kind) =>
          html`<option value=${kind} .selected=${live(kind === (member.bot ?? "human"))}>${text.kinds[kind]}</option>`,
      )}
    </select>
    ${seat === colors.length - 1 && !seats.fixed ? iconButton("remove-player", "close", text.removePlayer(name), remove, "quiet") : nothing}
  </li>`;
}

/** Who sits at the table, clockwise. */
export function crewList(app: App, seats: Seats) {
  const crew = seated(app.preferences.settings.crew, seats.count);
  const color = colors.find((free) => crew.every((member) => member.color !== free));
  const add = (member: CrewMember) => app.preferences.choose({ crew: [...crew, member] });
  return html`<ol class="crew">
    ${crew.map((member, seat) => row(app, seats, member, seat))}
    ${
      color && !seats.fixed
        ? html`<li>${textButton("add-player", "plus", app.text.addPlayer, () => add({ name: "", color, bot: "normal" }), "quiet add")}</li>`
        : nothing
    }
  </ol>
  ${seats.fixed ? html`<p class="crew-note">${app.text.seatsOnly(seats.count)}</p>` : nothing}
  ${namesakes(crew, app.words).length > 0 ? html`<p id="shared-name" class="crew-note" role="alert">${app.text.sharedName}</p>` : nothing}`;
}

export const crewStyles = unsafeCSS(styles);

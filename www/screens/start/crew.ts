import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { emblem } from "../../art/index.ts";
import type { App } from "../../element/app.ts";
import { oneOf } from "../../storage/notes.ts";
import { type CrewMember, colors, levels, nameLimit } from "../../storage/settings.ts";
import { terms } from "../../text/terms.ts";
import { button, iconButton } from "../controls.ts";
import { nameOf } from "./options.ts";

const entered = (event: Event) => (event.target as HTMLInputElement | HTMLSelectElement).value;

/** Gives a seat the next colour. Whoever had that one takes the seat's old colour. */
function recolored(crew: CrewMember[], { color: old }: CrewMember): CrewMember[] {
  const next = colors[(colors.indexOf(old) + 1) % colors.length] ?? old;
  const swapped = { [old]: next, [next]: old };
  return crew.map((member) => ({ ...member, color: swapped[member.color] ?? member.color }));
}

function row({ preferences, text, language }: App, member: CrewMember, seat: number) {
  const { crew } = preferences.settings;
  const name = nameOf(member, language);
  const color = terms[language].color[member.color];
  const change = (to: Partial<CrewMember>) =>
    preferences.choose({ crew: preferences.settings.crew.with(seat, { ...member, ...to }) });
  const remove = () => preferences.choose({ crew: crew.toSpliced(seat, 1), first: null });
  return html`<li data-color=${member.color}>
    <button class="quiet round" data-action="recolor" aria-label=${text.changeColor(name, color)}
      title=${text.changeColor(name, color)} @click=${() => preferences.choose({ crew: recolored(crew, member) })}
      >${emblem(member.color)}</button>
    <input name="name" aria-label=${text.playerName(seat + 1)} placeholder=${color} maxlength=${nameLimit}
      autocomplete="off" spellcheck="false" .value=${live(member.name)}
      @input=${(event: Event) => change({ name: entered(event) })} />
    <select name="kind" aria-label=${text.playerKind(seat + 1)}
      @change=${(event: Event) => change({ bot: oneOf(levels, entered(event)) ?? null })}>
      ${(["human", ...levels] as const).map(
        (kind) =>
          html`<option value=${kind} .selected=${live(kind === (member.bot ?? "human"))}>${text.kinds[kind]}</option>`,
      )}
    </select>
    ${seat === colors.length - 1 ? iconButton("remove-player", "close", text.removePlayer(name), remove, "quiet") : nothing}
  </li>`;
}

/** Who sits at the table, clockwise. */
export function crewList(app: App) {
  const { crew } = app.preferences.settings;
  const color = colors.find((free) => crew.every((member) => member.color !== free));
  const add = (member: CrewMember) => app.preferences.choose({ crew: [...crew, member] });
  return html`<ol class="crew">
    ${crew.map((member, seat) => row(app, member, seat))}
    ${
      color
        ? html`<li>${button("add-player", "plus", app.text.addPlayer, () => add({ name: "", color, bot: "normal" }), "quiet add")}</li>`
        : nothing
    }
  </ol>`;
}

export const crewStyles = css`
  .crew { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
  .crew li { display: flex; align-items: center; gap: 4px; }
  .crew [data-action="recolor"] .art { height: 36px; }
  .crew :is(input, select) { border-color: transparent; background: none; }
  .crew input { flex: 1; width: 0; padding: 0 4px; color: var(--player-ink); font: 700 18px var(--font-display); text-overflow: ellipsis; }
  /* A line to write on, so that the name is seen to be editable. */
  .crew input { background: repeating-linear-gradient(to right, var(--line) 0 2px, transparent 0 5px) 4px 36px / 84% 1.5px no-repeat; }
  .crew input::placeholder { color: inherit; opacity: 1; }
  .crew input:focus::placeholder { color: transparent; }
  .crew :is(input, select):is(:hover, :focus) { border-color: var(--line); background: var(--paper-light); }
  .crew select { padding: 0 2px; font-size: 14px; font-weight: 600; text-align: right; cursor: pointer; }
  .crew [data-action="remove-player"] { margin: 0 -8px 0 -4px; }
  .crew [data-action="remove-player"] .art { height: 18px; }
  .crew .add { flex: 1; justify-content: start; gap: 18px; padding-left: 9px; color: var(--ink-soft); }
`;

import { html, nothing, svg } from "lit";
import { icon, logo, pieceIcon, vars } from "../../art/index.ts";
import { define } from "../../define.ts";
import { type Voyage, voyageNames } from "../../storage/settings.ts";
import { terms } from "../../text/terms.ts";
import { preview } from "../catalog.ts";
import { Gradual } from "../gradual.ts";
import { mapPicture } from "../map.ts";
import { Screen, screenStyles } from "../screen.ts";
import { nextPort, type Port, voyages } from "./routes.ts";
import { voyageStyles } from "./styles.ts";

type Point = [along: number, across: number];

/** Where each port lies, in percent. The chart runs rightwards, or downwards on a tall screen. */
const bearings: Record<Port, Point> = {
  "new-shores": [11, 42],
  "four-islands": [40, 15],
  "through-the-desert": [72, 15],
  "fog-islands": [55, 47],
  "pirate-islands": [88, 48],
  "forgotten-tribe": [43, 81],
  "cloth-for-catan": [73, 81],
  wonders: [15, 81],
};

const branches = voyageNames.filter((voyage) => voyage !== "all");

/** A gently bowed course through the ports. */
function course(voyage: Voyage): string {
  const [start, ...rest] = voyages[voyage].map((port) => bearings[port]);
  let [x, y] = start ?? [0, 0];
  return rest.reduce((path, [toX, toY]) => {
    const bow = [(x + toX) / 2 + (toY - y) / 8, (y + toY) / 2 - (toX - x) / 8];
    [x, y] = [toX, toY];
    return `${path}Q${bow} ${x},${y}`;
  }, `M${x},${y}`);
}

/** The scenarios as ports on a chart, with the courses between them and how far one has come. */
export class VoyagesScreen extends Screen {
  static override styles = [screenStyles, voyageStyles];

  readonly #pictures = new Gradual(this);

  protected override render() {
    const { app } = this;
    const { voyage } = app.preferences.settings;
    return html`<div class="page">
      ${this.titleBar(app.text.voyages, () => app.show({ name: "start" }), html`<p>${app.text.voyagesNote}</p>`)}
      <fieldset class="voyages">
        <legend class="visually-hidden">${app.text.voyages}</legend>
        ${voyageNames.map((each) => this.#voyage(each))}
      </fieldset>
      <div class="panel chart">
        <div class="rose">${logo()}</div>
        <svg class="courses" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <g>
            ${branches.map((each) => (each === voyage ? nothing : svg`<path d=${course(each)} />`))}
            <path class="chosen" d=${course(voyage)} />
          </g>
        </svg>
        <ol>${voyages.all.map((port, order) => this.#port(port, order))}</ol>
      </div>
    </div>`;
  }

  #voyage(voyage: Voyage) {
    const { preferences, text } = this.app;
    const ports: readonly Port[] = voyages[voyage];
    const played = ports.filter((port) => preferences.progress[port]).length;
    return html`<label>
      <input type="radio" name="voyage" value=${voyage} .checked=${voyage === preferences.settings.voyage}
        @change=${() => preferences.choose({ voyage })} />
      <strong>${text.voyageNames[voyage]}</strong>
      <small>${text.legsPlayed(played, ports.length)}</small>
    </label>`;
  }

  #port(port: Port, order: number) {
    const { app } = this;
    const { preferences, text } = app;
    const { voyage, crew, edition } = preferences.settings;
    const mark = preferences.progress[port];
    const next = port === nextPort(voyage, preferences.progress);
    const onCourse = voyages[voyage].some((each) => each === port);
    const [along, across] = bearings[port];
    const choose = () => {
      preferences.choose({ scenario: port, target: null });
      app.show({ name: "start" });
    };
    return html`<li ${vars({ "--along": `${along}%`, "--across": `${across}%` })}>
      <button class="port ${onCourse ? "" : "off-course"}" data-port=${port} data-mark=${mark ?? "unplayed"}
        aria-current=${next ? "step" : "false"} @click=${choose}>
        ${mapPicture(this.#pictures.reached(order) && preview({ scenario: port, players: crew.length, edition }))}
        <span class="name">${order + 1}. ${terms[app.language].scenario[port]}</span>
        ${
          mark
            ? html`<span class="mark">${icon(mark === "won" ? "trophy" : "check")}${text.marks[mark]}</span>`
            : html`<span class="visually-hidden">${text.marks.unplayed}</span>`
        }
        ${next ? html`<span class="ship" title=${text.marks.next}>${pieceIcon("ship", crew[0]?.color ?? "red")}</span>` : nothing}
      </button>
    </li>`;
  }
}

define("hexshore-voyages", VoyagesScreen);

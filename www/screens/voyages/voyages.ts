import { html, nothing, svg } from "lit";
import { compassRose } from "../../art/cards.ts";
import { icon, pieceIcon, vars } from "../../art/index.ts";
import { picture } from "../../art/picture.ts";
import { define } from "../../define.ts";
import { type Voyage, voyageNames } from "../../storage/settings.ts";
import { terms } from "../../text/terms.ts";
import { preview } from "../catalog.ts";
import { Gradual } from "../gradual.ts";
import { mapPicture } from "../map.ts";
import { rhumbs } from "../rhumbs.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { nextPort, type Port, voyages } from "./routes.ts";
import { voyageStyles } from "./styles.ts";

type Point = [along: number, across: number];

/** Where each port lies, in percent. The chart runs rightwards, or downwards on a tall screen. */
const bearings: Record<Port, Point> = {
  "new-shores": [12, 50],
  "four-islands": [28, 21],
  "fog-islands": [50, 18],
  "through-the-desert": [72, 21],
  "forgotten-tribe": [88, 50],
  "cloth-for-catan": [72, 80],
  "pirate-islands": [50, 83],
  wonders: [28, 80],
};

const branches = voyageNames.filter((voyage) => voyage !== "all");

/** A course through the ports. Each leg bends towards the open sea in the middle, a long one more. */
function course(voyage: Voyage): string {
  const [start, ...rest] = voyages[voyage].map((port) => bearings[port]);
  let [x, y] = start ?? [0, 0];
  return rest.reduce((path, [toX, toY]) => {
    const pull = Math.hypot(toX - x, toY - y) > 42 ? 1 : 0.15;
    const bend = [((x + toX) / 2) * (1 - pull) + 56 * pull, ((y + toY) / 2) * (1 - pull) + 60 * pull];
    [x, y] = [toX, toY];
    return `${path}Q${bend} ${x},${y}`;
  }, `M${x},${y}`);
}

/** The scenarios as ports on a chart, with the courses between them and how far one has come. */
export class VoyagesScreen extends Screen {
  static override styles = [screenStyles, voyageStyles];

  readonly #pictures = new Gradual(this);

  protected override render() {
    const { app } = this;
    const { voyage } = app.preferences.settings;
    return html`${backdrop}<div class="page">
      ${this.titleBar(app.text.voyages, () => app.show({ name: "start" }), html`<p>${app.text.voyagesNote}</p>`)}
      <fieldset class="voyages">
        <legend class="visually-hidden">${app.text.voyages}</legend>
        ${voyageNames.map((each) => this.#voyage(each))}
      </fieldset>
      <div class="panel chart">
        ${rhumbs([50, 50])}
        <div class="rose">${picture("rose", () => compassRose("#c9a75f", "#7d5a26"))}</div>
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

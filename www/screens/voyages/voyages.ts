import { html, nothing, svg, unsafeCSS } from "lit";
import { compassRose } from "../../art/cards.ts";
import { icon, pieceIcon, vars } from "../../art/index.ts";
import { picture } from "../../art/picture.ts";
import { rhumbs } from "../../art/rhumbs.ts";
import { type Voyage, voyageNames } from "../../storage/settings.ts";
import { define } from "../../ui/define.ts";
import { OnePerFrame } from "../../ui/one-per-frame.ts";
import { preview } from "../catalog.ts";
import { mapPicture } from "../map.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { bearings, course, nextPort, type Port, voyages } from "./routes.ts";
import styles from "./voyages.css?inline";

const branches = voyageNames.filter((voyage) => voyage !== "all");

/** The scenarios as ports on a chart, with the courses between them and how far one has come. */
export class VoyagesScreen extends Screen {
  static override styles = [screenStyles, unsafeCSS(styles)];

  readonly #pictures = new OnePerFrame(this);

  protected override render() {
    const { app } = this;
    const { voyage } = app.preferences.settings;
    return html`${backdrop}<div class="page">
      ${this.titleBar(app.text.voyages, () => app.show({ name: "start" }), html`<p>${app.text.voyagesNote}</p>`)}
      <fieldset class="voyages">
        <legend class="visually-hidden">${app.text.voyages}</legend>
        ${voyageNames.map((each) => this.#voyage(each))}
      </fieldset>
      <div class="panel sea">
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
        <span class="name">${order + 1}. ${app.words.scenarios.names[port]}</span>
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

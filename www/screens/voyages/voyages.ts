import { html, nothing, unsafeCSS } from "lit";
import { pieceIcon, vars } from "../../art/index.ts";
import type { ScenarioId } from "../../engine/index.ts";
import { medalNames } from "../../records/medals.ts";
import { type Voyage, voyageNames } from "../../storage/settings.ts";
import { define } from "../../ui/define.ts";
import { sheet } from "../../ui/sheet.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { chart } from "./chart.ts";
import { islandPicture } from "./islands.ts";
import landfallStyles from "./landfall.css?inline";
import { landfallSheet } from "./landfall.ts";
import { medalIcon } from "./medal-art.ts";
import { bearings, landfalls, nextPort, type Port, voyages } from "./routes.ts";
import styles from "./voyages.css?inline";

/** Where there is room, each island lies this many percent off its bearing, so that they form no rows. */
const DRIFTS = [2, -6, 1, -6, 3, 5, -2, 7, -1, 5];

/** The scenarios as landfalls on a sea chart, which is inked in as they are played. */
export class VoyagesScreen extends Screen<"go" | "preferences" | "voyages"> {
  static override styles = [screenStyles, unsafeCSS(styles), unsafeCSS(landfallStyles)];
  static override properties = { opened: { state: true } };

  /** The landfall whose story is being read. */
  declare opened: ScenarioId | undefined;
  /** The one that was first played since the chart was last seen. It is inked in before the player's eyes. */
  #fresh: string | undefined;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.services.voyages.read();
    this.#fresh ??= this.services.voyages.takeNewLandfall();
  }

  protected override firstUpdated(): void {
    const port = this.renderRoot.querySelector<HTMLElement>(".port.fresh");
    const [page, item] = [this.renderRoot.querySelector(".page"), port?.parentElement];
    // Not `scrollIntoView`, which would move the host page too.
    if (page && item) page.scrollTop = item.offsetTop - page.clientHeight / 4;
  }

  protected override render() {
    const { services, opened } = this;
    const [{ settings }, { progress }] = [services.preferences, services.voyages];
    const held = landfalls.flatMap((port) => services.voyages.medalsAt(port)).length;
    const total = landfalls.length * medalNames.length;
    const tools = html`<p>${services.words.voyages.note}</p>
      <span class="tally" role="img" aria-label=${services.words.voyages.tally(held, total)}>${medalIcon("won")}${held} / ${total}</span>`;
    return html`${backdrop}<div class="page">
        ${this.titleBar(services.text.voyages, () => services.go.to({ name: "start" }), tools)}
        <fieldset class="voyages">
          <legend class="visually-hidden">${services.text.voyages}</legend>
          ${voyageNames.map((each) => this.#voyage(each))}
        </fieldset>
        <div class="sea">
          ${chart(settings.voyage, progress, this.#fresh)}
          <ul>${landfalls.map((port, order) => this.#port(port, order))}</ul>
        </div>
      </div>
      ${sheet(opened && landfallSheet(services, opened), services.text.close, () => this.#open(undefined))}`;
  }

  #open(port: ScenarioId | undefined): void {
    this.opened = port;
  }

  #voyage(voyage: Voyage) {
    const { preferences, text } = this.services;
    const ports: readonly Port[] = voyages[voyage];
    const played = ports.filter((port) => this.services.voyages.progress[port]).length;
    return html`<label>
      <input type="radio" name="voyage" value=${voyage} .checked=${voyage === preferences.settings.voyage}
        @change=${() => preferences.choose({ voyage })} />
      <strong>${text.voyageNames[voyage]}</strong>
      <small>${text.legsPlayed(played, ports.length)}</small>
    </label>`;
  }

  #port(port: ScenarioId, order: number) {
    const { preferences, text, words } = this.services;
    const [{ settings }, { progress }] = [preferences, this.services.voyages];
    const mark = progress[port] ?? "unplayed";
    const isNext = port === nextPort(settings.voyage, progress);
    // Its place on the chosen voyage, or 0.
    const number = (voyages[settings.voyage] as readonly ScenarioId[]).indexOf(port) + 1;
    const held = this.services.voyages.medalsAt(port);
    const [along, across] = bearings[port];
    const look = `${progress[port] ? "inked" : "pencilled"} ${port === this.#fresh ? "fresh" : ""}`;
    return html`<li ${vars({ "--along": `${along}%`, "--across": `${across}%`, "--drift": DRIFTS[order] ?? 0 })}>
      <button class="port ${look}" data-port=${port} data-mark=${mark} data-medals=${held.join(" ")}
        aria-current=${isNext ? "step" : "false"} aria-haspopup="dialog" @click=${() => this.#open(port)}>
        ${islandPicture(port)}
        <span class="name">${number > 0 ? html`<b>${number}</b> ` : nothing}${words.scenarios.names[port]}</span>
        <span class="medals">${medalNames.map((medal) => medalIcon(medal, held.includes(medal)))}</span>
        <span class="visually-hidden">${text.marks[mark]}. ${words.voyages.tally(held.length, medalNames.length)}</span>
        ${isNext ? html`<span class="ship" title=${text.marks.next}>${pieceIcon("ship", settings.crew[0]?.color ?? "red")}</span>` : nothing}
      </button>
    </li>`;
  }
}

define("hexshore-voyages", VoyagesScreen);

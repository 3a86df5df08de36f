import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Host } from "../../host/host.ts";
import { wholeTable } from "../../protocol/grant.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { Screen, screenStyles } from "../screen.ts";
import styles from "./lesson.css?inline";
import "../../table/table.ts";
import { picturesFor } from "./pictures.ts";
import { guideFor, type Step, steps, stepsDone } from "./script.ts";

/** The table, with a guide who says what to do next. */
export class LessonScreen extends Screen {
  static override properties = { host: { attribute: false } };
  declare host: Host;

  static override styles = [screenStyles, unsafeCSS(styles)];

  protected override firstUpdated(): void {
    this.host.subscribe(() => this.requestUpdate());
  }

  protected override updated(): void {
    const { app, host } = this;
    // A last update can come after the lesson is left and its game is freed.
    if (app.screen.name !== "lesson") return;
    host.configure({ pace: app.preferences.settings.pace });
    app.tab.place = { name: "lesson", save: host.save() };
  }

  /** It is drawn twice, and the styles show one: in the table, or on a phone above it, where no drawer can reach. */
  #guide(step: Step, inTable: boolean) {
    const text = this.app.words.lesson;
    const [heading, words] = text.steps[step.name];
    const number = steps.indexOf(step) + 1;
    return html`<div slot=${inTable ? "guide" : nothing} class="panel guide" role="status" data-step=${step.name}>
      ${picturesFor(step, this.host.view)}
      <h2>${heading}</h2>
      <span class="count" role="img" aria-label=${text.progress(number, steps.length)}>${number}/${steps.length}</span>
      <p>${words}</p>
    </div>`;
  }

  protected override render() {
    const { app, host } = this;
    const text = app.words.lesson;
    const step = steps[stepsDone(host.log)];
    const [heading, words] = text.done;
    const leave = () => app.show({ name: "start" });
    return html`${step ? this.#guide(step, false) : nothing}<hexshore-table .connect=${guard([host], () => () => host.connect(wholeTable(host.view)))} .words=${app.words} .pace=${app.preferences.settings.pace}
      .guide=${guard([step], () => guideFor(step))}>
      <div slot="menu">${iconButton("leave", "close", text.leave, leave)}</div>
      ${step ? this.#guide(step, true) : nothing}
      ${
        step
          ? nothing
          : html`<div slot="ending" class="stack ready">
              <div><h3>${heading}</h3><p>${words}</p></div>
              ${textButton("finish", "anchor", text.finish, leave, "primary")}
            </div>`
      }
    </hexshore-table>`;
  }
}

define("hexshore-lesson", LessonScreen);

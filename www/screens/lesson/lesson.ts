import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Host } from "../../host/host.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { Screen, screenStyles } from "../screen.ts";
import styles from "./lesson.css?inline";
import "../../table/table.ts";
import { guideFor, steps, stepsDone } from "./script.ts";

/** The table, with a guide who says what to do next. */
export class LessonScreen extends Screen {
  static override properties = { host: { attribute: false } };
  declare host: Host;

  static override styles = [screenStyles, unsafeCSS(styles)];

  protected override firstUpdated(): void {
    this.host.subscribe(() => this.requestUpdate());
  }

  protected override updated(): void {
    this.host.configure({ pace: this.app.preferences.settings.pace });
  }

  protected override render() {
    const { app, host } = this;
    const text = app.words.lesson;
    const done = stepsDone(host.log);
    const step = steps[done];
    const [heading, words] = step ? text.steps[step.name] : text.done;
    const leave = () => app.show({ name: "start" });
    return html`<hexshore-table .connect=${host.connect} .words=${app.words} .pace=${app.preferences.settings.pace}
      .guide=${guard([step], () => guideFor(step))}>
      <div slot="menu">${iconButton("leave", "close", text.leave, leave)}</div>
      ${
        step
          ? html`<div slot="guide" class="panel guide" role="status" data-step=${step.name}>
              <span class="count" role="img" aria-label=${text.progress(done + 1, steps.length)}>${done + 1}/${steps.length}</span>
              <div><h2>${heading}</h2><p>${words}</p></div>
            </div>`
          : nothing
      }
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

import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { define } from "../define.ts";
import type { Game } from "../engine.ts";
import { button, iconButton } from "../screens/controls.ts";
import { Screen, screenStyles } from "../screens/screen.ts";
import "../table/table.ts";
import { guideFor, steps, stepsDone } from "./script.ts";
import { lessonText } from "./text/index.ts";

/** The table, with a guide who says what to do next. */
export class LessonScreen extends Screen {
  static override properties = { game: { attribute: false } };
  declare game: Game;

  static override styles = [
    screenStyles,
    css`
      hexshore-table { position: absolute; inset: 0; }
      /* Tall enough for most steps, so that the board stays put between them. */
      .guide { display: flex; align-items: center; gap: 12px; width: min(100% - 12px, 760px); min-height: 90px; margin: 6px auto; padding: 10px 16px 10px 12px; }
      .guide h2 { color: var(--accent); font-size: 19px; }
      .count {
        display: grid;
        flex: none;
        place-items: center;
        width: 46px;
        height: 46px;
        border: 3px double var(--ink);
        border-radius: 50%;
        background: var(--gold);
        font: 700 15px var(--font-display);
      }
      .ready { text-align: center; }
      @container screen (width < 600px) or (height < 500px) {
        .guide { min-height: 72px; margin-block: 4px; padding: 8px 10px; font-size: 13px; line-height: 1.25; }
        .guide h2 { font-size: 16px; }
        .count { width: 38px; height: 38px; font-size: 13px; }
      }
    `,
  ];

  protected override render() {
    const { app, game } = this;
    const text = lessonText[app.language];
    const done = stepsDone(game.history(null, 1));
    const step = steps[done];
    const [heading, words] = step ? text.steps[step.name] : text.done;
    const leave = () => app.show({ name: "start" });
    return html`<hexshore-table .game=${game} .language=${app.language} .pace=${app.preferences.settings.pace}
      .guide=${guard([step], () => guideFor(step))} @table-step=${() => this.requestUpdate()}>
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
              ${button("finish", "anchor", text.finish, leave, "primary")}
            </div>`
      }
    </hexshore-table>`;
  }
}

define("hexshore-lesson", LessonScreen);

import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { TableView } from "../../engine/index.ts";
import type { ScriptedGame } from "../../session/hosting.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { Screen, screenStyles } from "../screen.ts";
import styles from "./lesson.css?inline";
import "../../table/table.ts";
import { picturesFor } from "./pictures.ts";
import { arrangeLesson, guideFor, type Step, steps, stepsDone } from "./script.ts";

/** The table, with a guide who says what to do next. */
export class LessonScreen extends Screen<"go" | "preferences" | "tab"> {
  static override properties = { save: { attribute: false } };
  /** Of a lesson under way. */
  declare save: string | undefined;

  static override styles = [screenStyles, unsafeCSS(styles)];

  #game: ScriptedGame | undefined;
  #latest: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#game = arrangeLesson(this.services.words, this.#latest ?? this.save, () => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#game?.close();
    this.#game = undefined;
  }

  protected override updated(): void {
    if (!this.#game) return;
    this.#game.setPace(this.services.preferences.settings.pace);
    this.#latest = this.#game.save();
    this.services.tab.place = { name: "lesson", save: this.#latest };
  }

  /** It is drawn twice, and the styles show one: in the table, or on a phone above it, where no drawer can reach. */
  #guide(step: Step, view: TableView, inTable: boolean) {
    const text = this.services.words.lesson;
    const [heading, words] = text.steps[step.name];
    const number = steps.indexOf(step) + 1;
    return html`<div slot=${inTable ? "guide" : nothing} class="panel guide" role="status" data-step=${step.name}>
      ${picturesFor(step, view)}
      <h2>${heading}</h2>
      <span class="count" role="img" aria-label=${text.progress(number, steps.length)}>${number}/${steps.length}</span>
      <p>${words}</p>
    </div>`;
  }

  protected override render() {
    const [{ services }, game] = [this, this.#game];
    if (!game) return nothing;
    const text = services.words.lesson;
    const step = steps[stepsDone(game.log)];
    const [heading, words] = text.done;
    const leave = () => services.go.to({ name: "start" });
    return html`${step ? this.#guide(step, game.view, false) : nothing}<hexshore-table .connect=${game.connect} .words=${services.words} .pace=${services.preferences.settings.pace}
      .guide=${guard([step], () => guideFor(step))}>
      <div slot="menu">${iconButton("leave", "close", text.leave, leave)}</div>
      ${step ? this.#guide(step, game.view, true) : nothing}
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

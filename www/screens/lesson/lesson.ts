import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { icon } from "../../art/index.ts";
import type { Expansion, TableView } from "../../engine/index.ts";
import { expansionHooks } from "../../mechanics/index.ts";
import type { ScriptedGame } from "../../session/hosting.ts";
import { button, iconButton, textButton, toolButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { Screen, screenStyles } from "../screen.ts";
import styles from "./lesson.css?inline";
import "../../table/table.ts";
import { arrangeLesson, type Course, guideFor, type Step, stepAfter } from "./course.ts";
import { courses } from "./courses.ts";

/** The table, with a guide who says what to do next. */
export class LessonScreen extends Screen<"go" | "preferences" | "tab"> {
  static override properties = { expansion: { attribute: false }, save: { attribute: false } };
  /** The one that is taught. Without one, it is the game itself. */
  declare expansion: Expansion | undefined;
  /** Of a lesson under way. */
  declare save: string | undefined;

  static override styles = [screenStyles, unsafeCSS(styles)];

  #game: ScriptedGame | undefined;
  #latest: string | undefined;

  get #course(): Course {
    return courses[this.expansion ?? "first"];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#game = arrangeLesson(this.#course, this.services.words, this.#latest ?? this.save, () =>
      this.requestUpdate(),
    );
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
    this.services.tab.place = { name: "lesson", expansion: this.expansion, save: this.#latest };
  }

  /** It is drawn twice, and the styles show one: in the table, or on a phone above it, where no drawer can reach. */
  #guide(step: Step, view: TableView, inTable: boolean) {
    const [course, text] = [this.#course, this.services.words.lesson];
    const { steps } = course;
    const [heading, words] = course.text(this.services.words).steps[step.name] ?? [];
    const pictures = course.pictures[step.name]?.(view) ?? [];
    const number = steps.indexOf(step) + 1;
    return html`<div slot=${inTable ? "guide" : nothing} class="panel guide" role="status" data-step=${step.name}>
      <div class="pictures">${pictures.map((group, index) => [index > 0 ? html`<span>${icon("arrow")}</span>` : nothing, group])}</div>
      <h2>${heading}</h2>
      <span class="count" role="img" aria-label=${text.progress(number, steps.length)}>${number}/${steps.length}</span>
      <p>${words}</p>
      ${number === 1 ? this.#otherLessons("brief") : nothing}
    </div>`;
  }

  /** The first lesson leads on to the others: at its end, and at its start for those who know it all. */
  #otherLessons(look: "brief" | "full") {
    const { go, words } = this.services;
    if (this.expansion) return nothing;
    return expansionHooks.map(({ id, picture, text }) => {
      const { name, learn } = text(words);
      const options = { action: "learn-expansion", press: () => go.to({ name: "lesson", expansion: id }) };
      return look === "brief"
        ? toolButton({ ...options, label: learn }, picture(), name)
        : button(options, [picture(), html`<span>${learn}</span>`]);
    });
  }

  /** Whoever has learned an expansion finds it switched on. */
  #finish(): void {
    const { go, preferences } = this.services;
    if (this.expansion) preferences.choose({ expansions: [this.expansion] });
    go.to({ name: "start" });
  }

  protected override render() {
    const [{ services }, game] = [this, this.#game];
    if (!game) return nothing;
    const text = services.words.lesson;
    const step = stepAfter(this.#course, game.log);
    const [heading, words] = this.#course.text(services.words).done;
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
              ${textButton("finish", "anchor", text.finish, () => this.#finish(), "primary")} ${this.#otherLessons("full")}
            </div>`
      }
    </hexshore-table>`;
  }
}

define("hexshore-lesson", LessonScreen);

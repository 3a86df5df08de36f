/** Renaming, merging and removing a person. */
import { html } from "lit";
import { limits } from "../../engine/limits.ts";
import { isSameName, personNamed, renamed, without } from "../../storage/logbook-edits.ts";
import { button, textButton } from "../../ui/buttons.ts";
import { question, type SheetContent } from "../../ui/sheet.ts";
import type { App } from "../app.ts";
import { nameOf } from "../start/seats.ts";
import { isColorName, keptName, shownName } from "./names.ts";

export type Asking = { kind: "rename" | "merge" | "remove" } | { kind: "merge-into"; other: string };

type Dialog = {
  app: App;
  name: string;
  ask(next: Asking | undefined): void;
  /** Turns to the page of the person who is left. */
  turnTo(name: string): void;
};

/** The start screen follows, or its next game would bring the old name back. */
function renameCrew({ preferences, words }: App, from: string, to: string): void {
  const { crew, ashore } = preferences.settings;
  const seatOf = (name: string) =>
    crew.findIndex((member) => !member.bot && isSameName(keptName(nameOf(member, words)), name));
  const seat = seatOf(from);
  const member = crew[seat];
  const name = [-1, seat].includes(seatOf(to)) && !isColorName(to) ? to : "";
  if (member) preferences.choose({ crew: crew.with(seat, { ...member, name }) });
  if (ashore.some((away) => isSameName(away.name, from))) {
    preferences.choose({ ashore: ashore.filter((away) => !isSameName(away.name, from)) });
  }
}

/** An empty `to` removes them. */
async function change({ app, name, ask, turnTo }: Dialog, to: string): Promise<void> {
  const isDone = await app.attempt(() =>
    app.logbook.change((book) => (to ? renamed(book, name, to) : without(book, name))),
  );
  ask(undefined);
  if (!isDone) return;
  renameCrew(app, name, to);
  turnTo(to);
}

function renameSheet(dialog: Dialog): SheetContent {
  const { app, name, ask } = dialog;
  const text = app.words.logbook;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const to = keptName(String(new FormData(event.target as HTMLFormElement).get("name")));
    const other = personNamed(app.logbook.book, to)?.name ?? name;
    if (other === name) void change(dialog, to);
    else ask({ kind: "merge-into", other });
  };
  const body = html`<form class="stack" @submit=${submit}>
    <input name="name" aria-label=${text.name} .value=${shownName(name, app.words)} required pattern=".*\\S.*"
      maxlength=${limits.nameCharacters} autocomplete="off" spellcheck="false" />
    <button class="primary" data-action="confirm-rename">${text.rename}</button>
  </form>`;
  return { heading: text.rename, body };
}

export function personSheet(dialog: Dialog, asking: Asking): SheetContent {
  const { app, name, ask } = dialog;
  const { words } = app;
  const text = words.logbook;
  const shown = shownName(name, words);
  const cancel = textButton("cancel", null, app.text.cancel, () => ask(undefined));
  switch (asking.kind) {
    case "rename":
      return renameSheet(dialog);
    case "merge": {
      const others = app.logbook.book.people.filter((person) => person.name !== name);
      const choices = others.map(({ name: other }) =>
        button(
          { action: "merge-into", value: other, press: () => ask({ kind: "merge-into", other }) },
          html`<bdi class="clipped">${shownName(other, words)}</bdi>`,
        ),
      );
      return question(text.merge, text.mergeWho(shown), choices);
    }
    case "merge-into":
      return question(
        text.mergeThese,
        text.mergeWarning(shown, shownName(asking.other, words)),
        textButton("confirm-merge", null, text.merge, () => change(dialog, asking.other), "primary"),
        cancel,
      );
    case "remove":
      return question(
        text.remove,
        text.removeWarning(shown),
        textButton("confirm-remove", "trash", text.remove, () => change(dialog, ""), "danger"),
        cancel,
      );
  }
}

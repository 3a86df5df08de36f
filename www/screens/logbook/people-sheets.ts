/** Renaming, merging and removing a person. */
import { html } from "lit";
import { limits } from "../../engine/limits.ts";
import { isSameName, personNamed, renamed, without } from "../../records/people.ts";
import { OWNER } from "../../records/result.ts";
import { button, textButton } from "../../ui/buttons.ts";
import { question, type SheetContent } from "../../ui/sheet.ts";
import type { Needs } from "../services/index.ts";
import { renameCrew } from "./crew-names.ts";
import { isTyped, shownName } from "./names.ts";

export type Asking = { kind: "rename" | "merge" | "remove" } | { kind: "merge-into"; other: string };

type Dialog = {
  services: Needs<"preferences" | "logbook" | "notices">;
  name: string;
  ask(next: Asking | undefined): void;
  /** Turns to the page of the person who is left. */
  turnTo(name: string): void;
};

/** Null removes them. */
async function change({ services, name, ask, turnTo }: Dialog, to: string | null): Promise<void> {
  const isDone = await services.notices.attempt(() =>
    services.logbook.change((book) => (to === null ? without(book, name) : renamed(book, name, to))),
  );
  ask(undefined);
  if (!isDone) return;
  renameCrew(services.preferences, (each) => (isSameName(each, name) && name !== OWNER ? (to ?? "") : each));
  if (to !== null) turnTo(to);
}

function renameSheet(dialog: Dialog): SheetContent {
  const { services, name, ask } = dialog;
  const text = services.words.logbook;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const to = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
    const other = personNamed(services.logbook.book, to)?.name ?? name;
    if (other === name) void change(dialog, to);
    else ask({ kind: "merge-into", other });
  };
  const body = html`<form class="stack" @submit=${submit}>
    <input name="name" aria-label=${text.name} .value=${isTyped(name) ? name : ""} required pattern=".*\\S.*"
      maxlength=${limits.nameCharacters} autocomplete="off" spellcheck="false" />
    <button class="primary" data-action="confirm-rename">${text.rename}</button>
  </form>`;
  return { heading: text.rename, body };
}

export function personSheet(dialog: Dialog, asking: Asking): SheetContent {
  const { services, name, ask } = dialog;
  const { words } = services;
  const text = words.logbook;
  const shown = shownName(name, words);
  const cancel = textButton("cancel", null, services.text.cancel, () => ask(undefined));
  switch (asking.kind) {
    case "rename":
      return renameSheet(dialog);
    case "merge": {
      const others = services.logbook.book.people.filter((person) => person.name !== name);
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
        textButton("confirm-remove", "trash", text.remove, () => change(dialog, null), "danger"),
        cancel,
      );
  }
}

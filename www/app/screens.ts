/** Each screen, with the services that it is handed. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Expansion } from "../engine/index.ts";
import "../screens/challenge/challenge.ts";
import "../screens/editor/editor.ts";
import "../screens/lesson/lesson.ts";
import "../screens/logbook/logbook.ts";
import "../screens/play/play.ts";
import "../screens/room/guest.ts";
import "../screens/room/lobby.ts";
import "../screens/saves/saves.ts";
import "../screens/start/start.ts";
import "../screens/voyages/voyages.ts";
import type { App } from "./app.ts";

function editor(app: App, toml: string | undefined, close: () => void, play: (toml: string) => void) {
  const [{ preferences }, waiting] = [app.services, app.session?.view];
  const choose = (expansions: Expansion[]) => preferences.choose({ expansions });
  return html`<hexshore-editor .words=${app.words} .toml=${toml} .storageKey=${app.storageKey}
    .expansions=${waiting ? (waiting.scenario.expansions ?? []) : preferences.settings.expansions}
    .chooseExpansions=${waiting ? undefined : choose}
    .edition=${waiting?.edition ?? preferences.settings.edition} @editor-close=${close}
    @editor-change=${({ detail }: CustomEvent<string>) => app.drafted(detail)}
    @editor-play=${({ detail }: CustomEvent<string>) => play(detail)}></hexshore-editor>`;
}

export function screenOf(app: App) {
  const { screen, words } = app;
  const {
    go,
    notices,
    preferences,
    gallery,
    games,
    library,
    backups,
    logbook,
    voyages,
    hosting,
    visiting,
    tab,
    page,
  } = app.services;
  const all = { words, text: words.screens, go };
  switch (screen.name) {
    case "start":
      return html`<hexshore-start .services=${{ ...all, preferences, gallery, games, library, logbook, voyages, page, tab, notices, hosting, visiting }}></hexshore-start>`;
    case "voyages":
      return html`<hexshore-voyages .services=${{ ...all, preferences, voyages }}></hexshore-voyages>`;
    case "saves":
      return html`<hexshore-saves .services=${{ ...all, notices, preferences, gallery, games, library, backups, logbook }}></hexshore-saves>`;
    case "logbook":
      return html`<hexshore-logbook .services=${{ ...all, notices, preferences, library, logbook }}></hexshore-logbook>`;
    case "daily":
    case "challenge":
      return html`<hexshore-challenge .services=${{ ...all, notices, preferences, games, library, logbook, page }}
        .challenge=${screen.name === "challenge" ? screen.challenge : undefined}></hexshore-challenge>`;
    case "lobby":
      return hosting.room
        ? html`<hexshore-lobby .services=${{ ...all, preferences, games, logbook }} .room=${hosting.room}></hexshore-lobby>`
        : nothing;
    case "guest":
      return html`<hexshore-guest .services=${{ ...all, preferences, visiting, page }} .invitation=${screen.invitation}></hexshore-guest>`;
    case "lesson":
      return keyed(
        screen.expansion,
        html`<hexshore-lesson .services=${{ ...all, preferences, tab }} .expansion=${screen.expansion} .save=${screen.save}></hexshore-lesson>`,
      );
    case "play":
      return html`<hexshore-play .services=${{ ...all, notices, preferences, games, library, voyages, tab, page, hosting, visiting }}
        .session=${screen.session} .replaying=${screen.replaying ?? false}></hexshore-play>`;
    case "editor": {
      const offer = (toml: string) =>
        notices.attempt(() => {
          gallery.choose(toml);
          go.to({ name: "start" });
        });
      return editor(app, screen.toml, () => go.to({ name: "start" }), offer);
    }
    case "rearrange": {
      const { session, toml } = screen;
      return editor(
        app,
        toml,
        () => app.to({ name: "play", session }),
        (map) => app.playRearranged(session, map),
      );
    }
    default:
      return nothing;
  }
}

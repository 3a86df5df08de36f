import { nothing } from "lit";
import { textButton } from "../../ui/buttons.ts";
import type { App } from "../app.ts";

/** The start screen's ways to the daily board and the logbook. */
export const logbookWays = (app: App) =>
  app.hasFixedPlayers
    ? nothing
    : [
        textButton(
          "daily",
          "calendar",
          app.words.challenge.daily,
          () => app.show({ name: "daily" }),
          "on-night",
        ),
        textButton(
          "logbook",
          "log",
          app.words.logbook.title,
          () => app.show({ name: "logbook" }),
          "on-night",
        ),
      ];

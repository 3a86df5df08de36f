import { nothing } from "lit";
import { textButton } from "../../ui/buttons.ts";
import type { Needs } from "../services/index.ts";

/** The start screen's ways to the daily board and the logbook. */
export const logbookWays = (services: Needs<"go" | "page">) =>
  services.page.hasFixedPlayers
    ? nothing
    : [
        textButton(
          "daily",
          "calendar",
          services.words.challenge.daily,
          () => services.go.to({ name: "daily" }),
          "on-night",
        ),
        textButton(
          "logbook",
          "log",
          services.words.logbook.title,
          () => services.go.to({ name: "logbook" }),
          "on-night",
        ),
      ];

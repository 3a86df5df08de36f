import type { KeptMap } from "../../storage/maps.ts";
import { defaultScenario } from "../../storage/settings.ts";
import { textButton } from "../../ui/buttons.ts";
import { question, type SheetContent } from "../../ui/sheet.ts";
import type { App } from "../app.ts";
import { mapTitle } from "../kept-maps.ts";

/** Asks before a map is taken out of the gallery. */
export function removalSheet(app: App, map: KeptMap, close: () => void): SheetContent {
  const { text } = app;
  const remove = () => {
    app.maps.remove(map.id);
    app.preferences.choose({ scenario: defaultScenario, target: null });
    close();
  };
  return question(
    mapTitle(map, app.words),
    text.removeMapNote,
    textButton("confirm-remove", "trash", text.removeMap, remove, "danger"),
    textButton("cancel", null, text.cancel, close),
  );
}

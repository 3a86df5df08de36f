import type { KeptMap } from "../../storage/maps.ts";
import { defaultScenario } from "../../storage/settings.ts";
import { textButton } from "../../ui/buttons.ts";
import { question, type SheetContent } from "../../ui/sheet.ts";
import { mapTitle } from "../map-names.ts";
import type { Needs } from "../services/index.ts";

/** Asks before a map is taken out of the gallery. */
export function removalSheet(
  services: Needs<"preferences" | "gallery">,
  map: KeptMap,
  close: () => void,
): SheetContent {
  const { text } = services;
  const remove = () => {
    services.gallery.maps.remove(map.id);
    services.preferences.choose({ scenario: defaultScenario, target: null });
    close();
  };
  return question(
    mapTitle(map, services.words),
    text.removeMapNote,
    textButton("confirm-remove", "trash", text.removeMap, remove, "danger"),
    textButton("cancel", null, text.cancel, close),
  );
}

/** What fills the screen. A phone beside a public board shows its cards, until there is a place to choose. */

import { nothing } from "lit";
import { isOption } from "../board/option.ts";
import { toolButton } from "../ui/buttons.ts";
import { boardChoices, needsPlace } from "./choices.ts";
import type { Context } from "./context.ts";
import { isReference } from "./drawers/reference.ts";
import { type Face, isHand } from "./shape.ts";

/** There are no cards yet, or the player is in the middle of building. */
const needsBoard = (context: Context): boolean => {
  const { view, trays } = context;
  const { drawer } = trays.of(trays.holder);
  const isBuilding = trays.isNarrowed || drawer?.kind === "build" || drawer?.kind === "place";
  return view.turn === 0 || view.phase === "over" || isBuilding || needsPlace(context);
};

function offeredFace(context: Context) {
  const { view, trays, shape } = context;
  // An upright phone has no room for a long sheet and the map.
  const isReading = shape === "tall" && isReference(trays.of(trays.holder).drawer, view);
  return !isReading && boardChoices(context).some((choice) => !(isOption(choice) && choice.quiet))
    ? "places"
    : "cards";
}

export function faceOf(context: Context): Face {
  const { settings, trays } = context;
  if (settings.showing !== "hand") return settings.showing;
  // Those who share a phone need its curtain, and a watcher has no cards.
  if (trays.mode !== "solo" || trays.players.length === 0) return "table";
  return needsBoard(context) ? "places" : (trays.turnedTo ?? offeredFace(context));
}

export function faceButton(context: Context) {
  const { face, words, trays } = context;
  if (!isHand(face)) return nothing;
  const other = face === "cards" ? "places" : "cards";
  const press = () => trays.set({ turnedTo: other === offeredFace(context) ? null : other });
  const options = { action: "turn-to", value: other, disabled: needsBoard(context), press };
  return other === "cards"
    ? toolButton(options, "cards", words.table.toHand)
    : toolButton(options, "map", words.table.toBoard);
}

import { nothing } from "lit";
import { icon } from "../../art/icons.ts";
import { harborIcon } from "../../art/index.ts";
import { spareHarbors, stockHarbors } from "../../draft/harbors.ts";
import type { Content } from "../../ui/buttons.ts";
import { toolButton } from "../../ui/buttons.ts";
import type { Mechanic } from "../mechanic.ts";
import type { State } from "../state.ts";
import type { Tray } from "../tray.ts";

/** As many as the box has. */
const USUAL_HARBORS = 9;

function mapButtons({ canRedeal, redealVotes }: State<"placedHarbors">, tray: Tray): Content {
  const text = tray.words.mechanics.placedHarbors;
  const voters = tray.sharers.filter((voter) => !redealVotes.includes(voter));
  const redeal = () => tray.actFor(voters, { type: "redeal" });
  return [
    canRedeal && tray.sharers.length > 0
      ? toolButton({ action: "redeal", pressed: voters.length === 0, press: redeal }, "shuffle", text.redeal)
      : nothing,
    tray.editMap ? toolButton({ action: "rearrange", press: tray.editMap }, "edit", text.rearrange) : nothing,
    tray.releaseBots
      ? toolButton({ action: "keep-map", look: "primary", press: tray.releaseBots }, "check", text.keepMap)
      : nothing,
  ];
}

export const placedHarbors = {
  name: "placedHarbors",
  events: {
    "redeal-asked": {
      text: ({ seat }, { name, words }) => words.mechanics.placedHarbors.redealAsked(name(seat)),
    },
    redealt: { text: (_, { words }) => words.mechanics.placedHarbors.redealt },
  },
  advice: { redeal: (_, { words }) => words.mechanics.placedHarbors.redeal },
  help: ({ canRedeal }, { mechanics: { placedHarbors: text } }) => ({
    topic: [text.name, ...(canRedeal ? [text.redealRule] : []), text.placingRule],
  }),
  notes: ({ left }, { mechanics }, { phase }) =>
    phase === "place-harbor" && left > 0 ? [[icon("anchor"), mechanics.placedHarbors.left(left)]] : [],
  vote: {
    // A rearranged map cannot be dealt again, but it can be rearranged until its first harbor.
    isOpen: ({ canRedeal, left }, step) => canRedeal || (left > 0 && step === 0),
    task: ({ mechanics }) => mechanics.placedHarbors.agreeOnMap,
    buttons: mapButtons,
  },
  editor: {
    table: "placed-harbors",
    switch: { picture: harborIcon("any"), text: ({ mechanics }) => mechanics.placedHarbors },
    supply: "harbors",
    afterSwitch(sketch, on) {
      if (!on) return;
      const spare = spareHarbors(sketch);
      stockHarbors(sketch, spare, Math.max(spare.length + 1, USUAL_HARBORS - sketch.scenario.harbors.length));
    },
  },
} satisfies Mechanic<"placedHarbors">;

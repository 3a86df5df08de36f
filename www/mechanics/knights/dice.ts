/** A roll of the red die, the yellow die and the event die. */

import { redDie } from "../../art/dice.ts";
import { eventDie, yellowDie } from "../../art/knights/dice.ts";
import type { Die, Mechanic } from "../mechanic.ts";

export const dice: Mechanic<"citiesAndKnights">["dice"] = {
  resting({ eventDie: faces, lastEvent }, [red, yellow], { knights: { trays, terms } }) {
    const face = lastEvent ?? faces[0];
    return {
      dice: [
        { look: redDie, value: red },
        { look: yellowDie, value: yellow },
        { look: eventDie(faces), value: faces.indexOf(face) + 1 },
      ],
      label: trays.rolled(red, yellow, terms.face[face]),
    };
  },
  toEnter({ eventDie: faces }, { knights: { trays, terms } }, count = 3) {
    const numbered = (look: Die["look"], label: (value: number) => string): Die => ({
      look,
      faces: faces.map((_, index) => ({ value: index + 1, label: label(index + 1) })),
    });
    // The three ships are one choice.
    const events = [...new Set(faces)].map((face) => ({
      value: faces.indexOf(face) + 1,
      label: trays.eventShows(terms.face[face]),
    }));
    // Alchemist has set the first two.
    return [
      numbered(redDie, trays.redShows),
      numbered(yellowDie, trays.yellowShows),
      { look: eventDie(faces), faces: events },
    ].slice(-count);
  },
};

import { expect, test } from "vitest";
import { withPreset } from "../../../www/screens/start/presets.ts";
import { type Preset, readSettings, type Settings } from "../../../www/storage/settings.ts";
import { WebStorage } from "../../../www/storage/web-storage.ts";

const chosen: Settings = {
  ...readSettings(new WebStorage("localStorage", "")),
  dice: "manual",
  layout: "variable",
  showNeeds: true,
  crew: [
    { name: "Mum", color: "red", bot: null, goalOffset: 1 },
    { name: "Leo", color: "blue", bot: null, child: true },
    { name: "Mia", color: "white", bot: null, child: true, goalOffset: -3 },
    { name: "", color: "orange", bot: "expert", captain: "raider" },
  ],
};

function after(...presets: Preset[]): Settings {
  let settings = chosen;
  for (const preset of presets) settings = { ...settings, ...withPreset(settings, preset) };
  return settings;
}

test("a preset keeps each seat's own goal", () => {
  expect(after("family").crew.map(({ goalOffset }) => goalOffset)).toEqual([1, undefined, -3, undefined]);
});

test.each<Preset[]>([["family"], ["duel"], ["family", "family"], ["family", "duel"], ["duel", "family"]])(
  "leaving %s gives back what it replaced",
  (...presets) => {
    const { dice, layout, showNeeds, openHands, crew, ashore } = after(...presets, "standard");
    expect({ dice, layout, showNeeds, openHands }).toEqual({
      dice: "manual",
      layout: "variable",
      showNeeds: true,
      openHands: false,
    });
    expect([crew, ashore]).toEqual([chosen.crew, []]);
  },
);

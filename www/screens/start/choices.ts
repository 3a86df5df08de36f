/** From what the start screen remembers to the options of a game. */

import type { Options } from "../../engine/index.ts";
import type { Preview } from "../../engine/previews.ts";
import type { Settings } from "../../storage/settings.ts";
import type { Words } from "../../text/words.ts";
import { seatGoal, tableGoal } from "./goals.ts";
import { nameOf, seated } from "./seats.ts";

/** The remembered choices, less those that the previewed scenario does not offer. */
export function choicesFor(preview: Preview, settings: Settings) {
  const { scenario, players } = preview;
  const { edition, dice, friendlyRobber, handLimit, first } = settings;
  const layout = scenario.layouts.includes(settings.layout)
    ? settings.layout
    : (scenario.layouts[0] ?? "printed");
  return {
    layout,
    // The printed pieces belong to the printed map.
    starts: scenario.printedStarts && layout === "printed" ? settings.starts : "placed",
    equalNumbersApart: (layout === "variable" && settings.equalNumbersApart) || undefined,
    edition,
    expansions: scenario.expansions,
    dice,
    houseRules: { friendlyRobber, handLimit },
    target: tableGoal(preview, settings),
    first: first !== null && first < players.length ? first : undefined,
  } satisfies Partial<Options>;
}

export function gameOptions(
  settings: Settings,
  words: Words,
  scenario: Options["scenario"],
  preview: Preview,
  seed: number,
): Options {
  const choices = choicesFor(preview, settings);
  const players = seated(settings, preview.players.length).map((member) => {
    const { color, bot, captain } = member;
    const goal = seatGoal(member, choices.target, preview.scenario);
    const target = goal === choices.target ? undefined : goal;
    return { name: nameOf(member, words), color, bot, captain, target };
  });
  return { scenario, players, seed, ...choices };
}

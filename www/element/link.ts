import { checkScenario } from "../engine/index.ts";
import type { App } from "../screens/app.ts";
import { scenarioFromFragment } from "../storage/link.ts";

/**
 * Opens the scenario in the page's address, if there is one, and says whether there was.
 * One with problems goes to the editor, which shows them on the map.
 */
export async function followLink(app: App): Promise<boolean> {
  const toml = await scenarioFromFragment(location.hash);
  if (toml === undefined) return false;
  // Left in the address, the link would come before the game at every reload.
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  if (checkScenario(toml).length > 0) app.show({ name: "editor", toml });
  else app.offerScenario(toml);
  return true;
}

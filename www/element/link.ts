import type { App } from "../app/app.ts";
import { checkScenario } from "../engine/index.ts";
import { challengeFromFragment, isChallengeLink } from "../records/challenge-link.ts";
import { invitationFromFragment, isInvitationLink } from "../room/invitation.ts";
import { checkChallenge } from "../session/boards.ts";
import { Drafts } from "../storage/drafts.ts";
import { isScenarioLink, scenarioFromFragment } from "../storage/link.ts";

/** Says whether the map is stored. One with problems goes to the editor, which shows them on the map. */
function open(app: App, toml: string): boolean {
  const { gallery, notices } = app.services;
  if (checkScenario(toml).length === 0) {
    const isKept = gallery.adopt(toml);
    app.to({ name: "start" });
    if (!isKept) notices.tell({ kind: "map-not-kept" });
    return isKept;
  }
  const drafts = new Drafts(app.storageKey);
  const stored = drafts.find(toml) ?? drafts.save(toml);
  app.to({ name: "editor", toml });
  return stored !== undefined;
}

/** Opens the scenario, challenge or invitation in the page's address, if there is one, and says whether there was. */
export async function followLink(app: App): Promise<boolean> {
  const { hash, href } = location;
  if (![isScenarioLink, isChallengeLink, isInvitationLink].some((isLink) => isLink(hash))) return false;
  // Taken out at once, so that it opens in one element only, and does not come back at every reload.
  history.replaceState(history.state, "", href.replace(/#.*/, ""));
  if (isInvitationLink(hash)) {
    const invitation = invitationFromFragment(hash);
    // A host who opens their own link stays the host.
    if (invitation.room !== app.services.hosting.room?.record.invitation.room)
      app.to({ name: "guest", invitation });
    return true;
  }
  if (isChallengeLink(hash)) {
    const challenge = await challengeFromFragment(hash);
    checkChallenge(challenge);
    app.to({ name: "challenge", challenge });
    return true;
  }
  const isStored = open(app, await scenarioFromFragment(hash));
  // Then the address has the only copy.
  if (!isStored) history.replaceState(history.state, "", href);
  return true;
}

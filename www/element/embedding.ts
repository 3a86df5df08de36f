/** Which stored games belong to an element, as its page has set it up. */
import type { Entry } from "../records/game-store.ts";
import { defaultScenario } from "../storage/settings.ts";
import type { Attributes } from "./attributes.ts";

/** Added to links by mailers and social sites. They name no page. */
const TRACKING = /^(utm_.*|fbclid|gclid|msclkid|igshid|mc_[ce]id)$/;

export function pageQuery(): string {
  const query = new URLSearchParams(
    [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name)),
  );
  query.sort();
  return query.toString();
}

/** The query tells apart posts such as `/?p=1` and `/?p=2`, unless the owner has named the storage. */
export function embeddingOf(element: Element, attributes: Attributes): string {
  const { scenario, players, layout, edition, seed, src, expansions } = attributes;
  const page = element.getAttribute("storage-key") ? "" : pageQuery();
  return `${page} ${JSON.stringify({ scenario, players, layout, edition, seed, src, expansions })}`;
}

/** The first release did not record a game's embedding, so its games belong wherever the attributes fit them. */
function fits({ scenario, players, record: { options } }: Entry, asked: Attributes): boolean {
  if (asked.expansions?.length) return false;
  if (asked.src) return true;
  if (!asked.players) return !asked.scenario || asked.scenario === scenario.id;
  const seats = options?.players;
  return (
    (asked.scenario ?? defaultScenario) === scenario.id &&
    asked.players.length === players.length &&
    (!Array.isArray(seats) || seats.every(({ bot }, seat) => (bot ?? null) === asked.players?.[seat])) &&
    (["layout", "edition"] as const).every(
      (key) => !asked[key] || !options?.[key] || asked[key] === options[key],
    )
  );
}

export function belongsTo(entry: Entry, embedding: string, attributes: Attributes): boolean {
  if (entry.embedding === undefined) return fits(entry, attributes);
  // An element with no attributes asks for no game in particular, so any of its page's will do.
  const [page, asked] = [embedding.split(" ", 1)[0], embedding.replace(/^\S* /, "")];
  return asked === "{}" ? entry.embedding.startsWith(`${page} `) : entry.embedding === embedding;
}

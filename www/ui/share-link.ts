import type { Words } from "../text/words.ts";

/** Who can open a link to a page. A page that has no web address, such as a file, cannot be linked to. */
export type Reach = "anyone" | "network" | "device" | "file";

/** `URL` has put the host in its one standard form, so `127.1` and `0x7f.0.0.1` match too. */
const THIS_DEVICE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[(f[cd]\w\w|fe[89ab]\w):/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|home|home\.arpa|internal|test)$/;

function reachOf({ protocol, hostname }: URL): Reach {
  if (!["http:", "https:"].includes(protocol)) return "file";
  const host = hostname.replace(/\.$/, "");
  if (THIS_DEVICE.test(host)) return "device";
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((each) => each.test(host)) ? "network" : "anyone";
}

export const shareReach = (page: string): Reach => reachOf(new URL(page));

/**
 * The link that opens `fragment` in this page, and what to say if not everyone can follow it.
 * The address of a file names this device's disk, so from one the link is the fragment alone.
 */
export function shareLink(fragment: string, words: Words, page = location.href) {
  const reach = shareReach(page);
  const link = reach === "file" ? fragment : page.split("#")[0] + fragment;
  const note = reach === "device" || reach === "network" ? words.editor.linkReach[reach] : undefined;
  return { link, reach, note };
}

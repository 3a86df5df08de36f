/** Whose games an element shows. Neither a new order on the page nor a new name for the single file may hide them. */
import * as v from "valibot";
import { parsed } from "../storage/schemas.ts";
import { usedStorageKeys, WebStorage } from "../storage/web-storage.ts";
import { gameAttributes } from "./attributes.ts";
import { pageQuery } from "./embedding.ts";

/** What is remembered of keys themselves. */
const register = new WebStorage("localStorage", "");

/** Which of `slots` each element has: the one that last had its attributes, or else the one of its order, or a free one. */
export function assignSlots(elements: string[], slots: (string | null)[]): number[] {
  const taken = new Set<number>();
  const take = (slot: number) => (slot >= 0 && !taken.has(slot) && taken.add(slot) ? slot : undefined);
  const free = () => Math.max(slots.length - 1, ...taken) + 1;
  return elements
    .map((each, order) => (slots[order] === each ? take(order) : undefined))
    .map(
      (slot, order) =>
        slot ?? take(slots.findIndex((each, at) => each === elements[order] && !taken.has(at))),
    )
    .map((slot, order) => slot ?? take(order))
    .map((slot) => slot ?? take(free()) ?? 0);
}

/** How many attributes chose a game when slots were first stored. */
const FIRST_ATTRIBUTES = 6;

/** A later attribute counts only where it is set, so that an element without it still finds its slot. */
export function signatureOf(element: Pick<Element, "getAttribute">): string {
  const values = gameAttributes.map((name) => element.getAttribute(name));
  const last = values.findLastIndex((value) => value !== null);
  return JSON.stringify(values.slice(0, Math.max(FIRST_ATTRIBUTES, last + 1)));
}

/** Among the page's elements that have no id. */
function slotOf(element: Element, path: string): number {
  const unnamed = [...document.querySelectorAll(`${element.localName}:not([id], [storage-key])`)];
  const attributes = unnamed.map(signatureOf);
  const name = `slots ${path}?${pageQuery()}`;
  const slots = parsed(v.array(v.nullable(v.string())), register.read(name)) ?? [];
  const assigned = assignSlots(attributes, slots);
  for (const [order, slot] of assigned.entries()) slots[slot] = attributes[order] ?? null;
  // An element that has always been alone needs no entry.
  if (slots.length > 1) register.write(name, slots);
  return assigned[unnamed.indexOf(element)] ?? 0;
}

/** The single file keeps the key that it last had, wherever it lies, unless this place has games of its own. */
function singleFileKey(own: string): string {
  const used = usedStorageKeys();
  // Every key in the storage of local files is a copy's.
  const stray = location.protocol === "file:" ? used[0] : undefined;
  const key = used.includes(own) ? own : (parsed(v.string(), register.read("single-file")) ?? stray ?? own);
  register.write("single-file", key);
  new WebStorage("localStorage", key).write("used", true);
  return key;
}

export function storageKeyOf(element: Element): string {
  const given = element.getAttribute("storage-key");
  if (given) return given;
  const path = location.pathname.replace(/index\.html$/, "");
  if (import.meta.env.MODE === "file") return singleFileKey(`${path}#`);
  const slot = element.id ? 0 : slotOf(element, path);
  return `${path}#${element.id || (slot > 0 ? slot + 1 : "")}`;
}

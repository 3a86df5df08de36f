import { expect } from "@playwright/test";
import type { Table } from "./table.ts";

/** Runs in the page: everything that tells of a hand which is covered, or ought to be. */
function leaks(host: Element, mayShow: number[]): string[] {
  const table = host.shadowRoot?.querySelector(".table");
  if (!table?.querySelector(".tray .hand")) return ["There is no hand to check"];
  const telling = [
    ".hand .badge",
    ".slot:not(.covered)",
    "[data-card]",
    ".bubble.secret",
    ".costs .ready",
    '[data-action="accept"]:disabled',
    '[data-action="follow-hint"]',
  ].join();
  const found: string[] = [];
  for (const tray of table.querySelectorAll(".tray")) {
    if (tray.querySelector(".peek:not(.down)") && mayShow.includes(Number(tray.getAttribute("data-seat"))))
      continue;
    found.push(...[...tray.querySelectorAll(telling)].map((element) => element.outerHTML));
    found.push(
      ...[...tray.querySelectorAll(".slot")]
        .map((slot) => slot.ariaLabel ?? "")
        .filter((label) => /\d/.test(label)),
    );
  }
  found.push(...[...table.querySelectorAll(".open-hand")].map((element) => element.outerHTML));
  found.push(
    ...(table.querySelector(".recent")?.textContent?.match(/stole \d+ (?!cloth)\w+|bought a card: \w+/g) ??
      []),
  );
  if (table.getAttribute("data-phase") !== "over" && table.querySelector('.fact[title^="Victory Point"]'))
    found.push("secret points");
  return found;
}

/** Fails if the DOM shows a card of a covered hand, or if a hand is uncovered that `mayShow` does not list. */
export async function expectSecretsKept(table: Table, mayShow: number[]): Promise<void> {
  expect(await table.pointer.inspect(leaks, mayShow)).toEqual([]);
}

/** The markup of the table and its board once they have settled, without Lit's markers. */
export const markupOf = (table: Table): Promise<string> =>
  table.root.evaluate(async (root) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const board = root.querySelector("hexshore-board")?.shadowRoot?.innerHTML;
    return (root.outerHTML + board).replace(/<!--.*?-->/g, "");
  });

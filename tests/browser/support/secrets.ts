import { expect } from "@playwright/test";
import type { Table } from "./table.ts";

/** Runs in the page: everything that tells of a hand which is covered, or ought to be. */
function leaks(host: Element, mayShow: number[]): string[] {
  const table = host.shadowRoot?.querySelector(".table");
  if (!table?.querySelector('.tray [data-action="peek"]')) return ["There is no hand to check"];
  const ofTheHand =
    '.hand :is(.slot, .fan), .stolen, .missing, .paid, [data-card], .pile [data-action="keep"]';
  const never =
    '.bubble.secret, .costs .ready, .ready:is([data-action="build"], [data-action="citiesAndKnights"]), [data-action="accept"]:disabled, .open-hand';
  const found = [...table.querySelectorAll(never)];
  for (const tray of table.querySelectorAll(".tray")) {
    const isOpen =
      tray.querySelector('[data-action="peek"][aria-expanded="true"]') &&
      mayShow.includes(Number(tray.getAttribute("data-seat")));
    if (!isOpen) found.push(...tray.querySelectorAll(".peeked > *, .kind"));
    // Around the table, not even an open peek lets a hand out of its own small area.
    if (!isOpen || tray.matches(".edge")) {
      found.push(...tray.querySelectorAll(ofTheHand));
      found.push(
        ...[...tray.querySelectorAll(".bubble")].filter(({ textContent }) =>
          /still need|not hold|not have the cards|turn you got it|requirement/.test(textContent),
        ),
      );
    }
  }
  if (table.getAttribute("data-phase") !== "over")
    found.push(
      ...[...table.querySelectorAll(".ledger p")].filter(({ textContent }) =>
        /Victory Point/.test(textContent),
      ),
    );
  const told = [...table.querySelectorAll(".line, .news, .event, .task, .headlines")].flatMap(
    (element) =>
      (element.getAttribute("title") ?? element.textContent).match(
        /stole \d+ (?!cloth)\w+|bought a card: \w+/g,
      ) ?? [],
  );
  return [...found.map((element) => element.outerHTML.slice(0, 200)), ...told];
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

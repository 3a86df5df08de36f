import { expect, type Page } from "@playwright/test";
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

/** The markup of the table and its board once they have settled, without Lit's markers or what `omitted` selects. */
export const markupOf = (table: Table, omitted = ":not(*)"): Promise<string> =>
  table.root.evaluate(async (root, selector) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const board = root.querySelector("hexshore-board")?.shadowRoot?.innerHTML;
    const kept = [...root.querySelectorAll(selector)].reduce(
      (markup, { outerHTML }) => markup.replace(outerHTML, ""),
      root.outerHTML,
    );
    return (kept + board).replace(/<!--.*?-->/g, "");
  }, omitted);

/** The box round all the pixels in which two screenshots differ. */
export const difference = (page: Page, shots: Buffer[]) =>
  page.evaluate(
    async (files) => {
      const [a, b] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]),
          );
          const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
          canvas?.drawImage(image, 0, 0);
          return new Uint32Array(
            canvas?.getImageData(0, 0, image.width, image.height).data.buffer ?? new ArrayBuffer(0),
          );
        }),
      );
      const changed = [...(a?.keys() ?? [])].filter((index) => a?.[index] !== b?.[index]);
      const [xs, ys] = [
        changed.map((index) => index % innerWidth),
        changed.map((index) => Math.floor(index / innerWidth)),
      ];
      const [x, y] = [xs, ys].map((values) =>
        values.reduce((least, value) => Math.min(least, value), Infinity),
      );
      const [right, bottom] = [xs, ys].map((values) =>
        values.reduce((most, value) => Math.max(most, value), 0),
      );
      return { x, y, width: Number(right) + 1 - Number(x), height: Number(bottom) + 1 - Number(y) };
    },
    shots.map((shot) => shot.toString("base64")),
  );

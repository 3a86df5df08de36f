import type { Page } from "@playwright/test";

/** Controls that are too small or stick out sideways, and boxes that cut off what they hold. */
export function misfits(page: Page): Promise<string[]> {
  const controls = "button, select, .card, .segments label, .toggle, .swatch";
  return page.locator(`${controls}, .page, .body`).evaluateAll(
    (elements, control) =>
      elements.flatMap((element) => {
        const { left, right, width, height } = element.getBoundingClientRect();
        const host = (element.getRootNode() as ShadowRoot).host?.localName;
        if (width === 0 || host === "hexshore-table" || host === "hexshore-board") return [];
        const small = element.matches(control) && Math.min(width, height) < 43.5;
        const spills = left < -1 || right > innerWidth + 1 || element.scrollWidth > element.clientWidth + 8;
        return small || spills
          ? [`${host} ${element.className} ${element.textContent?.trim().slice(0, 30)}`]
          : [];
      }),
    controls,
  );
}

export const sizes = [
  [390, 844],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1440, 900],
] as const;

export const allSizes = [
  [360, 640],
  [390, 844],
  [844, 390],
  [962, 601],
  [1024, 640],
  [768, 1024],
  [1024, 768],
  [1440, 900],
] as const;

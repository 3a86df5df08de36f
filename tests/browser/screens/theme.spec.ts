/** A host page's own colours. */
import { expect, type Page } from "@playwright/test";
import { load, nearlyWon, openAs, press, radio, table, test } from "./support.ts";
import { tour } from "./tour.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Text with a contrast under 3 on the flat colour behind it. axe passes over whatever lies near a gradient. */
function faintTexts(page: Page): Promise<string[]> {
  return page.locator("hexshore-game *").evaluateAll((elements) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!canvas) throw new Error("No canvas");
    const paint = (color: string) => {
      canvas.clearRect(0, 0, 1, 1);
      canvas.fillStyle = color;
      canvas.fillRect(0, 0, 1, 1);
      const [red = 0, green = 0, blue = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
      const linear = (channel: number) => (channel / 255) ** 2.2;
      return { light: 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05, alpha };
    };
    const behind = (element: Element | null | undefined): number | undefined => {
      if (!element) return undefined;
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const { light, alpha } = paint(backgroundColor);
      if (alpha > 200) return light;
      if (backgroundImage !== "none") return undefined;
      return behind(
        element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host,
      );
    };
    return elements.flatMap((element) => {
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (!(element instanceof HTMLElement) || !hasText || element.offsetWidth < 2) return [];
      const [front, back] = [paint(getComputedStyle(element).color).light, behind(element)];
      const isFaint = back !== undefined && Math.max(front / back, back / front) < 3;
      return isFaint ? [`${element.localName}.${element.className}: ${element.textContent?.trim()}`] : [];
    });
  });
}

async function openDark(page: Page): Promise<void> {
  await openAs(page, "");
  await page.locator("hexshore-game").evaluate(({ style }) => {
    style.setProperty("--hexshore-paper", "#20242b");
    style.setProperty("--hexshore-ink", "#f0f0f0");
  });
}

test("light ink on dark paper reads at the start, in the editor and at the table", async ({ page }) => {
  const reads = async (name: string) => expect.soft(await faintTexts(page), name).toEqual([]);
  await openDark(page);
  await press(page, "options");
  await reads("start");
  await press(page, "close", "editor");
  await radio(page, "tab", "areas").check();
  await reads("editor");
  await load(page, nearlyWon());
  await table(page).waitFor();
  await press(page, "trade");
  await reads("table");
});

test("light ink on dark paper reads on every screen @full", async ({ page }) => {
  await openDark(page);
  await tour(page, async (name) => expect.soft(await faintTexts(page), name).toEqual([]));
});

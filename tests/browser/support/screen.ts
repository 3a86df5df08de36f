/** What is on the screen, read through every shadow root. */
import type { Page } from "@playwright/test";
import type { Point } from "./pointer.ts";

export type Control = Point & {
  action: string;
  value: string;
  seat: string;
  drawer: string;
  counter: boolean;
  confirms: boolean;
  isCurtain: boolean;
};

export const nextFrames = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Every control that a finger could press now, with the board's places as the action "place". */
export const liveControls = (page: Page): Promise<Control[]> =>
  page.evaluate(() => {
    const within = (root: ParentNode): Element[] =>
      [...root.querySelectorAll("*")].flatMap((each) => [
        each,
        ...(each.shadowRoot ? within(each.shadowRoot) : []),
      ]);
    return within(document).flatMap((element) => {
      if (!element.matches("button:enabled, label:has(input:is([type=radio], [type=checkbox])), [data-at]"))
        return [];
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const top = (element.getRootNode() as ShadowRoot).elementFromPoint(x, y);
      if (box.width === 0 || !(element.closest(".surface") ?? element).contains(top)) return [];
      const own = (name: string) => element.getAttribute(name);
      const action =
        own("data-action") ??
        own("data-confirm") ??
        (own("data-at") && "place") ??
        element.querySelector("input")?.name ??
        own("aria-label");
      const around = (name: string) => element.closest(`[${name}]`)?.getAttribute(name) ?? "";
      const where = { seat: around("data-seat"), drawer: around("data-drawer") };
      return {
        x,
        y,
        action: action ?? "",
        value: own("value") ?? "",
        ...where,
        counter: own("data-counter") !== null,
        confirms: own("data-confirm") !== null,
        isCurtain: element.matches('.curtain[data-action="peek"]'),
      };
    });
  });

/** The game's save, and all the markup that shows it. */
export async function everything(page: Page): Promise<string> {
  await nextFrames(page);
  return page.locator("hexshore-game").evaluate((game: HTMLElement & { save(): string | null }) => {
    const markup = (root: ShadowRoot | null): string[] =>
      [...(root?.querySelectorAll("*") ?? [])]
        .flatMap((each) => [
          ...markup(each.shadowRoot),
          ...(each.matches(":checked") ? [each.outerHTML] : []),
        ])
        .concat(root?.innerHTML ?? []);
    const shown = markup(game.shadowRoot)
      .join("\n")
      .replace(/<!--.*?-->/g, "");
    return `${game.save()}\n${shown.replaceAll("><", ">\n<")}`;
  });
}

/** No bot moves and no peek closes, so that the screen changes only when it is touched. */
export const stopTheClock = (page: Page): Promise<unknown> =>
  page.addInitScript(() => {
    const soon = window.setTimeout;
    // A zoomed board is drawn sharp after the second of these.
    const kept = [0, 160];
    Object.assign(window, {
      setTimeout: (task: () => void, ms = 0) => (kept.includes(ms) ? soon(task, ms) : 0),
    });
  });

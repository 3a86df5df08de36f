import type { HostClient } from "../client.ts";

/** Holds a button down until the host has answered what it asked. A host on this page does so before the next paint. */
export function holdPressed(root: EventTarget, client: () => HostClient | undefined): void {
  let request: number | undefined;
  const before = () => {
    request = client()?.nextId;
  };
  root.addEventListener("click", before, { capture: true });
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button || request === undefined) return;
    if (client()?.awaitReply(request, () => button.removeAttribute("data-waiting")))
      button.setAttribute("data-waiting", "");
  });
}

/** Runs a task once the coming frame is out, so that the answer to a tap never waits for it. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

// A browser may freeze a page that the player has left, for the Back button. In WebKit a transaction frozen with
// it keeps its lock, and the next visit can then neither read nor save. So none may be open across a freeze.
import type { UseStore } from "idb-keyval";

const open = new Set<IDBTransaction>();
let thawed = Promise.resolve();

addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  thawed = new Promise((resolve) => addEventListener("pageshow", () => resolve(), { once: true }));
  for (const transaction of open) {
    try {
      transaction.abort();
    } catch {
      // It is committing already, which needs nothing more from this page.
    }
  }
});

/** Runs a job on a store. One that a freeze has cut short runs again if the page comes back. */
export async function acrossFreezes<T>(use: UseStore, job: (use: UseStore) => Promise<T>): Promise<T> {
  const spell = thawed;
  await spell;
  const own: IDBTransaction[] = [];
  const tracked: UseStore = (mode, callback) =>
    use(mode, (store) => {
      own.push(store.transaction);
      open.add(store.transaction);
      return callback(store);
    });
  try {
    return await job(tracked);
  } catch (error) {
    if (spell === thawed) throw error;
    return acrossFreezes(use, job);
  } finally {
    for (const transaction of own) open.delete(transaction);
  }
}

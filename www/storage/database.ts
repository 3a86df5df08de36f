/** The one IndexedDB store, and what it takes to use it safely in every browser. */
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";

let database: UseStore | undefined;
const open = new Set<IDBTransaction>();
let thawed = Promise.resolve();

// A browser may freeze a page that the player has left, for the Back button. In WebKit a transaction frozen with
// it keeps its lock, and the next visit can then neither read nor save. So none may be open across a freeze.
globalThis.addEventListener?.("pagehide", ({ persisted }) => {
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

const isNamed = (error: unknown, ...names: string[]) =>
  error instanceof DOMException && names.includes(error.name);

/** Safari gives no error at all for a full disk. */
export const isDiskFull = (error: unknown): boolean => error === null || isNamed(error, "QuotaExceededError");

/** iOS closes the connection of a page in the background. */
const isConnectionLost = (error: unknown) => isNamed(error, "InvalidStateError", "UnknownError");

/** Runs a job as one transaction. One that a freeze or a lost connection has cut short runs again. */
export async function transact<T>(
  mode: IDBTransactionMode,
  job: (store: IDBObjectStore) => T | Promise<T>,
  mayReconnect = true,
): Promise<T> {
  const spell = thawed;
  await spell;
  try {
    database ??= createStore("hexshore", "games");
    return await database(mode, async (store) => {
      const { transaction } = store;
      open.add(transaction);
      try {
        const result = await job(store);
        if (mode === "readonly") return result;
        transaction.commit();
        await promisifyRequest(transaction);
        return result;
      } finally {
        open.delete(transaction);
      }
    });
  } catch (error) {
    database = undefined;
    if (spell !== thawed) return transact(mode, job, mayReconnect);
    if (mayReconnect && isConnectionLost(error)) return transact(mode, job, false);
    throw error;
  }
}

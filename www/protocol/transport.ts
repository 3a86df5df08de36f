import type { HostMessage, TableMessage } from "./messages.ts";

/** A table's end of one connection to the host. */
export interface Transport {
  send(message: TableMessage): void;
  /** Returns the way to stop listening. A listener that comes late sends `sync` to catch up. */
  onMessage(listener: (message: HostMessage) => void): () => void;
  close(): void;
}

/** Opens a connection. The first message on it is the whole state. */
export type Connect = () => Transport;

/**
 * A transport to a host on the same page, and the host's way to `deliver` on it.
 * The host's messages are handed over as they are, neither copied nor checked.
 */
export function localTransport(host: { receive(message: unknown): void; closed(): void }) {
  const listeners = new Set<(message: HostMessage) => void>();
  const transport: Transport = {
    send: host.receive,
    onMessage(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      listeners.clear();
      host.closed();
    },
  };
  function deliver(message: HostMessage): void {
    for (const listener of listeners) {
      try {
        listener(message);
      } catch (error) {
        // One table's fault must not keep the host from telling the others.
        reportError(error);
      }
    }
  }
  return { transport, deliver };
}

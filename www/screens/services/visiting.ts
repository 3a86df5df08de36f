import type { Invitation } from "../../room/invitation.ts";
import { newSecretKey } from "../../room/keys.ts";
import { dial } from "../../room/relay.ts";
import { storedVisits, type VisitRecord } from "../../room/stored.ts";
import { Visit } from "../../room/visit.ts";

/** The room that this device is a guest in. Nothing connects until somebody joins. */
export class Visiting {
  visit: Visit | undefined;
  readonly #visits: ReturnType<typeof storedVisits>;
  readonly #changed: () => void;
  /** For a browser that stores nothing. */
  #last: VisitRecord | undefined;

  constructor(storageKey: string, changed: () => void) {
    this.#visits = storedVisits(storageKey);
    this.#changed = changed;
  }

  /** The room that was last joined, if it has not been left for good. */
  get latest(): Invitation | undefined {
    return (this.#visits.list()[0] ?? this.#last)?.invitation;
  }

  /** Goes back into a room that this device has joined before, if it has. */
  rejoin(invitation: Invitation): void {
    const isSame = (record: VisitRecord | undefined) =>
      record?.invitation.room === invitation.room && record.invitation.hostKey === invitation.hostKey;
    if (isSame(this.visit?.record) && !this.visit?.ending) return;
    this.suspend();
    const record = [...this.#visits.list(), this.#last].find(isSame);
    if (record) this.#open(record);
  }

  join(invitation: Invitation, name: string): void {
    if (!this.visit) this.#open({ invitation, name, secretKey: newSecretKey() });
  }

  /** The seat waits. */
  suspend(): void {
    this.visit?.close();
    this.visit = undefined;
  }

  /** Gives the seat up, and forgets the room. */
  leave(): void {
    if (!this.visit) return;
    this.visit.wish({ type: "leave" });
    this.#forget(this.visit);
    this.suspend();
  }

  #forget({ record }: Visit): void {
    this.#visits.forget(record.invitation.room);
    this.#last = undefined;
  }

  #open(record: VisitRecord): void {
    this.#visits.keep(record);
    this.#last = record;
    const visit: Visit = new Visit(record, dial(record.invitation.relay), () => {
      if (visit !== this.visit) return;
      if (visit.ending === "closed" || visit.ending === "removed") this.#forget(visit);
      this.#changed();
    });
    this.visit = visit;
    this.#changed();
  }
}

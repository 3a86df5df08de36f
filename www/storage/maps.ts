import * as v from "valibot";
import { Count, newId } from "./schemas.ts";
import { ScenarioList } from "./stored-list.ts";

/** `copy` counts from 1 among the scenarios of one name, and tells them apart. */
const KeptMap = v.object({ id: v.string(), toml: v.string(), name: v.string(), copy: Count });

export type KeptMap = v.InferOutput<typeof KeptMap>;

/** Scenarios from links and files, the oldest first. They stay in the gallery until they are removed. */
export class KeptMaps extends ScenarioList<typeof KeptMap> {
  constructor(storageKey: string) {
    super(storageKey, "maps", KeptMap);
  }

  /** Says whether the browser took them. */
  add(maps: Omit<KeptMap, "id">[]): boolean {
    return this.write([...this.list(), ...maps.map((map) => ({ id: newId(), ...map }))]);
  }
}

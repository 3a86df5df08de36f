import { isSameName } from "../../records/people.ts";
import type { CrewMember } from "../../storage/settings.ts";
import type { Preferences } from "../services/preferences.ts";
import { isTyped } from "./names.ts";

/** The start screen follows a change of names, or its next game would bring the old ones back. */
export function renameCrew(preferences: Preferences, rename: (name: string) => string): void {
  const { crew, ashore, beforeDuel, challenger } = preferences.settings;
  const follow = (name: string, others: CrewMember[] = []) => {
    const to = name.trim() && rename(name);
    if (to === name) return name;
    const isTaken = others.some((other) => other.name !== name && isSameName(other.name, to));
    return isTyped(to) && !isTaken ? to : "";
  };
  const renamed = (members: CrewMember[], others: CrewMember[]) =>
    members.map((member) => (member.bot ? member : { ...member, name: follow(member.name, others) }));
  const change = {
    crew: renamed(crew, crew),
    ashore: renamed(ashore, [...crew, ...ashore]),
    beforeDuel: renamed(beforeDuel, beforeDuel),
    challenger: challenger && follow(challenger),
  };
  if (JSON.stringify(change) !== JSON.stringify({ crew, ashore, beforeDuel, challenger }))
    preferences.choose(change);
}

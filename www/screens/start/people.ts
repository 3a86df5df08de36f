/** Seating the people whom the logbook remembers. */
import { nothing } from "lit";
import type { Level } from "../../engine/index.ts";
import { isSameName } from "../../records/people.ts";
import type { CrewMember, Settings } from "../../storage/settings.ts";
import { iconButton } from "../../ui/buttons.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import { isTyped } from "../logbook/names.ts";
import { absentPeople, peoplePicker } from "../logbook/picker.ts";
import type { Needs } from "../services/index.ts";
import { withCrew } from "./presets.ts";
import { crewOfPeople, isPerson, seated, withMember } from "./seats.ts";

/** As many as fit in one row. */
const QUICK_PICKS = 3;

const absent = (services: Needs<"preferences" | "logbook" | "page">, crew: CrewMember[]) =>
  absentPeople(
    services,
    crew.map(({ name }) => name),
  );

function seatPerson(
  { preferences }: Needs<"preferences" | "logbook" | "page">,
  seats: number,
  seat: number,
  name: string,
): void {
  preferences.choose({ crew: withMember(preferences.settings, seats, seat, { name }) });
}

/** Only where there is someone else to choose, so that whoever plays alone never sees it. */
export const whoButton = (
  services: Needs<"preferences" | "logbook" | "page">,
  crew: CrewMember[],
  seat: number,
  press: () => void,
) =>
  absent(services, crew).length > 0
    ? iconButton("who", "person", services.words.logbook.whoSits(seat + 1), press, "quiet")
    : nothing;

export function whoSheet(
  services: Needs<"preferences" | "logbook" | "page">,
  seats: number,
  seat: number,
  close: () => void,
): SheetContent {
  const pick = (name: string) => {
    seatPerson(services, seats, seat, name);
    close();
  };
  const names = absent(services, seated(services.preferences.settings, seats));
  return {
    heading: services.words.logbook.whoSits(seat + 1),
    body: peoplePicker(services, names, pick, "large"),
  };
}

/** While a person's seat has no name, a tap on one of the latest people fills it. */
export function quickPicks(services: Needs<"preferences" | "logbook" | "page">, crew: CrewMember[]) {
  const seat = crew.findIndex((member) => isPerson(member) && !member.name.trim());
  const pick = (name: string, { currentTarget }: Event) => {
    // This button is about to go, and a keyboard must not lose its place.
    const row = (currentTarget as Element).closest("section")?.querySelectorAll(".crew li")[seat];
    row?.querySelector("button")?.focus({ preventScroll: true });
    seatPerson(services, crew.length, seat, name);
  };
  return seat < 0
    ? nothing
    : peoplePicker(services, absent(services, crew).slice(0, QUICK_PICKS), pick, "one-row");
}

/** That person alone, against bots of one level. */
export function againstBots(settings: Settings, name: string, level: Level): Partial<Settings> {
  const people = settings.crew.filter(isPerson);
  const own = people.find((member) => isSameName(member.name, name)) ?? people[0];
  const isAlone = people.length === 1;
  const crew = isAlone ? settings.crew : crewOfPeople({ ...settings, crew: own ? [own] : [] }, 1);
  const seat = (member: CrewMember) =>
    isPerson(member)
      ? { ...member, name: isTyped(name) ? name : "" }
      : { ...member, bot: level, chosenLevel: undefined };
  return { ...(isAlone ? {} : withCrew(settings, crew)), crew: crew.map(seat) };
}

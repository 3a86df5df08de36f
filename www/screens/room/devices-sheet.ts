/** The host's say over the devices, once the game has begun. */
import { html, nothing } from "lit";
import type { Seat } from "../../engine/index.ts";
import { evenings, type TableOptions } from "../../room/messages.ts";
import type { Room } from "../../room/room.ts";
import type { Words } from "../../text/words.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { segments, toggle } from "../../ui/controls.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import { invitationCard } from "./invitation.ts";
import { optionsLine, roomBand, seatList, seatNames } from "./parts.ts";

type Evening = TableOptions["evening"];

export const eveningChoice = (chosen: Evening, choose: (evening: Evening) => void, { room: text }: Words) =>
  segments({
    name: "evening",
    legend: text.evening,
    values: evenings,
    chosen,
    label: (evening) => text.evenings[evening],
    choose,
    note: text.eveningNotes[chosen],
  });

export function rightSwitches(room: Room, { room: text }: Words) {
  const { options } = room.record;
  return (["undo", "hints"] as const).map((name) =>
    toggle(name, text.allow[name], options[name], (on) =>
      room.change({ options: { ...options, [name]: on } }),
    ),
  );
}

function standInButton(room: Room, seat: Seat, { room: text }: Words) {
  return room.record.seats[seat]?.standIn
    ? textButton("wait", null, text.wait, () => room.standIn(seat, false))
    : textButton("stand-in", null, text.standIn, () => room.standIn(seat, true));
}

export const watcherRows = (room: Room, words: Words) =>
  room.watchers.map(
    ({ key, name }) => html`<p class="muted watchers">
      <span>${words.room.watching(name)}</span>
      ${iconButton("remove-watcher", "close", words.screens.removePlayer(name), () => room.remove(key), "quiet")}
    </p>`,
  );

/** `claim` asks first, since the seat's hand then comes to this device. */
export function devicesSheet(room: Room, words: Words, claim: (seat: Seat | "all") => void): SheetContent {
  const [{ options, seats }, view, text] = [room.record, room.viewFor(null), words.room];
  const tools = (seat: Seat) =>
    seats[seat]?.guest
      ? [standInButton(room, seat, words), textButton("play-here", null, text.playHere, () => claim(seat))]
      : nothing;
  const body = html`<div class="devices">
    ${invitationCard(room, words)}
    <div class="stack">
      ${hostNews(room, words)}
      <div>${seatList(view, words, { isHost: true, tools })}${watcherRows(room, words)}</div>
      ${eveningChoice(options.evening, (evening) => room.change({ options: { ...options, evening } }), words)}
      <div>${rightSwitches(room, words)}${optionsLine(options, words)}</div>
      ${textButton("close-room", "home", text.closeRoom, () => claim("all"))}
    </div>
  </div>`;
  return { heading: text.devices, body, wide: true };
}

/** What needs the host now, the most pressing first. */
export function hostNews(room: Room | undefined, words: Words) {
  const text = words.room;
  if (!room) return roomBand();
  if (room.relay === "down") return roomBand({ kind: "no-relay", text: text.noRelay });
  const names = seatNames(room.viewFor(null), words);
  for (const { key, name, asked } of room.watchers) {
    if (asked === null) continue;
    const buttons = [
      textButton("give-seat", "check", text.agree, () => room.give(asked, key), "primary"),
      textButton("refuse-seat", null, text.refuse, () => room.decline(key)),
    ];
    return roomBand({ kind: "asks", text: text.asksFor(name, names[asked] ?? ""), buttons });
  }
  const seat = room.missed;
  if (seat === undefined) return roomBand();
  return roomBand({
    kind: "away",
    text: text.isAway(names[seat] ?? ""),
    buttons: standInButton(room, seat, words),
  });
}

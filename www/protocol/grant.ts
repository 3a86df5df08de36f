import * as v from "valibot";
import type { TableView } from "../engine/index.ts";
import { seatsOf } from "../engine/players.ts";
import { listOf, seatList } from "./values.ts";

/** The requests that holding a seat is not enough for. Each right has its request's name. */
export const rights = ["undo", "hint", "set-player", "roll-for-bot", "release-bots", "hurry"] as const;

export const grant = v.strictObject({ seats: seatList, rights: listOf(v.picklist(rights), rights.length) });

/** What the host's owner lets one connection do. With no seats and no rights, it only watches. */
export type Grant = v.InferOutput<typeof grant>;

/** For a game on one device. */
export const wholeTable = (view: Pick<TableView, "players">): Grant => ({
  seats: seatsOf(view),
  rights: [...rights],
});

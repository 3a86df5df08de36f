/** What the mechanics have a player choose on the board. */
import type { Option, PendingAction } from "../board/option.ts";
import type { Seat, TableView } from "../engine/index.ts";
import { askMechanics, isMechanicPrompt, mechanicPrompt } from "../mechanics/index.ts";
import type { PendingPlacement, Placement } from "../mechanics/mechanic.ts";
import type { Hands } from "../protocol/messages.ts";
import type { Message } from "../text/words.ts";
import type { TableModel } from "./controller.ts";
import type { TableSettings } from "./settings.ts";

/** As much of a part's context as it takes. */
type Context = Pick<TableModel, "trays" | "commands"> & {
  view: TableView;
  hands: Hands;
  shared: boolean;
  settings: TableSettings;
};

const placingPrompt = ({ prompt }: TableView) =>
  isMechanicPrompt(prompt) ? mechanicPrompt(prompt).placement : undefined;

/** Whether a mechanic's question waits for a place. */
export const asksForPlace = (view: TableView): boolean => placingPrompt(view) !== undefined;

/** Whose choices the board offers. A mechanic may ask someone who is not on turn. */
export const chooserOf = (view: TableView): Seat =>
  asksForPlace(view) ? (view.waitingFor[0] ?? view.active) : view.active;

export const pendingPlacement = (view: TableView, pending: PendingAction) =>
  askMechanics(view, ({ places }, state) => places?.pending(state, view, pending))[0];

export const pendingOf = ({ trays: { buildMode } }: Pick<Context, "trays">): PendingAction | undefined =>
  buildMode && "pending" in buildMode ? buildMode.pending : undefined;

/** The one thing of a mechanic's that is being placed, by the game's demand or by the player's choice. */
export function placementOf(context: Pick<Context, "view" | "trays">): Placement | undefined {
  const [{ view }, pending] = [context, pendingOf(context)];
  return pending
    ? pendingPlacement(view, pending)
    : placingPrompt(view)?.(view.prompt, view, chooserOf(view));
}

/** A lesson offers only what can end in the step that it teaches. */
export const isAllowed = ({ settings, commands }: Context, seat: Seat, option: Option): boolean =>
  !settings.guide?.allows ||
  (option.action ? [option.action] : option.leadsTo).some((action) => commands.allows(seat, action));

function obstacle(context: Context, seat: Seat, placement: PendingPlacement) {
  const { active, phase } = context.view;
  const reasons: [boolean, Message][] = [
    [seat !== active, ({ refusals }) => refusals.plain["not-your-turn"]],
    [phase === "roll", ({ refusals }) => refusals.rollFirst],
    [phase !== "main", ({ refusals }) => refusals.plain["wrong-phase"]],
    [placement.options.length === 0, placement.nowhere ?? (({ refusals }) => refusals.plain["no-effect"])],
    [!placement.options.some((option) => isAllowed(context, seat, option)), ({ table }) => table.notInLesson],
  ];
  return reasons.find(([holds]) => holds)?.[1];
}

/** Narrows the board to one action of a mechanic's, or says why it cannot be taken. */
export function chooseOnBoard(context: Context, seat: Seat, pending: PendingAction): void {
  const { view, hands, trays, commands, shared } = context;
  const placement = pendingPlacement(view, pending);
  if (!placement) return;
  trays.close(seat);
  const reason = obstacle(context, seat, placement);
  const begin = () => trays.set({ buildMode: { pending } });
  const action = placement.options.find((option) => option.action)?.action;
  // On a shared screen the places show whatever the hand holds, and only the last tap can be refused.
  const isUnlisted = !shared && hands[seat]?.actions.every(({ type }) => type !== pending.type);
  if (reason) trays.tell(seat, reason);
  else if (isUnlisted && action) commands.check(seat, { type: "action", action }, begin);
  else begin();
}

/** Follows an option that sends nothing yet. */
export function followOption({ view, trays }: Context, option: Option): void {
  if (option.action) return;
  const seat = chooserOf(view);
  trays.set({ buildMode: option.next ? { pending: option.next } : null });
  if (option.next) trays.close(seat);
  else trays.open(seat, { kind: "place", at: option.at });
}

/** The place that has been chosen first, or whose sheet is open. */
export function heldPlace(context: Context): string | undefined {
  const { drawer } = context.trays.of(context.view.active);
  return drawer?.kind === "place" ? drawer.at : placementOf(context)?.held;
}

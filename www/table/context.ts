import type { Seat, TableView } from "../engine/index.ts";
import type { Tray } from "../mechanics/tray.ts";
import type { Hands } from "../protocol/messages.ts";
import type { Words } from "../text/words.ts";
import type { GameState } from "./client.ts";
import type { TableModel } from "./controller.ts";
import type { Ring } from "./edges.ts";
import { chooseOnBoard } from "./placements.ts";
import type { Recent } from "./recent-log.ts";
import type { TableSettings } from "./settings.ts";
import type { Arrangement, Size } from "./shape.ts";

/** All that a part of the table needs to draw itself. */
export type Context = Readonly<Omit<TableModel, "game"> & Arrangement> & {
  game: Omit<GameState, "hands">;
  /** An onlooker's. */
  view: TableView;
  /** The hands that are in full view. With `peeks` and `slips`, they are the only way to a secret. */
  hands: Hands;
  /** The hands that only a peek's own small area may tell of. */
  peeks: Hands;
  /** The same for a mechanic's slip. */
  slips: Hands;
  words: Words;
  settings: TableSettings;
  /** People who must not see each other's hands look at this screen. */
  shared: boolean;
  size: Size;
  /** Where the trays lie, around the table. */
  ring: Ring;
  recent: Recent;
  muteOffers(muted: boolean): void;
  editMap(): void;
};

/** As much of the table as a mechanic's controls in one seat's tray may touch. */
export function trayOf(context: Context, seat: Seat): Tray {
  const { game, view, words, hands, slips, trays, commands, settings, editMap } = context;
  const { buildMode } = trays;
  return {
    view,
    words,
    seat,
    hand: hands[seat],
    slip:
      trays.mode === "around" && !settings.openHands
        ? { look: trays.of(seat).slip, own: slips[seat], read: (look) => trays.readSlip(seat, look) }
        : undefined,
    draft: trays.of(seat).draft,
    setDraft: (draft) => trays.change(seat, { draft, note: null }),
    openDrawer: (kind, draft) => trays.open(seat, { kind }, draft),
    closeDrawer: () => trays.close(seat),
    act: (action, onDone) => commands.act(seat, action, onDone),
    tell: (message) => trays.tell(seat, message),
    toggleDrawer: (name) => trays.toggle(seat, name),
    sharers: trays.mode === "around" ? [seat] : trays.players,
    actFor: (seats, action) => commands.actFor(seats, action),
    harbor: buildMode && "harbor" in buildMode ? buildMode.harbor : null,
    chooseHarbor: (harbor) => trays.set({ buildMode: harbor && { harbor } }),
    allows: (action) => commands.allows(seat, action),
    chooseOnBoard: (type, first) => chooseOnBoard(context, seat, { type, first }),
    releaseBots: game.bots.held && trays.may("release-bots") ? () => commands.releaseBots() : undefined,
    editMap: settings.mayEditMap ? editMap : undefined,
  };
}

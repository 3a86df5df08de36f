/** Buttons that only some scenarios have, and only at some moments. */
import { nothing } from "lit";
import { harborIcon, icon, markerIcon, wonderPicture } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import { awaitsMapAgreement } from "../bots.ts";
import type { Scene } from "../scene.ts";
import { humansOf, isHuman, playerAt } from "../seating.ts";
import { button, type Content } from "./bits.ts";

function mapButtons({ session, view, words, shape, rearrange }: Scene, seat: Seat): Content {
  const { canRedeal, redealVotes = [] } = view.mechanics.placedHarbors ?? {};
  if (!canRedeal) return nothing;
  // With one tray, the humans agree aloud and one tap speaks for all.
  const voters = (shape === "around" ? [seat] : humansOf(view)).filter(
    (voter) => !redealVotes.includes(voter),
  );
  const redeal = () => {
    for (const voter of voters) session.act(voter, { type: "redeal" });
  };
  const leads = shape !== "around" || seat === session.holder;
  return [
    awaitsMapAgreement(session)
      ? button(
          { action: "keep-map", look: "primary", press: () => session.set({ mapAgreed: true }) },
          words.keepMap,
        )
      : nothing,
    button({ action: "redeal", pressed: voters.length === 0, press: redeal }, [
      icon("shuffle"),
      words.redeal,
    ]),
    leads ? button({ action: "rearrange", press: rearrange }, [icon("edit"), words.rearrange]) : nothing,
  ];
}

function harborButtons({ session, view, words }: Scene, seat: Seat): Content {
  const { tool } = session;
  return [...new Set(playerAt(view, seat).keptHarbors)].map((kind) => {
    const pressed = tool !== null && "harbor" in tool && tool.harbor === kind;
    const press = () =>
      view.harborSites.length === 0
        ? session.refuse(seat, { code: "nowhere-to-build" })
        : session.set({ tool: pressed ? null : { harbor: kind } });
    return button({ action: "kept-harbor", value: kind, pressed, press }, [
      harborIcon(kind),
      words.keptHarbor(words.terms.harbor(kind)),
    ]);
  });
}

function attackButton({ session, view, words }: Scene, seat: Seat): Content {
  if (!view.mechanics.fortresses?.some((fortress) => fortress.seat === seat && fortress.canAttack))
    return nothing;
  const press = () => session.act(seat, { type: "attack-fortress" });
  return button({ action: "attack-fortress", look: "danger", press }, [markerIcon("fortress"), words.attack]);
}

function wondersButton({ session, view, words, shape }: Scene, seat: Seat): Content {
  const { wonders } = view.mechanics;
  if (!wonders || (shape === "around" && view.active !== seat)) return nothing;
  const own = wonders.list.find(({ owner }) => owner === seat);
  return button({ action: "wonders", press: () => session.toggle(seat, "wonders") }, [
    wonderPicture(own?.id ?? "cathedral"),
    words.wonders,
  ]);
}

export function extras(scene: Scene, seat: Seat): Content {
  const { session, view, words } = scene;
  if (view.phase === "over") {
    const press = () => session.set({ overlay: null });
    return session.overlay === "board"
      ? button({ action: "result", look: "primary", press }, [icon("trophy"), words.seeResult])
      : nothing;
  }
  if (!isHuman(view, seat)) return nothing;
  const building = view.phase === "main" && view.active === seat;
  return [
    mapButtons(scene, seat),
    wondersButton(scene, seat),
    building ? [harborButtons(scene, seat), attackButton(scene, seat)] : nothing,
  ];
}

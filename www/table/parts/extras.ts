/** Buttons that only some scenarios have, and only at some moments. */
import { html, nothing } from "lit";
import { harborIcon, icon, markerIcon, wonderPicture } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import { awaitsMapAgreement } from "../bots.ts";
import type { Scene } from "../scene.ts";
import { humansOf, isHuman, nextHolder, playerAt } from "../seating.ts";
import { button, type Content, toolButton } from "./bits.ts";

/** Until the first harbor is placed, these stand in for the buttons of a turn. */
export function mapButtons({ session, view, words, shape, rearrange }: Scene, seat: Seat) {
  const votes = view.mechanics.placedHarbors?.redealVotes ?? [];
  // With one tray, the humans agree aloud and one tap speaks for all.
  const voters = (shape === "around" ? [seat] : humansOf(view)).filter((voter) => !votes.includes(voter));
  const redeal = () => {
    for (const voter of voters) session.act(voter, { type: "redeal" });
  };
  const keep = () => session.set({ mapAgreed: true });
  return html`<div class="map-buttons">
    ${toolButton({ action: "redeal", pressed: voters.length === 0, press: redeal }, "shuffle", words.redeal)}
    ${toolButton({ action: "rearrange", press: rearrange }, "edit", words.rearrange)}
    ${awaitsMapAgreement(session) ? toolButton({ action: "keep-map", look: "primary", press: keep }, "check", words.keepMap) : nothing}
  </div>`;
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

export function wondersButton({ session, view, words }: Scene, seat: Seat): Content {
  const { wonders } = view.mechanics;
  if (!wonders) return nothing;
  const picture = wonderPicture(wonders.list.find(({ owner }) => owner === seat)?.id ?? "cathedral");
  return toolButton(
    { action: "wonders", press: () => session.toggle(seat, "wonders") },
    picture,
    words.wonders,
  );
}

export function extras(scene: Scene, seat: Seat): Content {
  const { session, view, words } = scene;
  if (view.phase === "over") {
    const press = () => session.set({ overlay: null });
    return session.overlay === "board"
      ? button({ action: "result", look: "primary", press }, [icon("trophy"), words.seeResult])
      : nothing;
  }
  const due = nextHolder(view);
  if (session.mode === "pass" && seat !== due) {
    const label = words.takeDevice(playerAt(view, due).name);
    return button({ action: "give-back", look: "primary", press: () => session.passTo(due) }, label);
  }
  const building = view.phase === "main" && view.active === seat && isHuman(view, seat);
  return building ? [harborButtons(scene, seat), attackButton(scene, seat)] : nothing;
}

/**
 * A secret choice round a tablet. It is read in a small strip under a cupped hand, and made with buttons that are
 * the same for every choice. The options come round from a random start, so counting the taps tells nothing.
 */
import { html, nothing } from "lit";
import { icon } from "../../../art/index.ts";
import { button, type Content, toolButton } from "../../../ui/buttons.ts";
import type { OwnView, Slip, Tray } from "../../tray.ts";

type Choice<Option> = {
  /** Tells it from another slip in the same tray. */
  name: string;
  options(own: OwnView): Option[];
  /** `place` counts the options from where they started. */
  show(option: Option | undefined, own: OwnView, place: string): Content;
  buttons: { action: string; word: string; disabled?: boolean; press(option: Option, own: OwnView): void }[];
};

/** Every number of options up to eight divides it, so each is as likely to come first. */
const STARTS = 840;

export function slipChoice<Option>({ words }: Tray, slip: Slip, choice: Choice<Option>): Content {
  const { name, show, buttons } = choice;
  const text = words.knights.cards;
  const look = slip.look?.name === name ? slip.look : undefined;
  const own = look && slip.own;
  const options = own ? choice.options(own) : [];
  const { start = 0, turns = 0 } = look ?? {};
  const option = options[(start + turns) % options.length];
  const uncover = () => slip.read({ name, start: Math.floor(Math.random() * STARTS), turns: 0 });
  const turn = () => slip.read({ name, start, turns: turns + 1 });
  const cover = button({ action: "read-slip", look: "curtain", press: uncover }, [
    icon("eye"),
    text.readSlip,
  ]);
  // The live region is always there, or a screen reader would not speak what comes into it.
  return html`<div class="secret-choice">
    <div class="slip">
      <div role="status">${own ? show(option, own, `${(turns % options.length) + 1}/${options.length}`) : nothing}</div>${own ? nothing : cover}
    </div>
    ${toolButton({ action: "next", counter: true, disabled: !own, press: turn }, "next", text.next)}
    ${buttons.map(({ action, word, disabled, press }) =>
      button(
        {
          action,
          disabled: !own || disabled,
          press: () => own && option !== undefined && press(option, own),
        },
        word,
      ),
    )}
  </div>`;
}

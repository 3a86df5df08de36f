import { css, html, LitElement } from "lit";
import type { TableView } from "../../engine/index.ts";
import { askMechanics, mechanics } from "../../mechanics/index.ts";
import { narrationOf } from "../../table/events.ts";
import type { Words } from "../../text/words.ts";
import { define } from "../../ui/define.ts";
import { theme } from "../../ui/theme/index.ts";

const layout = css`
  :host {
    display: block;
    flex: none;
    font-size: 14px;
  }
  div {
    height: 2.3em;
  }
`;

/** The mechanics' tracks, as they lie above the table's board. An element of its own keeps their styles from a screen's. */
export class Tracks extends LitElement {
  static override properties = { view: { attribute: false }, words: { attribute: false } };
  declare view: TableView;
  declare words: Words;

  static override styles = [theme, mechanics.flatMap(({ styles }) => styles ?? []), layout];

  protected override render() {
    const narration = narrationOf(this.view, this.words);
    return askMechanics(this.view, ({ track }, state) => track?.strip(state, narration)).map(
      ({ label, content }) => html`<div role="img" aria-label=${label}>${content}</div>`,
    );
  }
}

define("hexshore-tracks", Tracks);

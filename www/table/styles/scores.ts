import { css } from "lit";

/** Names, counts and plaques. */
export const scoreStyles = css`
  p { margin: 0; }
  small { font-size: 0.8em; font-weight: 500; }
  .name { min-width: 0; overflow: hidden; font-weight: 700; text-overflow: ellipsis; white-space: nowrap; }
  .tag { display: inline-flex; align-items: center; gap: 5px; min-width: 0; max-width: 100%; }
  .bot { display: inline-flex; font-size: 0.7em; }
  .counted { position: relative; display: inline-flex; }
  .counted > .badge { position: absolute; right: -6px; bottom: -4px; box-shadow: 0 0 0 1.5px var(--paper-light); font-size: 12px; }
  .cost { display: inline-flex; justify-content: center; font-size: 11px; }
  .cost .art + .art { margin-left: -0.15em; }

  /* A fact that does not fit wraps out of sight whole. All of them are in the player's drawer. */
  .facts { display: flex; flex-wrap: wrap; gap: 0 5px; height: 20px; overflow: hidden; font-size: 13px; font-weight: 700; }
  .fact { display: inline-flex; align-items: center; gap: 1px; height: 20px; font-variant-numeric: tabular-nums; }
  .fact .art { height: 18px; }
  .fact.award { padding: 0 5px 0 2px; border-radius: 10px; background: var(--gold); color: var(--ink); }
  .held .fact { gap: 3px; }

  .medal { display: flex; align-items: center; gap: 2px; }
  .medal .art { height: 24px; }
  .medal b { min-width: 1.1em; font: 700 24px / 1 var(--font-display); font-variant-numeric: lining-nums; text-align: center; }

  .plaque {
    contain: content;
    --face: var(--resting);
    display: grid;
    grid-template: "medal who held" auto "medal holdings holdings" auto / auto minmax(0, 1fr) auto;
    gap: 0 6px;
    align-content: center;
    min-width: 0;
    padding: 2px 6px 2px 10px;
    border: 0;
    border-radius: 8px;
    box-shadow: inset 6px 0 0 var(--player), inset 7px 0 0 #0005, 0 1px 3px #0006;
    font-size: 14px;
    text-align: left;
  }
  .plaque[aria-current="true"] {
    --face: var(--paper-light);
    box-shadow: inset 6px 0 0 var(--player), inset 7px 0 0 #0005, 0 0 0 2.5px var(--gold), 0 0 14px #f3c34a88;
  }
  .plaque .medal { grid-area: medal; }
  .plaque .who { display: flex; grid-area: who; align-items: center; gap: 4px; min-width: 0; }
  .plaque .held { grid-area: held; }
  .plaque .holdings { grid-area: holdings; }
  .plaque .open-hand { grid-column: 1 / -1; }
  @container (width < 1000px) or (height < 620px) {
    .plaque { gap: 0 4px; }
    .plaque .medal { flex-direction: column; gap: 0; }
    .plaque .medal .art { height: 17px; }
    .plaque .medal b { font-size: 21px; }
  }

  .line { padding: 1px 0 1px 9px; border-left: 3px solid var(--player, transparent); overflow-wrap: anywhere; line-height: 1.3; }
  .line[data-type="turn-started"] { margin-top: 6px; border: 0; padding-left: 0; font-family: var(--font-display); font-weight: 700; }
`;

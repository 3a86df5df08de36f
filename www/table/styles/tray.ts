import { css } from "lit";

/** A tray's contents. Where it stands is the layout's business. */
export const trayStyles = css`
  .tray { position: relative; min-width: 0; }
  .body {
    contain: content;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    grid-template-areas: "heading heading aids" "hand hand hand" "costs costs costs" "openers turn turn";
    gap: 0 6px;
    padding: 8px;
    border-radius: 12px;
    background: linear-gradient(var(--paper-light), var(--paper) 30%, var(--paper-dark));
    box-shadow: inset 0 4px 0 var(--player), inset 0 5px 0 #0004, var(--shadow);
  }
  .heading { display: flex; grid-area: heading; align-items: center; gap: 7px; min-width: 0; height: 54px; }
  .heading > .art { height: 30px; }
  .heading p { display: grid; min-width: 0; }
  .heading .name { color: var(--player-ink); font-size: 13px; line-height: 1.25; }
  .task { max-height: 2.3em; overflow: hidden; color: var(--ink-soft); font-size: 14px; line-height: 1.15; overflow-wrap: anywhere; text-wrap: balance; }
  .asked .task { color: var(--ink); font-weight: 700; }

  .tool { flex-direction: column; gap: 0; padding: 2px; }
  .tool .art { height: 22px; }
  .tool small, .peek small { font-size: 10px; font-weight: 600; white-space: nowrap; }
  .tool .badge { top: -3px; right: -12px; bottom: auto; font-size: 11px; }
  .aids, .openers, .turn { display: flex; gap: 4px; }
  .aids { grid-area: aids; align-items: center; gap: 0; }
  .aids button { border-color: transparent; background: none; box-shadow: none; }
  .aids button:disabled { opacity: 0.35; }
  .openers { grid-area: openers; }
  .turn, .news { grid-area: turn; }
  .map-buttons { display: flex; grid-area: openers / openers / turn / turn; gap: 4px; min-height: 48px; }
  .map-buttons button { flex: 1; padding-inline: 6px; }
  .turn button { flex: 1; gap: 3px; min-height: 48px; padding: 2px 4px; font-size: 14px; }
  .turn .art { height: 18px; }
  .turn button:disabled { border-color: var(--line); background: none; }

  .hand {
    --card: 64px;
    display: flex;
    grid-area: hand;
    justify-content: center;
    margin: 2px 0 8px;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  .slot { position: relative; flex: 0 1 calc(var(--card) * 0.95); padding: 0; border: 0; background: none; box-shadow: none; }
  .slot:disabled { opacity: 1; }
  .slot > .art { height: var(--card); border-radius: 5px; box-shadow: 0 1px 3px #0006; transition: translate 0.12s; }
  .slot.several > .art { box-shadow: 2px -2px 0 -0.5px #fdf6e3, 2px -2px 0 0.5px var(--ink), 0 1px 3px #0006; }
  .slot.none > .art { box-shadow: none; opacity: 0.3; }
  .slot .badge, .veil { position: absolute; bottom: -5px; box-shadow: 0 0 0 1.5px var(--paper-light); font-size: 14px; }
  .slot.none .badge { background: var(--paper-dark); color: var(--ink); }
  .veil { width: 1.6em; border-radius: 1em; background: var(--night); box-shadow: 0 0 0 1.5px var(--gold); color: var(--on-night); line-height: 1.6; }
  
  @media (hover: hover) {
    .slot:enabled:hover { background: none; }
    .slot:enabled:not(.covered):hover > .art { translate: 0 -3px; }
  }
  .peek { flex: 0 1 76px; flex-direction: column; gap: 0; margin-left: 3px; padding: 0 2px; }
  .peek > span { display: flex; align-items: center; gap: 3px; }
  .peek .art { height: 19px; }
  .peek small { line-height: 1; white-space: normal; }
  .peek.down, .curtain {
    border-color: var(--gold);
    background: repeating-linear-gradient(90deg, #0000 0 5px, #ffffff14 9px, #0000 13px), var(--night);
    color: var(--on-night);
  }

  .costs { display: flex; grid-area: costs; gap: 3px; margin-bottom: 8px; }
  .costs button { flex: 1 1 auto; flex-direction: column; gap: 1px; padding: 3px 1px 5px; border-color: var(--line); }
  .costs button.ready:not([aria-pressed="true"]) { --face: color-mix(in srgb, var(--gold) 55%, white); border-color: var(--ink); }
  .costs small { font-size: 10.5px; font-weight: 600; white-space: nowrap; }
  .costs small::first-letter, .choice small::first-letter { text-transform: uppercase; }
  .thing { display: flex; gap: 3px; align-items: end; }
  .thing .art { height: 26px; }
  .thing i { font-size: 10px; font-style: normal; font-weight: 500; }

  .above { position: absolute; inset: auto 0 100%; display: flex; flex-direction: column-reverse; pointer-events: none; }
  .above .extras > *, .drawer { pointer-events: auto; }
  .extras { display: flex; flex-wrap: wrap; gap: 0 5px; }
  .extras button { max-width: 100%; overflow-wrap: anywhere; margin-bottom: 5px; padding: 2px 10px; box-shadow: var(--shadow); font-size: 14px; }
  .popups { display: flex; flex-direction: column-reverse; align-items: center; }
  .bubble {
    max-width: 100%;
    margin-bottom: 6px;
    padding: 8px 14px;
    border: 1.5px solid var(--paper-light);
    border-radius: 16px;
    background: var(--night);
    box-shadow: var(--shadow);
    color: white;
    font-size: 14px;
    font-weight: 600;
    overflow-wrap: anywhere;
    text-align: center;
    animation: fade-away 0.4s 7s forwards;
  }
  .bubble.refusal { background: var(--danger); }
  @keyframes fade-away { to { opacity: 0; visibility: hidden; } }

  [data-point="roll"] [data-action="roll"], [data-point="end-turn"] [data-action="end-turn"], [data-point="hand"] .hand {
    border-radius: var(--radius);
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  @media (prefers-reduced-motion: no-preference) {
    [data-point="roll"] [data-action="roll"], [data-point="end-turn"] [data-action="end-turn"], [data-point="hand"] .hand {
      animation: beckon 0.8s infinite alternate;
    }
  }
  @keyframes beckon { to { outline-color: transparent; } }
`;

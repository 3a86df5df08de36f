import { css } from "lit";

export const panelStyles = css`
  section, details { min-width: 0; }
  section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
  .pairs { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr)); gap: 6px 36px; }
  h3, summary, .text { font: 700 17px var(--font-display); }
  h3 { padding-bottom: 2px; border-bottom: 1px solid var(--line); }
  summary { min-height: 44px; padding-top: 11px; cursor: pointer; }
  details > :not(summary) { width: 100%; margin-bottom: 8px; }
  .note { color: var(--ink-soft); font-size: 14px; }
  .note:empty { position: absolute; }
  .text { display: grid; gap: 4px; }
  .text > * { font: 16px var(--font); resize: none; }
  .toggle { font-size: 15px; }
  .toggle input { flex: none; }

  .palette { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--least, 74px), 1fr)); gap: 5px; }
  .palette.wide { --least: 96px; }
  .palette.four { grid-template-columns: repeat(4, minmax(0, 1fr)); }
  .palette:has(.visually-hidden) { --least: 52px; }
  .swatch { position: relative; display: flex; min-width: 0; }
  .swatch input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .swatch > span {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: 0;
    min-height: 52px;
    padding: 4px 0 3px;
    border: 1.5px solid color-mix(in srgb, var(--line) 50%, transparent);
    border-radius: var(--radius);
    background: var(--paper-light);
    pointer-events: none;
  }
  .swatch .art { height: 42px; }
  .swatch [value^="harbor-"] + span > .art:not([fill]) { height: 35px; margin-bottom: 7px; }
  .swatch .art[fill="none"] { height: 26px; }
  .caption { font-size: 12px; line-height: 1.1; text-align: center; }
  .caption::first-letter, .stepper > span::first-letter, .missed li::first-letter { text-transform: uppercase; }
  .swatch :checked + span { border-color: var(--ink); background: var(--gold); box-shadow: 0 0 0 1px var(--ink); }
  .swatch :focus-visible + span { z-index: 1; outline: 3px solid var(--ink); outline-offset: 2px; }
  .role { display: grid; place-items: center; width: 40px; height: 40px; border-radius: 50%; color: white; }

  .stepper { display: flex; align-items: center; gap: 4px; font-size: 15px; font-weight: 600; }
  .stepper > span { flex: 1; min-width: 0; }
  .stepper > span > .art { height: 34px; }
  .stepper output { min-width: 26px; font-size: 18px; font-variant-numeric: tabular-nums; text-align: center; }
  .stepper .spent { opacity: 0.5; }
  .stepper button { font-size: 13px; }
  .counts { display: grid; grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); gap: 4px 8px; }
  .counts .stepper { gap: 0; }
  .counts .stepper > span { flex: none; width: 36px; }
  .outlaw { display: grid; grid-template-columns: 76px 1fr 1fr; align-items: center; gap: 6px; font-size: 14px; }

  .mechanic { gap: 4px; padding: 2px 8px 8px; border: 1px solid transparent; border-bottom-color: var(--line); }
  .mechanic.on { border-color: var(--line); border-radius: var(--radius); background: var(--paper-dark); }
  .mechanic.on .note { color: inherit; }
  .mechanic .head { display: flex; align-items: center; gap: 8px; }
  .mechanic .head > .art { width: 36px; height: 36px; }
  .mechanic .toggle { flex: 1; font: 700 17px var(--font-display); }

  .problems li { display: flex; align-items: center; gap: 8px; min-height: 48px; padding: 4px 0; font-size: 15px; }
  .problems li > :nth-child(2) { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .run { display: flex; align-items: center; gap: 12px; font-size: 15px; }
  .run label { display: grid; flex: 1; font-weight: 600; }
  .run progress { width: 100%; height: 18px; accent-color: var(--accent); }
  .bars li { display: grid; grid-template-columns: 7.5em 1fr 3em; align-items: center; gap: 8px; min-height: 24px; font-size: 15px; }
  .bars i { height: 14px; border-radius: 3px; background: linear-gradient(90deg, var(--accent) calc(var(--share) * 100%), var(--paper-dark) 0); }
  .bars b { font-variant-numeric: tabular-nums; text-align: right; }
  .missed { color: var(--danger); font-weight: 600; }
`;

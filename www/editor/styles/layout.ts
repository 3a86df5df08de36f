import { css } from "lit";

/** The tools lie under the chart on an upright screen, and beside it on a wide one. */
export const layoutStyles = css`
  :host { display: block; container: editor / size; }
  p, ul, ol { margin: 0; padding: 0; list-style: none; }
  .editor {
    display: grid;
    grid-template: "bar" auto "chart" minmax(0, 1fr) "strip" auto "side" min(37cqh, 310px) / minmax(0, 1fr);
    gap: 6px 10px;
    height: 100%;
    padding: 6px 8px 8px;
    background: var(--night);
  }

  .bar { grid-area: bar; display: flex; align-items: center; gap: 6px; min-width: 0; color: var(--on-night); }
  .bar h2 { flex: 1; min-width: 0; margin-left: 4px; overflow: hidden; font-size: 23px; text-overflow: ellipsis; white-space: nowrap; }
  .bar button { white-space: nowrap; }

  .chart { grid-area: chart; display: grid; grid-template-rows: auto minmax(0, 1fr); overflow: hidden; border: 1px solid #f5ebd340; border-radius: var(--radius); }
  /* Of a fixed height, so that the chart keeps still as the words change. */
  .hint { display: grid; place-items: center; height: 38px; padding: 0 10px; overflow: hidden; background: #1b5468; color: var(--on-night); font-size: 14px; line-height: 1.15; text-align: center; }

  .strip { grid-area: strip; display: flex; flex-wrap: wrap; gap: 6px; min-width: 0; }
  .strip .warning { flex: 100%; }
  .strip button { font-size: 14px; }
  .strip button[aria-pressed="true"] { background: var(--gold); color: var(--ink); }
  .verdict { flex: 1 1 0; height: 44px; padding: 0 10px; font-size: 14px; text-align: left; }
  .verdict [aria-live] { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .verdict small { color: var(--danger); font-size: 14px; }
  .verdict.sound { color: var(--good); }
  .badge { flex: none; background: var(--danger); color: white; }
  .warning { padding: 6px 10px; border-left: 4px solid var(--danger); background: var(--paper-light); font-size: 14px; }

  .side { grid-area: side; display: flex; flex-direction: column; min-height: 0; padding: 5px; }
  .tabs { display: flex; flex: none; padding-bottom: 3px; border-bottom: 3px double var(--line); }
  .tabs .swatch { flex: 1 1 auto; min-width: 44px; }
  .tabs .swatch > span { min-height: 48px; padding: 3px 0; border-color: transparent; background: none; }
  .tabs .swatch .art { height: 21px; }
  .tabs .swatch :checked + span { border-color: transparent; background: var(--accent); box-shadow: none; color: white; }
  .body { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 10px; padding: 10px 8px; overflow: hidden auto; overscroll-behavior: contain; }

  @container editor (min-aspect-ratio: 6 / 5) {
    .editor { grid-template: "bar bar" auto "chart side" minmax(0, 1fr) "strip side" auto / minmax(0, 1fr) clamp(320px, 36cqw, 420px); }
  }
  @container editor (min-aspect-ratio: 6 / 5) and (max-height: 500px) {
    .editor { grid-template: "chart bar" auto "chart side" minmax(0, 1fr) "strip side" auto / minmax(0, 1fr) min(370px, 55cqw); }
  }
  @container editor (max-width: 620px) or (max-height: 500px) {
    .spare { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    .strip [data-action="production"] { padding: 0; }
    .bar button:not(.round) { flex: 1; flex-direction: column; gap: 0; padding: 2px; font-size: 13px; }
    .bar button:not(.round) .art { height: 20px; }
    .hint, .strip .verdict { font-size: 12.5px; }
  }
`;

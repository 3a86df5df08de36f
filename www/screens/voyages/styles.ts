import { css } from "lit";

export const voyageStyles = css`
  .title-bar h2 { flex: none; }
  .title-bar p { flex: 1; font-size: 14px; text-align: right; }

  .voyages { display: flex; flex: none; flex-wrap: wrap; gap: 6px; }
  .voyages label {
    position: relative;
    display: grid;
    flex: 1 1 96px;
    place-content: center;
    min-height: 48px;
    padding: 3px 8px;
    border: 1.5px solid #f5ebd340;
    border-radius: var(--radius);
    background: #0a1d2466;
    color: var(--on-night);
    font-size: 14px;
    line-height: 1.2;
    text-align: center;
  }
  .voyages input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .voyages label:has(:checked) { background: var(--gold); color: var(--ink); }
  .voyages label:has(:focus-visible) { outline: 3px solid white; outline-offset: 2px; }

  .chart {
    --size: clamp(56px, min(14cqw, 18cqh - 12px), 170px);
    position: relative;
    flex: 1 0 260px;
  }
  .chart .rhumbs { color: #7d5a2630; }
  .rose { position: absolute; top: 50%; left: 50%; opacity: 0.6; translate: -50% -50%; }
  .rose .art { height: calc(var(--size) * 1.1); }
  .courses { position: absolute; inset: 0; width: 100%; height: 100%; }
  .courses path { fill: none; stroke: var(--line); stroke-width: 2.5; stroke-dasharray: 1 8; stroke-linecap: round; vector-effect: non-scaling-stroke; }
  .courses .chosen { stroke: var(--danger); stroke-width: 4; stroke-dasharray: 11 10; }

  .chart li { position: absolute; top: var(--across); left: var(--along); translate: -50% calc(var(--size) * -0.55); }
  .port { position: relative; flex-direction: column; gap: 0; width: calc(var(--size) * 1.5); padding: 0; border: 0; background: none; box-shadow: none; }
  .port .map { width: var(--size); height: var(--size); border: 3px solid var(--paper-light); border-radius: 50%; box-shadow: 0 0 0 2px var(--ink), var(--shadow); }
  .port[aria-current="step"] .map { box-shadow: 0 0 0 2px var(--ink), 0 0 0 7px var(--gold), 0 0 0 9px var(--ink); }
  .off-course .map { opacity: 0.5; box-shadow: 0 0 0 1px var(--line); }
  .port .name {
    position: relative;
    margin-top: -12px;
    padding: 3px 8px;
    border: 1.5px solid var(--ink);
    border-radius: 4px;
    background: var(--paper-light);
    font: 700 clamp(12px, 1.4cqw, 16px) / 1.1 var(--font-display);
    word-break: keep-all;
  }
  .off-course .name { border-color: var(--line); color: var(--ink-soft); }
  .mark {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 2px 8px 2px 4px;
    border: 1.5px solid var(--ink);
    border-radius: 1em;
    background: var(--paper-light);
    font-size: 12px;
    rotate: 8deg;
  }
  [data-mark="won"] .mark { background: var(--gold); }
  .ship { position: absolute; top: 12%; left: -4%; }
  .ship .art { height: calc(var(--size) * 0.46); }

  @container screen (aspect-ratio < 0.9) {
    .chart { --size: clamp(64px, 17cqw, 150px); flex-basis: 600px; }
    .chart li { top: var(--along); left: var(--across); }
    .courses g { transform: matrix(0, 1, 1, 0, 0, 0); }
  }
  @container screen (height < 480px) and (aspect-ratio >= 0.9) {
    .page { gap: 6px; padding-block: 6px; }
    .voyages label { min-height: 44px; }
    .port { width: 19cqw; }
    .port .name { white-space: nowrap; }
    .mark { right: 8%; }
    .ship { left: 16%; }
  }
  @container screen (width < 600px) {
    .title-bar p { display: none; }
  }
`;

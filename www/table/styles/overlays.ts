import { css } from "lit";

/** What lies over the board: dice and notes, the whole log, the winner's card. */
export const overlayStyles = css`
  .dice { position: absolute; top: 6px; right: 8px; display: flex; gap: 4px; pointer-events: none; }
  .dice .art { height: clamp(30px, 6cqmin, 52px); border-radius: 22%; box-shadow: 0 2px 4px #0007; }
  .notes { display: flex; flex: none; color: var(--on-night); font-size: 12px; font-weight: 600; pointer-events: none; }
  .notes span { display: flex; flex: none; align-items: center; gap: 4px; }
  .notes.corner { z-index: 1; flex-direction: column; align-items: start; gap: 3px; height: 0; translate: 6px 6px; }
  .notes.corner span { padding: 2px 9px 2px 6px; border-radius: 12px; background: var(--night); }
  .notes.band { flex-wrap: wrap; gap: 0 12px; padding: 3px 8px; background: color-mix(in srgb, var(--night) 65%, var(--sea)); }
  .notes .art { height: 15px; }

  .headlines {
    position: absolute;
    inset: 42px 8px auto;
    width: fit-content;
    margin-inline: auto;
    padding: 6px 18px;
    border-block: 2px solid var(--gold);
    border-radius: 4px;
    background: var(--night);
    box-shadow: var(--shadow);
    color: var(--on-night);
    font: 700 clamp(13px, 2.3cqmin, 18px) / 1.3 var(--font-display);
    overflow-wrap: anywhere;
    text-align: center;
    pointer-events: none;
    animation: fade-away 0.4s 4s forwards;
  }

  .whole-log {
    position: absolute;
    z-index: 8;
    inset: 8px 8px auto;
    max-height: calc(100% - 16px);
    display: flex;
    flex-direction: column;
    max-width: 460px;
    margin-inline: auto;
    padding: 6px 8px 12px 16px;
  }
  .whole-log header { display: flex; align-items: center; justify-content: space-between; }
  /* Reversed, so that it opens at the latest line. */
  .scroll { display: flex; flex-direction: column-reverse; overflow-y: auto; overscroll-behavior: contain; font-size: 14px; }

  .ending { position: absolute; z-index: 7; inset: 0; display: grid; place-items: center; padding: 8px; background: #0a1d2488; }
  .ending .sheet { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; width: min(100cqw - 16px, 480px); max-height: calc(100cqh - 16px); padding: 20px; overflow: hidden auto; }
  .ending header { display: grid; justify-items: center; gap: 4px; align-content: center; text-align: center; }
  .ending h2 { position: relative; color: var(--player-ink); font-size: 30px; overflow-wrap: anywhere; word-break: keep-all; }
  .crest { position: relative; isolation: isolate; display: flex; padding: 16px; }
  .crest .art { height: 76px; }
  .crest::before {
    position: absolute;
    z-index: -1;
    inset: 50%;
    margin: -80px;
    background: repeating-conic-gradient(var(--gold) 0 10deg, #0000 0 22.5deg);
    content: "";
    -webkit-mask: radial-gradient(closest-side, #000 40%, #0000); mask: radial-gradient(closest-side, #000 40%, #0000);
  }
  .ending ol { display: grid; grid-template-columns: minmax(0, 1fr); align-content: center; gap: 3px; margin: 0; padding: 0; }
  .ending li { display: flex; align-items: center; gap: 10px; padding: 6px 10px; border-radius: 8px; background: #7d5a2614; }
  .ending li.winner { background: color-mix(in srgb, var(--gold) 60%, white); }
  .ending li > div, .sources { display: flex; flex-wrap: wrap; align-items: center; gap: 0 8px; }
  .ending li > div { flex: 1; justify-content: space-between; min-width: 0; }
  .sources .fact { gap: 2px; font-size: 12px; }
  .ending li b { min-width: 1.2em; font: 700 22px / 1 var(--font-display); font-variant-numeric: lining-nums; text-align: right; }
  .ending footer > button { flex: 1 0 100%; }
  .ending footer slot { display: block; flex: 1; }
  .ending footer { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; }
  @container (height < 620px) and (width >= 560px) {
    .ending .sheet { grid-template-columns: minmax(0, 1fr) minmax(0, 2fr); gap: 10px 14px; width: min(100cqw - 16px, 780px); padding: 14px; }
    .ending h2 { font-size: 24px; }
    .ending footer { grid-column: 1 / -1; }
    .ending footer > button { flex: none; align-self: end; }
  }

  .ribbons { position: absolute; inset: 0; display: none; overflow: hidden; }
  .ribbons i { position: absolute; top: -30px; left: calc(var(--x) * 100%); width: 9px; height: 20px; background: var(--player); }
  .ribbons i:nth-child(3n) { background: var(--gold); }
  .ribbons i:nth-child(4n) { background: var(--paper-light); }
  @media (prefers-reduced-motion: no-preference) {
    .table:not([data-pace="instant"]) .ribbons { display: block; }
    .table:not([data-pace="instant"]) .ending { animation: arrive 0.5s 0.7s backwards; }
    .ribbons i { animation: flutter 3.2s calc(0.8s + var(--late) * 1.6s) 2 ease-in; }
  }
  @keyframes arrive { from { opacity: 0; } }
  @keyframes flutter { to { transform: translate(calc((var(--late) - 0.6) * 30cqw), 110cqh) rotate3d(1, 2, 1, 900deg); } }
`;

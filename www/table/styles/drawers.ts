import { css } from "lit";

export const drawerStyles = css`
  .drawer {
    display: flex;
    flex-direction: column;
    width: min(100%, 400px);
    max-height: var(--drawer-room);
    margin-bottom: 5px;
    padding: 2px 5px 6px;
    font-size: 14px;
  }
  .low .drawer { max-height: calc(100cqh - 10px); }
  /* A scenario's buttons can stay for many turns, so they keep off a small chart and off the log's last lines. */
  .low .extras { position: absolute; bottom: 189px; left: calc(100% + 12px); width: 208px; }
  .low > .tray:has(.extras button) ~ .recent { opacity: 0; }
  .wide > .tray:has(.extras button) ~ .recent { margin-bottom: 48px; }
  @media (prefers-reduced-motion: no-preference) {
    .table:not([data-pace="instant"]) .drawer { animation: slide-out 0.14s ease-out; }
  }
  @keyframes slide-out { from { opacity: 0; translate: 0 10px; } }
  .drawer header { display: flex; flex: none; align-items: center; min-height: 38px; padding-left: 7px; }
  .drawer h2 { flex: 1; min-width: 0; font-size: 17px; overflow-wrap: anywhere; }
  .drawer .content { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 3px 5px 5px; overflow: hidden auto; }
  /* These say what they are without a title, and every pixel saved is a pixel of board. */
  [data-drawer="offers"] header:not(:has(button)), [data-drawer="hint"] h2 { display: none; }
  .drawer[data-drawer="offers"] { padding-top: 6px; }
  .drawer[data-drawer="hint"] { flex-direction: row-reverse; align-items: center; padding-top: 6px; }
  [data-drawer="hint"] header { padding: 0; }
  [data-drawer="hint"] .content { flex: 1; }
  .drawer .costs { grid-area: auto; margin: 0; }
  button.small { padding: 2px 8px; font-size: 12px; }
  header button.small:not([aria-pressed="true"]) { border-color: transparent; background: none; box-shadow: none; }
  .partners, .choice, .controllers, .faces { display: flex; gap: 4px; }
  :is(.partners, .choice, .controllers, .faces) button { flex: 1; flex-direction: column; gap: 1px; padding: 4px 1px 5px; }

  .side { display: flex; align-items: center; gap: 4px; }
  .side > span { flex: 1 0 40px; font-size: 12.5px; font-weight: 700; line-height: 1.1; }
  .side button { flex: 0 1 56px; padding: 0; border-color: var(--line); }
  .side .art { height: 32px; }
  .side button.chosen { --face: color-mix(in srgb, var(--gold) 55%, white); border-color: var(--ink); }
  .side .badge { right: -3px; }
  .partners { padding-top: 7px; border-top: 1px solid var(--line); }
  .partners button { overflow: hidden; }
  .partners button:enabled { --face: var(--gold); }
  .partners small { max-width: 100%; overflow: hidden; font-weight: 700; text-overflow: ellipsis; white-space: nowrap; }

  .offer { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
  .offer + .offer { padding-top: 6px; border-top: 1px solid var(--line); }
  .terms { display: flex; align-items: center; gap: 8px; }
  .terms > .tag { flex: 1; min-width: 22px; }
  .lot { display: grid; justify-items: center; gap: 1px; }
  .bundle { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; }
  .bundle .art { height: 42px; }
  .answers { display: flex; gap: 3px; }
  .answer { display: grid; flex: 1; grid-template: auto 1fr / minmax(0, 1fr); gap: 3px; min-width: 0; padding: 4px 2px; border-radius: 8px; background: #7d5a2618; }
  .answer > .tag { justify-content: center; }
  .answer > div { display: flex; flex-wrap: wrap; align-content: start; justify-content: center; gap: 3px; }
  .answer button { flex: 1 1 auto; padding: 2px; }
  .answer .primary { flex-basis: 96px; gap: 2px; }
  .answer .tool .art { height: 18px; }
  .answers:not(.own) .answer:only-child { grid-template: auto / fit-content(30%) minmax(0, 1fr); gap: 3px 8px; padding-inline: 6px 4px; }
  .answer:only-child .primary { flex-basis: 72px; }
  .own .answer { padding: 0; background: none; }
  .own .answer > .tag { display: none; }
  .state { display: flex; align-items: center; gap: 2px; min-height: 44px; font-size: 13px; }
  .state.yes { color: var(--good); font-weight: 700; }
  .state.no, .answer .refusal { color: var(--danger); }
  .answer .refusal { grid-column: 1 / -1; font-size: 12px; font-weight: 600; text-align: center; }

  .curtain { gap: 12px; min-height: 60px; }
  .curtain span { display: grid; min-width: 0; overflow-wrap: anywhere; text-align: left; }
  .discards { display: flex; gap: 6px; }
  .discards > button { flex-direction: column; gap: 0; padding: 2px 8px; }
  .pile { --card: 48px; display: flex; flex: 1; flex-wrap: wrap; align-items: center; min-height: 54px; }
  .choice .art { height: 56px; }
  .faces .art { height: 34px; }
  .victims { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
  .victims .tag { flex: 1; }
  .victims :is(small, .facts) { flex: none; }

  .item { display: flex; align-items: center; gap: 9px; }
  .item > .art, .item .counted > .art { height: 54px; }
  .item p { display: grid; flex: 1; gap: 1px; min-width: 0; overflow-wrap: anywhere; }
  .item small { font-size: 12.5px; line-height: 1.2; }
  .item > :is(button, .tag) { flex: none; max-width: 84px; }
  .item > button { padding: 2px 10px; }
  .wonder .cost { font-size: 13px; }
  .stock { margin-top: -3px; color: var(--ink-soft); font-size: 11px; }
  .side.stock > span { font-size: inherit; font-weight: 400; }
  .stock b { flex: 0 1 56px; min-width: 44px; font-weight: 400; text-align: center; }
  .wonder small .art { height: 17px; margin-right: 3px; }
  .wonder > .art { height: 46px; }
  .wonder p > span { display: flex; flex-wrap: wrap; align-items: center; gap: 0 6px; }
  .wonder p > .levels { gap: 2px; }
  .levels i { width: 22px; height: 9px; border: 1px solid var(--ink); border-radius: 2px; }
  .levels .built { background: var(--gold); }

  .ledger { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; font-size: 12.5px; }
  .ledger h3 { margin-bottom: 2px; border-bottom: 1px solid var(--line); font-size: 13px; }
  .ledger p { display: flex; align-items: center; gap: 4px; min-height: 21px; line-height: 1.1; }
  .ledger .art { width: 19px; }
  .ledger span { flex: 1; }
`;

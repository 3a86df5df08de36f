import { css } from "lit";

const common = css`
  :host { display: block; container-type: size; width: 100%; height: 100%; }
  .table {
    --resting: color-mix(in srgb, var(--paper) 68%, #b98a3a);
    position: relative;
    isolation: isolate;
    display: grid;
    height: 100%;
    overflow: clip;
    background: radial-gradient(farthest-corner at 100% 0, #ffffff14, #0000), var(--night);
    font-size: 16px;
    -webkit-user-select: none;
    user-select: none;
  }
  .chart { display: flex; flex-direction: column; grid-area: chart; min-width: 0; min-height: 0; }
  .sea { position: relative; isolation: isolate; flex: 1; min-height: 0; }
  hexshore-board { position: absolute; inset: 0; }
  .table > .tray { z-index: 2; grid-area: tray; }
  .plaques { display: grid; grid-area: plaques; gap: 5px; }
  .title { grid-area: title; align-self: center; max-height: 2.4em; margin: 5px 6px 0 12px; overflow: hidden; color: var(--gold); font-size: 17px; }
  .tools { display: flex; grid-area: tools; align-items: center; gap: 4px; }
  .recent {
    display: flex;
    flex-direction: column;
    grid-area: recent;
    justify-content: end;
    contain: strict;
    color: var(--on-night);
    font-size: 13px;
  }
`;

/** The board between the plaques and the tray. */
const tall = css`
  .tall {
    --drawer-room: calc(100cqh - 330px);
    grid-template: "plaques plaques" auto "recent tools" 52px "chart chart" minmax(0, 1fr) "tray tray" auto / minmax(0, 1fr) auto;
  }
  .tall .plaques { grid-template-columns: 1fr 1fr; margin: 6px 6px 0; }
  .tall .tools { margin-right: 6px; }
  .tall .notes { flex-direction: row; }
  .tall .recent { height: 38px; margin: auto 8px; }
  :is(.tall, .low) .line { margin: 0; padding-block: 0; line-height: 19px; }
  .tall .body { border-radius: 0; }
  .tall .above { inset-inline: 6px; }
  @container (height < 760px) { .tall { --drawer-room: calc(100cqh - 230px); } }
  @container (width >= 700px) {
    .tall {
      grid-template: "plaques recent tools" auto "chart chart chart" minmax(0, 1fr) "tray tray tray" auto / 62% minmax(0, 1fr) auto;
    }
    .tall .plaques { margin-bottom: 6px; }
    .tall .tools { flex-direction: column-reverse; justify-content: center; }
    .tall .recent { height: 76px; }
    .tall .body {
      grid-template-columns: minmax(0, 1fr) auto auto 220px;
      grid-template-areas: "heading aids openers turn" "hand costs costs costs";
      padding: 12px 12px 4px;
    }
    .tall .body:not(:has(> .costs)) .hand { grid-column: 1 / -1; }
    .tall .heading { margin-bottom: 4px; }
    .tall :is(.openers, .turn, .map-buttons) { align-self: center; }
    .tall .task { font-size: 16px; }
  }
`;

/** A column beside the board. */
const beside = css`
  .wide, .low { gap: 6px 0; }
  .wide {
    --drawer-room: calc(100cqh - 350px);
    grid-template:
      "chart title tools" auto "chart plaques plaques" auto "chart recent recent" minmax(0, 1fr) "chart tray tray" auto
      / minmax(0, 1fr) calc(clamp(340px, 26cqw, 420px) - 98px) 98px;
  }
  :is(.wide, .low) .chart { box-shadow: 2px 0 0 var(--line); }
  :is(.wide, .low) .plaques { margin: 7px 6px 0 9px; }
  :is(.wide, .low) > .tray { margin: 0 5px 5px 7px; }
  .wide .hand { --card: 60px; }
  .wide .plaque { min-height: 50px; font-size: 15px; }
  .wide .tools { margin-top: 5px; }
  .wide .plaques { margin-top: 1px; }
  .wide .recent { margin: 0 6px 0 10px; -webkit-mask: linear-gradient(#0000, #000 28px); mask: linear-gradient(#0000, #000 28px); }
  
  @container (width >= 1300px) and (height >= 800px) {
    .wide .hand { --card: 76px; }
    .wide :is(.task, .turn button) { font-size: 15px; }
    .wide .recent { font-size: 14px; }
    .wide .cost { font-size: 12.5px; }
  }

  .low {
    --drawer-room: calc(100cqh - 60px);
    grid-template: "chart plaques plaques" auto "chart recent tools" minmax(44px, 1fr) "chart tray tray" auto / minmax(0, 1fr) 216px 98px;
  }
  .low .plaques { grid-template-columns: 1fr 1fr; }
  .low .plaque { grid-template: "medal who" auto "medal held" auto "holdings holdings" auto / auto minmax(0, 1fr); }
  @container (height < 385px) { .low .plaque .holdings { display: none; } }
  .low .tools { align-items: start; }
  .low .recent { margin: 0 4px 0 10px; font-size: 12px; -webkit-mask: linear-gradient(#0000, #000 14px); mask: linear-gradient(#0000, #000 14px); }
  .low .hand { --card: 56px; }
  .low .above { inset: auto calc(100% + 12px) -5px auto; width: min(100cqw - 324px, 400px); }
  .low .popups:has(.drawer) .bubble { position: absolute; z-index: 1; bottom: 0; left: calc(100% + 12px); width: 300px; translate: 0 -176px; }
  /* A trade starts from the hand as well, so its button gives way where wonders need one. */
  :is(.low, .tall) .openers:has([data-action="build"] + [data-action="wonders"]) [data-action="trade"] { display: none; }
  
`;

/** A tray on each edge, turned to face its player. The tools take what the long edge has to spare. */
const around = css`
  .around {
    --depth: 80px;
    grid-template:
      "left top top right" auto "left chart chart right" minmax(0, 1fr) "left bottom tools right" auto
      / auto minmax(0, 1fr) auto auto;
  }
  .around .tools { margin: 0 8px; }
  .around .recent { position: absolute; width: 1px; height: 1px; white-space: nowrap; }
  .around .chart { box-shadow: 0 0 0 2px var(--line); }
  .edge { position: relative; z-index: 2; container-type: size; }
  .edge:focus-within { z-index: 3; }
  .edge[data-edge="bottom"] { --turn: 0deg; grid-area: bottom; height: var(--depth); }
  .edge[data-edge="top"] { --turn: 180deg; grid-area: top; height: var(--depth); }
  .edge[data-edge="left"] { --turn: 90deg; grid-area: left; width: var(--depth); }
  .edge[data-edge="right"] { --turn: -90deg; grid-area: right; width: var(--depth); }
  @container (orientation: portrait) {
    .around {
      grid-template:
        "top top top" auto "left chart right" minmax(0, 1fr) "tools chart right" auto "bottom bottom bottom" auto
        / auto minmax(0, 1fr) auto;
    }
    .around .tools { flex-direction: column; margin: 8px; }
  }
  .edge .tray {
    position: absolute;
    top: 50%;
    left: 50%;
    container-type: inline-size;
    width: min(100cqmax - 4px, 800px);
    height: var(--depth);
    transform: translate(-50%, -50%) rotate(var(--turn));
  }
  .edge .body {
    grid-template: "score heading heading heading heading" 22px "score hand aids openers turn" 52px / 50px minmax(267px, 310px) auto auto minmax(0, 1fr);
    gap: 0 3px;
    height: 100%;
    padding: 5px 5px 1px 3px;
    border-radius: 12px 12px 0 0;
  }
  .edge .tray:not(.asked, .playing) .body { background: var(--resting); }
  .edge .playing .body { box-shadow: inset 0 4px 0 var(--player), inset 0 5px 0 #0004, 0 0 0 3px var(--gold), 0 0 22px 4px #f3c34a99; }
  .edge .score { grid-area: score; padding: 0; border: 0; background: none; box-shadow: none; }
  .edge .medal { flex-direction: column; }
  .edge .medal .art { height: 30px; }
  .edge .medal b { font-size: 28px; }
  .edge .heading { height: auto; }
  .edge .heading .name { flex: 0 1 auto; max-width: 24%; color: var(--ink); font-size: 14px; }
  .edge .task { flex: 1; padding-left: 7px; border-left: 1.5px solid var(--line); line-height: 22px; text-overflow: ellipsis; white-space: nowrap; }
  .news { align-self: center; max-height: 45px; padding-left: 4px; overflow: hidden; font-size: 12.5px; line-height: 15px; overflow-wrap: anywhere; }
  .edge .task:empty { border: 0; }
  .edge .asked .task { color: var(--player-ink); }
  .edge .heading .facts { flex: none; }
  .edge .body > .held { grid-area: hand; align-self: center; gap: 12px; height: 44px; font-size: 18px; }
  .edge .tray:not(.asked) .aids button:disabled { visibility: hidden; }
  .edge .body > .held :is(.fact, .art) { height: 42px; }
  .edge .hand { --card: 46px; justify-content: start; margin: 0 0 4px; }
  .edge .hand :is(.badge, .veil) { bottom: -3px; font-size: 12px; }
  .edge :is(.openers, .turn, .map-buttons) { gap: 3px; margin-bottom: 4px; }
  .edge .turn .art { display: none; }
  .edge .above { inset-inline: 84px; }
  .edge .drawer { width: 372px; max-height: 440px; }
  .edge .extras { justify-content: center; }
  @container (width < 720px) {
    .edge [data-action="trade"], .edge .turn:has(:enabled) button:disabled { display: none; }
  }
  @container (width < 790px) {
    .edge .body { grid-template-columns: 50px 272px auto auto minmax(0, 1fr); }
  }
`;

export const layoutStyles = [common, tall, beside, around];

import { css } from "lit";

export const boardStyles = css`
  :host {
    display: block;
    position: relative;
    overflow: hidden;
    overflow: clip;
    contain: strict;
    background: radial-gradient(farthest-corner, #3a91a4 45%, #27708a);
    -webkit-user-select: none;
    user-select: none;
  }
  .surface, .world, .layer { position: absolute; left: 0; top: 0; }
  .surface { width: 100%; height: 100%; touch-action: pan-x pan-y; }
  .surface.held { touch-action: none; }
  .surface.pointing { cursor: pointer; }
  .surface:focus-visible { outline: none; box-shadow: none; }
  .surface:focus-visible::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 3px solid var(--gold);
    pointer-events: none;
  }
  .world { transform-origin: 0 0; }
  /* Each layer is composited apart, so a change to one repaints no other. */
  .layer { width: 100%; height: 100%; overflow: visible; contain: layout style; pointer-events: none; will-change: transform; }
  .legible { transform: scale(var(--enlarge, 1)); }
  .upright { transform: scale(min(var(--enlarge, 1), 1.12)); }
  .dot { stroke-width: calc(var(--size) * var(--enlarge, 1) + var(--rim, 0px)); }
  .dot.rim { --rim: 6px; }
  .dot.small { --size: 6px; }
  .dot.medium { --size: 15px; }
  .dot.large { --size: 23px; }
  .hit { fill: none; stroke: none; pointer-events: all; }
  .ghost { opacity: 0.88; }
  @media (prefers-reduced-motion: no-preference) {
    .outlaw { transition: transform 0.5s ease-in-out; }
  }
  .ask {
    position: absolute;
    left: 0;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    width: max-content;
    max-width: calc(100% - 8px);
    pointer-events: none;
  }
  .ask button { min-width: 48px; height: 48px; border-radius: 24px; box-shadow: var(--shadow); pointer-events: auto; }
  .ask .primary { padding: 0 14px 0 10px; }
  .ask .primary .art:first-child { height: 34px; }
  .ask span::first-letter { text-transform: uppercase; }
  .zoom { position: absolute; right: 4px; bottom: 4px; display: grid; }
  .zoom button { border: 5px solid transparent; background: #12333f99 padding-box; box-shadow: none; color: #fff; font-size: 13px; }
`;

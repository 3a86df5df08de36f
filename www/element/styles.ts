import { css } from "lit";

export const elementStyles = css`
  :host {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    overflow: hidden;
    isolation: isolate;
  }
  :host([hidden]) { display: none; }
  /* The height to take where the container has none of its own. */
  :host::before { content: ""; display: block; height: clamp(360px, 92vh, 780px); }

  .app {
    /* Rules of the host page can outrank :host, so what it passes down is stopped here. */
    all: initial;
    direction: ltr;
    visibility: inherit;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--night);
    color: var(--ink);
    font: 16px / 1.35 var(--font);
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  .screen { position: relative; flex: 1; min-height: 0; }
  .screen > * { position: absolute; inset: 0; }

  .waiting {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 16px;
    padding: 24px;
    color: var(--on-night);
    text-align: center;
  }
  .waiting > .art { height: 96px; }
  .waiting p { max-width: 30em; margin: 0; }
`;

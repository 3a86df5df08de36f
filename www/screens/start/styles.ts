import { css } from "lit";

const parts = css`
  .masthead { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 8px; color: var(--on-night); }
  .brand { display: flex; flex: 1; align-items: center; gap: 10px; }
  .brand .art { height: 52px; }
  h1 { font-size: 32px; letter-spacing: 0.02em; line-height: 1; }
  .brand p { color: var(--gold); font: 14px var(--font-display); letter-spacing: 0.04em; white-space: nowrap; }
  .ways { display: flex; gap: 8px; font-size: 15px; }
  .update { display: flex; flex: 100%; order: 2; align-items: center; justify-content: center; gap: 12px; font-weight: 600; }

  .hero { display: flex; gap: 16px; padding: 8px; }
  .picture { flex: 1.7; min-width: 0; }
  .picture .map { height: 100%; border: 1px solid #4a3418; border-radius: 5px; }
  .about { display: flex; flex: 1; flex-direction: column; gap: 8px; min-width: 260px; padding: 8px 10px 6px 0; }
  .story { display: grid; flex: 1; align-content: start; gap: 8px; min-height: 0; overflow-y: auto; overflow-wrap: anywhere; }
  .story h2 { font-size: clamp(22px, 2.4cqw, 34px); line-height: 1.1; }
  .goal { display: flex; align-items: center; gap: 6px; padding-bottom: 8px; border-bottom: 3px double var(--line); font-weight: 700; }
  .blurb { font-size: clamp(15px, 1.25cqw, 18px); }
  .edition { color: var(--ink-soft); font-size: clamp(13px, 1.05cqw, 15px); }
  .edition strong { display: block; }
  .more { display: flex; gap: 6px; }
  .more [data-action="rules"] { flex: 1; padding-inline: 4px; }

  .company { display: flex; flex-direction: column; gap: 6px; }
  .company h2 { padding-bottom: 6px; border-bottom: 3px double var(--line); font-size: 22px; }
  .summary { justify-content: space-between; margin-top: auto; padding: 6px 6px 8px 12px; text-align: left; }
  small { display: block; color: var(--ink-soft); font-size: 12px; font-weight: 400; }

  .launch { display: flex; gap: 10px; }
  .launch button { flex: 1; min-width: 0; min-height: 58px; box-shadow: inset 0 1px 0 #fff8, inset 0 -4px 0 #3a24102b, var(--shadow); }
  .launch .primary { flex: 1.4; font: 700 23px var(--font-display); white-space: nowrap; }
  .launch :focus-visible { box-shadow: 0 0 0 6px var(--gold); }

  .gallery { display: grid; grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); gap: 10px; }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 3px 3px 0;
    border-radius: 8px;
    background: var(--paper);
    box-shadow: var(--shadow);
  }
  .card input { position: absolute; inset: 0; z-index: 1; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .card .map { flex: none; height: var(--thumbnail, 84px); border-radius: 5px; }
  .card .name {
    display: grid;
    flex: 1;
    place-items: center;
    max-height: 3.9em;
    padding: 3px 2px 4px;
    overflow: hidden;
    font: 700 13px / 1.1 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .target, .won {
    position: absolute;
    top: 6px;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px 6px 1px 3px;
    border-radius: 1em;
    background: var(--night);
    color: var(--on-night);
    font-size: 12px;
    font-weight: 700;
  }
  .target { right: 6px; }
  .won { left: 6px; padding: 2px; background: var(--gold); color: var(--ink); }
  .card:has(:checked) { background: var(--gold); outline: 3px solid var(--gold); }
  .card:has(:focus-visible) { outline: 3px solid white; outline-offset: 2px; }
  @media (hover: hover) {
    .card:hover { translate: 0 -2px; }
  }
`;

const arrangements = css`
  .page {
    display: grid;
    grid-template:
      "masthead masthead" auto
      "hero company" minmax(min-content, 1fr)
      "hero launch" auto
      "gallery gallery" auto / minmax(0, 1fr) clamp(320px, 27cqw, 380px);
  }
  .masthead { grid-area: masthead; }
  .hero { grid-area: hero; contain: size; }
  .company { grid-area: company; }
  .launch { grid-area: launch; }
  .gallery { grid-area: gallery; --thumbnail: clamp(64px, 25cqh - 100px, 130px); }

  @container screen (width >= 1200px) and (height >= 820px) {
    .company { gap: 12px; padding: 20px; }
    .crew { flex: 1; }
    .crew [data-action="recolor"] .art { height: 44px; }
  }

  /* Too small for everything at once: the page scrolls, and the way to start stays in sight. */
  @container screen (width < 940px) or (height < 560px) {
    .page { display: flex; padding-bottom: 0; scroll-padding-bottom: 84px; }
    .page > * { flex: none; }
    .page > .hero { flex-grow: 1; min-height: min(330px, 100cqh - 140px); contain: none; }
    .story { overflow: visible; }
    .gallery { order: 1; grid-template-columns: repeat(auto-fill, minmax(104px, 1fr)); --thumbnail: 76px; }
    .company { order: 2; }
    .launch {
      position: sticky;
      bottom: 0;
      z-index: 2;
      order: 3;
      margin: auto -14px 0;
      padding: 16px max(14px, 50cqw - 240px) 10px;
      background: linear-gradient(transparent, var(--night) 30%);
    }
    .launch button { min-height: 52px; }
    .summary { margin-top: 6px; }
    .ways { font-size: 14px; }
    .ways button { padding-inline: 10px; }
  }
  @container screen (600px <= width < 940px) {
    .crew { grid-template-columns: repeat(2, minmax(0, 1fr)); column-gap: 24px; }
  }
  @container screen (height < 560px) {
    .page { gap: 8px; padding-top: 6px; }
    .brand .art { height: 44px; }
    .brand p { display: none; }
    .about { flex: 2; padding-top: 4px; }
    .story { gap: 4px; }
    .goal { padding-bottom: 4px; }
  }
  /* A phone on its side has no height for a bar. The way to start heads a column of its own, beside the list. */
  @container screen (height < 560px) and (width >= 740px) {
    .page {
      display: grid;
      grid-template:
        "masthead masthead" auto
        "hero hero" calc(100cqh - 130px)
        "gallery launch" auto
        "gallery company" 1fr / minmax(0, 1fr) 340px;
      scroll-padding-bottom: 0;
    }
    .page > .hero { min-height: 0; }
    .story { overflow-y: auto; }
    .gallery { align-content: start; }
    .gallery, .company { margin-bottom: 8px; }
    .launch { position: static; margin: 0; padding: 0; background: none; }
    .company { gap: 2px; padding-block: 10px; }
    .crew { grid-template-columns: minmax(0, 1fr); gap: 0; }
  }
  @container screen (width < 940px) {
    .ways button { flex-direction: column; gap: 0; padding-block: 4px; font-size: 13px; }
  }
  @container screen (width < 740px) {
    .ways { flex: 100%; order: 1; gap: 6px; }
    .ways button { flex: 1; padding-inline: 2px; font-size: 12px; }
  }
  @container screen (width < 560px) {
    .hero { flex-direction: column; gap: 4px; }
    .picture { flex: none; height: 64cqw; }
    .about { flex: none; min-width: 0; padding: 8px; }
    .company { order: 0; }
  }
`;

export const startStyles = [parts, arrangements];

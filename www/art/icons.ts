import { html, type TemplateResult } from "lit";
import { oval } from "./picture.ts";

const ring = oval(12, 12, 9);
const speaker = "M3 9v6h4l5 4V5L7 9z";
const eye = `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${oval(12, 12, 2.5)}`;
const tray = "M4 15v5h16v-5";

const paths = {
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  arrow: "M4 12h16M14 6l6 6-6 6",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6",
  play: "M7 4v16l13-8z",
  hurry: "M5 6l6 6-6 6M13 6l6 6-6 6",
  pause: "M8 5v14M16 5v14",
  first: "M6 5v14M19 5l-9 7 9 7z",
  last: "M18 5v14M5 5l9 7-9 7z",
  trade: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  bank: "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18",
  build: "M4 20l9-9M9 6l4-3 8 8-3 4z",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  cards: "M9 3h11v15H9zM5 7v14h11",
  help: `${ring}M9.5 9.5c0-3.5 5.5-3 5 0-.3 2-2.5 1.7-2.5 4M12 17v.1`,
  info: `${ring}M12 11v6M12 7.5v.1`,
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  log: "M5 3h10l4 4v14H5zM9 9h3M9 13h6M9 17h6",
  chart: "M3 20h18M6 16v-5M12 16V4M18 16V8",
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${oval(15, 7, 3)}${oval(9, 17, 3)}`,
  sound: `${speaker}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${speaker}M16 9l6 6M22 9l-6 6`,
  eye,
  hidden: `${eye}M4 21 20 3`,
  person: `${oval(12, 8, 4)}M4 21c0-9 16-9 16 0`,
  bot: "M4 8h16v12H4zM12 8V3M9 13v2M15 13v2",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  compass: `${ring}M16 8l-2.5 5.5L8 16l2.5-5.5z`,
  language: `${ring}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  anchor: `${oval(12, 5, 2)}M12 7v14M8 11h8M4 14c1 9 15 9 16 0`,
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  devices: "M12 17H2V4h17v3M15 10h7v11h-7zM18.5 18v.1",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M12 15.5v.1",
  folder: "M3 5h7l2 3h9v11H3z",
  download: `${tray}M12 3v12M7 10l5 5 5-5`,
  upload: `${tray}M12 15V3M7 8l5-5 5 5`,
  link: "M9 15l6-6M11 6c6-7 14 1 7 7M13 18c-6 7-14-1-7-7",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  erase: "M9 20l-6-6L14 3l7 7-10 10h9M8 9l7 7",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export type IconName = keyof typeof paths;

/** A line icon in the colour of the text around it. */
export const icon = (name: IconName): TemplateResult =>
  html`<svg class="art" aria-hidden="true" viewBox="-1 -1 26 26" fill="none" stroke="currentColor"
    stroke-width="2.1" stroke-linecap="round" stroke-linejoin="round"><path d=${paths[name]} /></svg>`;

/** An icon's strokes, in a square of 24, for drawing on the board. */
export const iconPath = (name: IconName): string => paths[name];

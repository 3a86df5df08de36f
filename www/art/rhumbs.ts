import { html } from "lit";

const winds = 16;

/** Lines through a point to every wind, as on a portolan chart. */
const fan = ([x, y]: [number, number]): string =>
  Array.from({ length: winds }, (_, wind) => {
    const angle = (wind * Math.PI) / winds;
    const [dx, dy] = [Math.round(300 * Math.cos(angle)), Math.round(300 * Math.sin(angle))];
    return `M${x - dx} ${y - dy}l${2 * dx} ${2 * dy}`;
  }).join("");

/** A backdrop in the current colour. The roses are placed on a square of 100 that covers the box. */
export const rhumbs = (...roses: [number, number][]) =>
  html`<svg class="rhumbs" aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
    <path stroke="currentColor" vector-effect="non-scaling-stroke" d=${roses.map(fan).join("")} />
  </svg>`;

// What `npx hexshore` and `npm start` share: their options, and the way to the game from a tablet.
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

/** Throws an error whose message is for the user. */
export function portNumber(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Error(`'${text}' is not a port`);
  return Number(text);
}

export const portInUse = (port) =>
  `Port ${port} is in use. If Hexshore is running already, open http://localhost:${port}/.
Otherwise stop the program that has the port, or choose another with --port NUMBER.
A browser keeps saved games by port, so on another it shows none of those played on this one.`;

/** Containers, virtual machines and VPNs have networks of their own, which a phone is not on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt)/i;
/** From the likeliest to be a home network to the least: the last is what a computer takes when it finds none. */
const RANGES = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/];

/** The addresses at which other devices on this computer's networks reach a port, the likeliest first. */
export function networkUrls(port, interfaces = networkInterfaces()) {
  const rank = ({ name, address }) =>
    (VIRTUAL.test(name) ? RANGES.length : 0) + RANGES.findIndex((range) => range.test(address));
  return Object.entries(interfaces)
    .flatMap(([name, addresses]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ address }) => `http://${address}:${port}/`);
}

/** The blocks are the code's light part, so on a terminal they are white on black whatever its colours. */
export function qrCode(url) {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join("\n");
}

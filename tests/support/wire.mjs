import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A device's network: a way from a free loopback port to others, which a test can slow down and cut. */
export class Wire {
  port = 0;
  /** In milliseconds, each way. */
  delay = 0;
  /** The port that each connection has gone to. @type {number[]} */
  routes = [];
  #isCut = false;
  /** @type {Set<{ ends: import("node:net").Socket[], isDead: boolean }>} */
  #links = new Set();
  #server = createServer({ noDelay: true });

  /** @param {number[]} ports The first connection goes to the first, and so on. The last takes all the rest. */
  static async to(...ports) {
    const wire = new Wire();
    wire.#server.on("connection", (near) => wire.#link(near, ports[wire.routes.length] ?? ports.at(-1)));
    await once(wire.#server.listen(0, "127.0.0.1"), "listening");
    wire.port = wire.#server.address().port;
    return wire;
  }

  /**
   * The same address, by way of this wire.
   * @param {string} url
   */
  through(url) {
    return Object.assign(new URL(url), { port: this.port }).href;
  }

  /** As when a phone sleeps: the open connections stay open, and never carry anything again. */
  cut() {
    this.#isCut = true;
    for (const link of this.#links) link.isDead = true;
  }

  mend() {
    this.#isCut = false;
  }

  close() {
    this.#server.close();
    for (const { ends } of this.#links) for (const end of ends) end.destroy();
  }

  #link(near, port) {
    if (this.#isCut) return void near.destroy();
    this.routes.push(port);
    const far = connect({ host: "localhost", port, noDelay: true, autoSelectFamily: true });
    const link = { ends: [near, far], isDead: false };
    this.#links.add(link);
    const pass = (deliver) => link.isDead || (this.delay ? setTimeout(deliver, this.delay) : deliver());
    for (const [from, to] of [link.ends, link.ends.toReversed()]) {
      from.on("data", (data) => pass(() => to.write(data)));
      from.on("close", () => pass(() => to.end())).on("error", () => {});
    }
  }
}

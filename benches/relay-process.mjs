// The built-in relay in a process of its own, on loopback, so that its work can be measured apart.
import { createServer } from "node:http";
import { attachRelay } from "../package/relay.js";

const server = createServer();
attachRelay(server, { connections: 2000, connectionsPerAddress: 2000 });
server.listen(0, "127.0.0.1", () => process.send(server.address().port));
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 1e6 });
});
process.on("disconnect", () => process.exit());

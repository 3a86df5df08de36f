import { parseArgs } from "node:util";
import { portNumber, qrCode } from "../package/server.js";
import { lint, test } from "./checks.mjs";
import { Failure, run, say } from "./commands.mjs";
import { buildEngine, shippedProfile } from "./engine.mjs";
import { buildPages } from "./pages.mjs";
import { serveSite, serveSources } from "./servers.mjs";
import { checkSize, SITE_LIMIT } from "./size.mjs";

const profileOr = (usual) => process.env.HEXSHORE_ENGINE || usual;

async function build(profile = profileOr(shippedProfile)) {
  await buildEngine(profile);
  await buildPages();
  if (profile === shippedProfile) checkSize("dist/site", SITE_LIMIT);
  else say(`The size limit was not checked: it applies to the ${shippedProfile} engine`);
}

async function benchInBrowser(filter) {
  await buildEngine(shippedProfile);
  await run(["npx", "playwright", "test", "--config", "benches/playwright.config.ts", filter]);
}

function serverOptions(args) {
  const options = { host: { type: "boolean" }, port: { type: "string" }, open: { type: "boolean" } };
  try {
    const { port, ...flags } = parseArgs({ args, options }).values;
    return port === undefined ? flags : { ...flags, port: portNumber(port) };
  } catch (error) {
    throw new Failure(`${error.message}. The options are --host, --port NUMBER and --open.`);
  }
}

export const tasks = {
  async start(args) {
    const options = serverOptions(args);
    await build();
    const server = await serveSite(options);
    say(
      options.host
        ? "Ready. On a tablet, open the Network address"
        : "Ready. For a tablet: npm start -- --host",
    );
    server.printUrls();
    for (const url of server.resolvedUrls.network) console.log(`\n${url}\n${qrCode(url)}`);
  },
  async dev(args) {
    const options = serverOptions(args);
    await buildEngine(profileOr("quick"));
    (await serveSources(options)).printUrls();
  },
  engine: () => buildEngine(profileOr("quick")),
  pages: buildPages,
  async "serve-pages"() {
    await buildPages();
    await serveSite({});
  },
  build: () => build(),
  prepare: () => build(),
  async lint() {
    await buildEngine(profileOr("quick"));
    await lint();
  },
  test: (args) => test({ build, full: args.includes("--full") }),
  "bench-table": () => benchInBrowser("--grep-invert=devices.bench"),
  "bench-devices": () => benchInBrowser("devices.bench"),
  async "bench-startup"() {
    await build(shippedProfile);
    await run(["node", "benches/startup.mjs"]);
  },
};

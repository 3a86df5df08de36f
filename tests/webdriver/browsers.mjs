// Firefox and WebKit as the system installs them, driven over WebDriver. Playwright can drive only its own.
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { ensureGeckodriver } from "../../scripts/tools.mjs";
import { freePort, needProgram } from "../support/programs.mjs";

// The client logs its connection before it reads its own `logLevel`.
process.env.WDIO_LOG_LEVEL = "silent";
const { default: WebDriver } = await import("webdriver");

export const browsers = {
  async Firefox() {
    needProgram("firefox-esr", "firefox", "firefox-esr");
    return open([await ensureGeckodriver()], { "moz:firefoxOptions": { args: ["-headless"] } });
  },
  WebKit() {
    const driver = needProgram("webkit2gtk-driver", "WebKitWebDriver");
    const screen = [needProgram("xvfb xauth", "xvfb-run"), "-a", "-s", "-screen 0 1400x1100x24"];
    // With no options, the driver starts its own MiniBrowser for automation.
    return open([...screen, driver], {});
  },
};

/** Polls until `read` gives something truthy, and returns it. */
export async function until(what, read) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(50)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function open([program, ...args], capabilities) {
  const port = await freePort();
  // A process group of its own, so that closing it also ends the browser and the virtual screen.
  const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stopDriver = () => process.kill(-driver.pid);
  try {
    await until("the driver", () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
    const session = await WebDriver.newSession({
      hostname: "127.0.0.1",
      port,
      capabilities: { ...capabilities, "wdio:enforceWebDriverClassic": true },
    });
    await session.setWindowRect(0, 0, 1200, 950);
    return { session, close: () => session.deleteSession().finally(stopDriver) };
  } catch (error) {
    stopDriver();
    throw error;
  }
}

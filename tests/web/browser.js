// Chromium, and a loopback server that sends no header but the content's type.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Frame, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = {
  viewport: { width: 390, height: 750 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

/** Generous, as nothing here may depend on an idle machine. */
export const PATIENCE = 60000;
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
]);

/**
 * Serves `folder` under the path `base`, which starts and ends with a slash.
 * @param {string} folder
 * @param {string} base
 */
export async function startServer(folder, base) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(
      /\/$/,
      "/index.html",
    );
    const body =
      path.startsWith(base) &&
      (await readFile(join(folder, path.slice(base.length))).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES.get(extname(path)) ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}${base}`, server };
}

/**
 * Starts that server, and Chromium, which can look up no name outside this machine.
 * @param {string} folder
 * @param {string} base
 * @param {string} [program]
 */
export async function startBrowser(folder, base, program = "/usr/bin/chromium") {
  const { address, server } = await startServer(folder, base);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? program,
    args: [
      "--autoplay-policy=document-user-activation-required",
      "--site-per-process",
      "--no-proxy-server",
      "--host-resolver-rules=MAP *localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  return {
    address,
    async stop() {
      await browser.close();
      server.close();
    },
    /**
     * A page with storage of its own, which fails `test` if a script of its context throws.
     * @param {TestContext} test
     * @param {BrowserContextOptions} [options]
     */
    async newPage(test, options) {
      const context = await browser.newContext({
        viewport: { width: 660, height: 420 },
        ...options,
      });
      context.setDefaultTimeout(PATIENCE);
      /** @type {Error[]} */
      const thrown = [];
      context.on("weberror", (error) => thrown.push(error.error()));
      test.after(async () => {
        await context.close();
        if (thrown.length) throw thrown[0];
      });
      return context.newPage();
    },
  };
}

/**
 * @param {Page | Frame} page
 * @param {"choosing" | "running" | "ended"} state
 */
export async function reach(page, state) {
  await page.waitForSelector(`html[data-state=${state}]`, { state: "attached" });
}

/**
 * @param {() => unknown} condition
 * @param {string} what
 */
export async function until(condition, what) {
  for (const end = Date.now() + PATIENCE; !(await condition()); ) {
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/**
 * Gives a function that waits for a line of the console, later than the last that it found.
 * @param {Page} page
 */
export function listen(page) {
  /** @type {string[]} */
  const lines = [];
  page.on("console", (message) => lines.push(message.text()));
  return async (/** @type {string} */ line) => {
    await until(() => lines.includes(line), `"${line}"`);
    lines.splice(0, lines.indexOf(line) + 1);
  };
}

// What the tests of exported games in Chromium share. .ci/steps/55-web builds the games.
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { listen, ROOT, reach, startBrowser } from "./browser.js";
import { install } from "./stand-ins.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

/** The same engine as the whole browser, in little more than half the processor time. */
const CHROMIUM = "/usr/bin/chromium-headless-shell";

export const { address, newPage, stop } = await startBrowser(ROOT, "/", CHROMIUM);
after(stop);

/** @param {string} game */
export const served = (game) => `${address}build/web/bin/${game}/index.html`;
/** @param {string} game */
export const onDisk = (game) => pathToFileURL(`${ROOT}build/web/bin/${game}/index.html`).href;

/**
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {BrowserContextOptions & {scripts?: (() => void)[]}} [options]
 */
export async function open(t, url, { scripts = [], ...options } = {}) {
  const page = await newPage(t, options);
  const logged = listen(page);
  await install(page, ...scripts);
  await page.goto(url);
  await page.waitForSelector("html:not([data-state=loading])", { state: "attached" });
  return { page, logged };
}

/** @param {Page} page */
export async function ending(page) {
  await reach(page, "ended");
  return {
    status: await page.getAttribute("html", "data-status"),
    message: (await page.textContent("#message")) ?? "",
    report: (await page.textContent("#report")) ?? "",
  };
}

/**
 * Puts a game in a frame at the top of the long page tests/web/frame.html, which must be open.
 * @param {Page} page
 * @param {string} url
 * @param {boolean} sandboxed which gives it an origin of its own
 */
export async function embed(page, url, sandboxed) {
  if (!sandboxed)
    await page.locator("iframe").evaluate((frame) => frame.removeAttribute("sandbox"));
  const frame = page.frames()[1];
  await frame.goto(url);
  await reach(frame, "running");
  return frame;
}

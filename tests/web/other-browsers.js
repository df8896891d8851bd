// Firefox and WebKit behind one small interface. Playwright drives Debian's Firefox, but only a
// WebKit of its own making, so Debian's is driven through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { firefox } from "playwright-core";
import { PATIENCE, until } from "./browser.js";

/**
 * @typedef {object} Tab
 * @property {(url: string) => Promise<unknown>} goto
 * @property {<T>(script: () => T) => Promise<T>} evaluate
 * @property {(key: string) => Promise<unknown>} press a character, or Enter
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {() => Promise<unknown>} stop
 */

/** The tests have a network of their own, so any port is free. */
const DRIVER_PORT = 4444;
const WEBDRIVER_ENTER = "\uE007";

// These browsers call their makers unasked, and no setting is sure to stop them.
const addresses = Object.values(networkInterfaces()).flat();
if (addresses.some((address) => !address?.internal))
  throw new Error("Run this through tests/web/run, which keeps the browsers off the network");

/** @returns {Promise<Tab>} */
export async function startFirefox() {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  });
  const page = await browser.newPage({ viewport: null });
  page.setDefaultTimeout(PATIENCE);
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    stop: () => browser.close(),
  };
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function command(method, path, body) {
  const url = `http://127.0.0.1:${DRIVER_PORT}${path}`;
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

/** It needs an X display. @returns {Promise<Tab>} */
export async function startWebKit() {
  const driver = spawn("WebKitWebDriver", [`--port=${DRIVER_PORT}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  await until(() => command("GET", "/status").catch(() => false), "WebKit's driver");
  const { sessionId } = await command("POST", "/session", { capabilities: {} });
  /**
   * @param {string} path
   * @param {object} body
   */
  const post = (path, body) => command("POST", `/session/${sessionId}/${path}`, body);
  /**
   * @param {string} type
   * @param {object[]} actions
   */
  const act = (type, actions) => post("actions", { actions: [{ id: type, type, actions }] });
  return {
    goto: (url) => post("url", { url }),
    evaluate: (script) => post("execute/sync", { script: `return (${script})()`, args: [] }),
    press(key) {
      const value = key === "Enter" ? WEBDRIVER_ENTER : key;
      return act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
    },
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    async stop() {
      await command("DELETE", `/session/${sessionId}`);
      driver.kill();
      await once(driver, "exit");
    },
  };
}

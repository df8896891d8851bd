// Replays, and a page that is played, in Firefox and WebKit.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { ROOT, startServer, until } from "./browser.js";
import { startFirefox, startWebKit } from "./other-browsers.js";
import { assertAsOnLinux, REFERENCE_GAMES, referenceQuery } from "./reference.js";

const { address, server } = await startServer(ROOT, "/");
after(() => server.close());

/** What the page shows of a run. */
function readPage() {
  const { state, status = null } = document.documentElement.dataset;
  const text = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";
  return {
    state,
    status,
    message: text("message"),
    report: text("report"),
    notice: text("notice"),
  };
}

/** Gives the console's lines since the first call. */
function readLog() {
  /** @type {string[]} */
  const lines = Reflect.get(window, "lines") ?? [];
  Reflect.set(window, "lines", lines);
  console.log = (line) => lines.push(line);
  return lines;
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit }))
  describe(name, () => {
    /** @type {import("./other-browsers.js").Tab} */
    let tab;
    before(async () => {
      tab = await start();
    });
    after(() => tab.stop());

    /**
     * @param {string} game
     * @param {string} query
     * @param {string} state to wait for, unless the run ends first
     */
    async function open(game, query, state) {
      await tab.goto(`${address}build/web/bin/${game}/index.html${query}`);
      const reached = async () =>
        [state, "ended"].includes(`${(await tab.evaluate(readPage)).state}`);
      await until(reached, state);
      await tab.evaluate(readLog);
      const page = await tab.evaluate(readPage);
      assert.equal(page.state, state, page.message);
      return page;
    }

    /** @param {string} line */
    const logged = (line) => until(async () => (await tab.evaluate(readLog)).includes(line), line);

    for (const game of REFERENCE_GAMES)
      test(`${game} ends its replay on the same hashes as Linux`, async () =>
        assertAsOnLinux(game, await open(game, referenceQuery(game), "ended")));

    test("a page draws, takes keys and the mouse, and keeps a save", async () => {
      for (const shots of [1, 2]) {
        await open("probe", "", "running");
        await tab.press("x");
        await logged(`saved ${shots}`);
        await until(() => tab.evaluate(() => localStorage["phosphor/probe/SAVES.DAT"]), "the save");
      }
      const { color, x, y } = await tab.evaluate(() => {
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#screen"));
        const { left, top, width } = canvas.getBoundingClientRect();
        const color = canvas.getContext("2d")?.getImageData(0, 0, 1, 1).data.join();
        return { color, x: left + (80.5 * width) / 160, y: top + (20.5 * width) / 160 };
      });
      assert.equal(color, "32,64,128,255");
      await tab.click(Math.floor(x), Math.floor(y));
      await logged("mouse 80 20");
      assert.equal((await tab.evaluate(readPage)).notice, "");
    });

    test("a field takes typing", async () => {
      await open("probe", "?level=form", "running");
      await until(() => tab.evaluate(() => !document.getElementById("typing")?.hidden), "a field");
      for (const key of ["w", "a", "x", "Enter"]) await tab.press(key);
      await logged("named wax");
    });
  });

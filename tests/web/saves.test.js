// Saves in Chromium: failing storage, two tabs, exporting and importing, and storage that does not last.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { listen, PHONE, reach, until } from "./browser.js";
import { address, newPage, onDisk, open, served } from "./games.js";
import { failingStorage, madeUpDisplay } from "./stand-ins.js";

/** @import { Frame, Page } from "playwright-core" */

const PROBE = served("probe");
const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

/** @param {Page} page */
async function play(page, url = PROBE) {
  const logged = listen(page);
  await page.goto(url);
  await reach(page, "running");
  return { page, logged };
}

/**
 * @param {{page: Page, logged: (line: string) => Promise<void>}} tab
 * @param {number} count
 */
async function shoot({ page, logged }, count) {
  for (let shots = 1; shots <= count; shots++) {
    await page.keyboard.press("x");
    await logged(`saved ${shots}`);
    await logged("-fire");
  }
}

/** @param {Page} page */
async function exportSaves(page) {
  await page.click("#open-saves");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  return readFileSync(await download.path());
}

/**
 * @param {Page | Frame} page
 * @param {Buffer} buffer
 * @param {string} answer
 */
async function importSaves(page, buffer, answer) {
  if (!(await page.isVisible("#saves"))) await page.click("#open-saves");
  await page.setInputFiles("#saves-file", { name: "probe.sav", mimeType: "", buffer });
  await page.getByText(answer).waitFor();
}

for (const [where, url] of [
  ["served", served("probe")],
  ["from disk", onDisk("probe")],
])
  test(`${where}, a save survives a reload, and a full storage loses none`, async (t) => {
    const { page, logged } = await open(t, url);
    await logged("loaded 0");
    await page.keyboard.press("x");
    await logged("saved 1");
    await page.evaluate(() => {
      for (let size = 1 << 23; size; size >>= 1)
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // A smaller one may still fit.
        }
    });
    await page.keyboard.press("x");
    await page.getByText("storage is full").waitFor();
    await page.reload();
    await logged("loaded 1");
  });

for (const [name, notice] of [
  ["QuotaExceededError", "storage is full"],
  ["SecurityError", "refuses this page"],
])
  test(`a ${name} at any point of a save loses no earlier one`, async (t) => {
    const { page, logged } = await open(t, served("probe"), {
      scripts: [failingStorage, madeUpDisplay],
    });
    const play = () => page.evaluate(() => standIns.refresh(60, 2));
    await page.keyboard.press("x");
    await play();
    await logged("saved 1");
    for (let calls = 0; ; calls++) {
      await page.evaluate(({ calls, name }) => standIns.failStorage(calls, name), { calls, name });
      await page.keyboard.press("x");
      await play();
      const told = await page.textContent("#notice");
      assert.equal(await page.getAttribute("html", "data-state"), "running");
      await page.reload();
      await logged(told ? "loaded 1" : "loaded 2");
      if (!told) return assert.ok(calls > 0);
      assert.ok(told.includes(notice), told);
    }
  });

test("a tab does not replace progress that another has made, and its own can be had", async (t) => {
  const ahead = await play(await newPage(t));
  const behind = await play(await ahead.page.context().newPage());
  await shoot(ahead, 4);
  await shoot(behind, 1);
  await behind.page.waitForFunction(() => localStorage.getItem("phosphor/probe/SAVES.001"));
  await behind.page.reload();
  await behind.logged("loaded 4");
  for (const shots of [1, 4]) {
    await behind.page.click("#open-saves");
    await behind.page.getByText("Other versions").click();
    await behind.page.getByText("Swap in").click();
    await behind.logged(`loaded ${shots}`);
  }
});

test("two tabs that save in every frame lose nothing", async (t) => {
  const left = await play(await newPage(t));
  const right = await play(await left.page.context().newPage());
  await Promise.all([left.page.keyboard.down("ArrowLeft"), right.page.keyboard.down("ArrowRight")]);
  await Promise.all([left, right].map(({ page }) => page.keyboard.down("Enter")));
  await Promise.all([left, right].map(({ logged }) => logged("all won")));
  // A tab that asks for the lock now gets it after both have had their last turn.
  for (const { page } of [left, right])
    await page.waitForFunction(async () => !(await navigator.locks.query()).pending?.length);
  await (await play(await left.page.context().newPage())).logged("200 won");
});

test("exported saves go into another browser, and bad files do not", async (t) => {
  const home = await play(await newPage(t));
  await shoot(home, 3);
  const file = await exportSaves(home.page);
  const other = await play(await newPage(t), served("endless"));
  const foreign = await exportSaves(other.page);

  const away = await play(await newPage(t));
  await shoot(away, 1);
  await importSaves(away.page, file.subarray(0, -1), "The file is damaged");
  await importSaves(away.page, foreign, "not exported from this game");
  await importSaves(away.page, Buffer.alloc(0), "The file is damaged");
  await importSaves(away.page, file, "Imported");
  await away.page.click("#restart");
  await away.logged("loaded 3");
});

test("a frame with no storage plays on from an import", async (t) => {
  const home = await play(await newPage(t));
  await shoot(home, 2);
  const file = await exportSaves(home.page);
  await home.page.goto(`${address}tests/web/frame.html`);
  const frame = home.page.frames()[1];
  await frame.goto(PROBE);
  await importSaves(frame, file, "Imported");
  await frame.click("#restart");
  await home.logged("loaded 2");
});

test("Safari's player is warned in another site's frame, and only there", async (t) => {
  // Chromium's private windows refuse storage to another site's frame, but not to a sibling's.
  const game = PROBE.replace("127.0.0.1", "games.site.localhost");
  for (const [userAgent, host, warned] of /** @type {const} */ ([
    [SAFARI, "shop.site.localhost", true],
    [SAFARI, "games.site.localhost", false],
    [undefined, "shop.site.localhost", false],
  ])) {
    const page = await newPage(t, { ...PHONE, userAgent });
    await page.goto(`${address.replace("127.0.0.1", host)}tests/web/frame.html`);
    await page.evaluate((url) => {
      document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src: url }));
    }, game);
    await until(() => page.frame({ url: game }), "the frame");
    const frame = /** @type {Frame} */ (page.frame({ url: game }));
    await reach(frame, "running");
    await frame.click("#open-saves");
    assert.equal(
      /When Safari quits/.test((await frame.textContent("#saves-warning")) ?? ""),
      warned,
    );
  }
});

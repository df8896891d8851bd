// Keys, typing, the focus and the browser's shortcuts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listen } from "./browser.js";
import { address, embed, newPage, open, served } from "./games.js";

/** @import { Page } from "playwright-core" */

test("typing and the wheel arrive, and the cursor hides", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=devices`);
  await logged("prompt X");
  await page.mouse.click(300, 200);
  await page.keyboard.press("Shift+KeyP");
  await logged("typed P");
  await page.mouse.wheel(0, 120);
  await logged("wheel -1");
  assert.equal(await page.locator("#screen").evaluate(({ style }) => style.cursor), "none");
});

test("a field takes keys, and what an input method composes", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=form`);
  await page.waitForSelector("#typing");
  await page.keyboard.type("Wax zy");
  await page.keyboard.press("Backspace");
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  await input.send("Input.insertText", { text: "你é" });
  await page.keyboard.press("Enter");
  await logged("named Wax z你é");
});

test("the right Shift key arrives when an input method gives it no code", async (t) => {
  const { page, logged } = await open(t, served("probe"));
  const input = await page.context().newCDPSession(page);
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Shift", code: "" });
  await logged("crouches");
});

/**
 * Closes a page as Ctrl+W does, and tells whether the player was asked first.
 * @param {Page} page
 */
async function asksBeforeClosing(page) {
  const asked = new Promise((resolve) => {
    page.once("dialog", (dialog) => dialog.dismiss().then(() => resolve(true)));
    page.once("close", () => resolve(false));
  });
  await page.close({ runBeforeUnload: true });
  return asked;
}

test("Ctrl+W asks first only while a Ctrl that the game binds is held", async (t) => {
  const { page } = await open(t, served("probe"));
  await page.keyboard.press("x");
  await page.keyboard.down("Control");
  assert.equal(await asksBeforeClosing(page), true);
  await page.keyboard.up("Control");
  assert.equal(await asksBeforeClosing(page), false);

  const other = await open(t, served("gems"));
  await other.page.keyboard.press("x");
  await other.page.keyboard.down("Control");
  assert.equal(await asksBeforeClosing(other.page), false);
});

test("a game that binds Ctrl gets its other shortcuts, and otherwise the browser does", async (t) => {
  for (const [url, taken] of /** @type {const} */ ([
    [served("probe"), true],
    [`${served("probe")}?level=devices`, true],
    [served("gems"), false],
  ])) {
    const { page, logged } = await open(t, url);
    await page.evaluate(() =>
      addEventListener("keydown", (event) => console.log(event.key, event.defaultPrevented)),
    );
    if (url.endsWith("devices")) await page.waitForSelector("#typing");
    for (const key of ["s", "d"]) {
      await page.keyboard.press(`Control+${key}`);
      await logged(`${key} ${taken}`);
    }
  }
});

test("Tab enters a frame at the game from either side, and leads through it", async (t) => {
  const page = await newPage(t);
  const logged = listen(page);
  await page.goto(`${address}tests/web/frame.html`);
  const frame = await embed(page, served("probe"), false);
  for (const [start, key] of [
    ["#before", "Tab"],
    ["#after", "Shift+Tab"],
  ]) {
    await page.focus(start);
    await page.keyboard.press(key);
    await frame.waitForSelector("#stage:focus");
    await page.keyboard.press("Space");
    await logged("+jump");
  }
  await page.keyboard.press("Tab");
  await frame.waitForSelector("#open-saves:focus");
  await page.keyboard.press("ArrowLeft");
  await frame.waitForSelector("#stage:focus");
  for (let stops = 0; stops < 3; stops++) await page.keyboard.press("Tab");
  await page.waitForSelector("#after:focus");
});

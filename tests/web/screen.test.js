// A page's speed, picture and messages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { reach } from "./browser.js";
import { ending, newPage, open, served } from "./games.js";
import { install, madeUpDisplay, madeUpVisibility } from "./stand-ins.js";

test("the speed is the same at any refresh rate, and time spent hidden is dropped", async (t) => {
  const page = await newPage(t);
  await install(page, madeUpDisplay, madeUpVisibility);
  for (const hertz of [30, 59.94, 144, 240]) {
    await page.goto(`${served("probe")}?report`);
    await reach(page, "running");
    await page.evaluate(async (hertz) => {
      for (const hidden of [false, true, false]) {
        standIns.hide(hidden);
        await standIns.refresh(hertz, 5);
      }
      document.getElementById("finish")?.click();
      await standIns.refresh(hertz, 0.1);
    }, hertz);
    const { ticks, frames } = JSON.parse((await ending(page)).report);
    assert.ok(Math.abs(ticks - 700) <= 2, `${ticks} ticks in 10 s at ${hertz} Hz`);
    assert.ok(frames > 10 * hertz - 15, `${frames} frames in 10 s at ${hertz} Hz`);
  }
});

test("the title stays text, colours are exact, and pixels are whole", async (t) => {
  const { page, logged } = await open(t, served("probe"), { deviceScaleFactor: 1.25 });
  await logged("loaded 0");
  assert.equal(await page.title(), `</title><b>"Café" & 'co'</b>`);
  assert.equal(await page.locator("b").count(), 0);
  await page.waitForFunction(
    () =>
      document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1).data.join() ===
      "32,64,128,255",
  );
  // 825 by 525 real pixels hold 160 by 100 five times over.
  const box = await page.locator("#screen").boundingBox();
  assert.deepEqual(
    Object.values(box ?? {}).map((length) => Math.round(length * 12.5) / 10),
    [12, 12, 800, 500],
  );
  await page.mouse.click(412 / 1.25, 114 / 1.25);
  await logged("mouse 80 20");
});

test("the game and the browser can each change fullscreen", async (t) => {
  const { page } = await open(t, served("probe"));
  for (const change of [() => page.click("#fullscreen"), () => page.keyboard.press("Alt+Enter")]) {
    await change();
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(async () => {
      await document.exitFullscreen();
      await new Promise(requestAnimationFrame);
    });
  }
});

test("where there is no fullscreen, neither the page nor the options offer it", async (t) => {
  const iPhone = () => Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
  const pictures = [];
  for (const scripts of [[], [], [iPhone]]) {
    const { page } = await open(t, `${served("probe")}?level=options`, {
      scripts: [madeUpDisplay, ...scripts],
    });
    await page.evaluate(() => standIns.refresh(60, 0.2));
    assert.equal(await page.isVisible("#fullscreen"), scripts.length === 0);
    pictures.push(await page.evaluate(() => document.querySelector("canvas")?.toDataURL()));
  }
  assert.equal(pictures[1], pictures[0]);
  assert.notEqual(pictures[2], pictures[0]);
});

test("a failure in the game is shown", async (t) => {
  const { page } = await open(t, served("probe"));
  await page.keyboard.down("ArrowDown");
  await page.keyboard.down("ArrowUp");
  assert.match((await ending(page)).message, /the probe was told to fail/);
});

test("a null actor stops the game, which says so and keeps its recording", async (t) => {
  const { page } = await open(t, `${served("probe")}?record`);
  await page.keyboard.down("ArrowDown");
  await page.keyboard.down("ArrowLeft");
  assert.match((await ending(page)).message, /^the game crashed: it used a null pointer[^\n]*$/);
  assert.equal(await page.locator("a[download='game.rec']").count(), 1);
});

// Sound, and games in frames.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listen, reach, until } from "./browser.js";
import { address, embed, newPage, onDisk, open, served } from "./games.js";
import { install, madeUpDisplay, madeUpVisibility, microphone } from "./stand-ins.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} node
 */
async function playsMusic(page, node, rate = 44100) {
  await until(async () => (await page.evaluate(() => standIns.hear())).peak > 0.01, "sound");
  assert.deepEqual(await page.evaluate(() => ({ ...standIns.hear(), peak: 0 })), {
    state: "running",
    rate,
    node,
    peak: 0,
  });
}

test("from disk, music waits for the first key, and stops while hidden", async (t) => {
  const page = await newPage(t);
  const logged = listen(page);
  await install(page, microphone, madeUpVisibility);
  // Looking into a page counts as a gesture, so this one reports for itself.
  await page.addInitScript(() => setInterval(() => console.log(standIns.hear().state), 50));
  await page.goto(onDisk("endless"));
  await logged("suspended");
  await page.keyboard.press("q");
  await playsMusic(page, "AudioWorkletNode");
  await page.evaluate(() => standIns.hide(true));
  await page.waitForFunction(() => standIns.hear().state === "suspended");
});

test("a page with no worklets still has sound", async (t) => {
  const noWorklets = () => Reflect.deleteProperty(BaseAudioContext.prototype, "audioWorklet");
  const { page } = await open(t, served("endless"), { scripts: [microphone, noWorklets] });
  await page.keyboard.press("q");
  await playsMusic(page, "ScriptProcessorNode");
});

test("a browser that refuses the sample rate still has sound", async (t) => {
  const oneRate = () => {
    window.AudioContext = class extends AudioContext {
      /** @param {AudioContextOptions} [options] */
      constructor(options) {
        if (options?.sampleRate) throw new DOMException("Made to fail", "NotSupportedError");
        super({ sampleRate: 48000 });
      }
    };
  };
  const { page } = await open(t, served("escape"), { scripts: [microphone, oneRate] });
  await page.keyboard.press("q");
  await playsMusic(page, "AudioWorkletNode", 48000);
});

test("a sandboxed frame with no storage plays, and arrows do not scroll its page", async (t) => {
  const page = await newPage(t);
  const logged = listen(page);
  await install(page, microphone);
  await page.goto(`${address}tests/web/frame.html`);
  const frame = page.frames()[1];
  await frame.goto(served("probe"));
  await frame.getByText("no storage").waitFor();
  await frame.click("#screen");
  for (const key of ["ArrowDown", "Space", "PageDown", "x"]) await page.keyboard.press(key);
  await logged("saved 1");
  await page.keyboard.press("x");
  await logged("saved 2");
  assert.equal(await page.evaluate(() => scrollY), 0);

  await frame.goto(served("endless"));
  await reach(frame, "running");
  await frame.click("#screen");
  await playsMusic(frame, "AudioWorkletNode");
});

test("a frame that is hidden or scrolled away falls silent, and comes back", async (t) => {
  const page = await newPage(t);
  await install(page, microphone);
  for (const sandboxed of [true, false]) {
    await page.goto(`${address}tests/web/frame.html`);
    const frame = await embed(page, served("endless"), sandboxed);
    await frame.click("#screen");
    /**
     * @param {string} style
     * @param {string} state
     */
    const hears = async (style, state) => {
      await page.locator("iframe").evaluate((at, style) => at.setAttribute("style", style), style);
      const heard = () => frame.evaluate(() => standIns.hear().state);
      await until(async () => (await heard()) === state, `${state} with "${style}"`);
    };
    for (const style of ["display: none", "visibility: hidden", "margin-top: 3000px"]) {
      await hears("", "running");
      await hears(style, "suspended");
    }
    await hears("", "running");
  }
});

test("a game with sound asks an iPhone to play it in silent mode, and no other does", async (t) => {
  const session = () => Reflect.set(navigator, "audioSession", { type: "auto" });
  for (const [game, type] of [
    ["endless", "playback"],
    ["probe", "auto"],
  ]) {
    const { page } = await open(t, served(game), { scripts: [session, madeUpDisplay] });
    await page.evaluate(() => standIns.refresh(60, 0.5));
    assert.equal(await page.evaluate(() => Reflect.get(navigator, "audioSession").type), type);
  }
});

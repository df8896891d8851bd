// Exported games in Chromium. .ci/steps/55-web builds what this needs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { listen, PHONE, ROOT, reach, startBrowser, until } from "./browser.js";
import {
  failingStorage,
  install,
  madeUpDisplay,
  madeUpGamepads,
  madeUpVisibility,
  microphone,
} from "./stand-ins.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const { address, newPage, stop } = await startBrowser(ROOT, "/");
after(stop);

/** @param {string} game */
const served = (game) => `${address}build/web/bin/${game}/index.html`;
/** @param {string} game */
const onDisk = (game) => pathToFileURL(`${ROOT}build/web/bin/${game}/index.html`).href;

/**
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {BrowserContextOptions & {scripts?: (() => void)[]}} [options]
 */
async function open(t, url, { scripts = [], ...options } = {}) {
  const page = await newPage(t, options);
  const logged = listen(page);
  await install(page, ...scripts);
  await page.goto(url);
  await page.waitForSelector("html:not([data-state=loading])", { state: "attached" });
  return { page, logged };
}

/** @param {Page} page */
async function ending(page) {
  await reach(page, "ended");
  return {
    status: await page.getAttribute("html", "data-status"),
    message: (await page.textContent("#message")) ?? "",
    report: (await page.textContent("#report")) ?? "",
  };
}

/**
 * @param {Page} page
 * @param {string} game
 */
async function endsAsOnLinux(page, game) {
  const { status, message, report } = await ending(page);
  assert.equal(status, "0", message);
  writeFileSync(`${ROOT}build/web/report.json`, report);
  execFileSync(`${ROOT}scripts/reference-runs`, [game, `${ROOT}build/web/report.json`]);
}

test("a blank game's page is under 350 KB", (t) => {
  const page = readFileSync(`${ROOT}build/web/bin/template_blank/index.html`);
  t.diagnostic(`${page.length} bytes`);
  assert.ok(page.length < 350_000);
});

test("the vector resampler agrees with the plain one", async () => {
  const { instance } = await WebAssembly.instantiate(readFileSync(`${ROOT}build/web/cubic.wasm`));
  const agreements = /** @type {(trials: number) => number} */ (instance.exports.agreements);
  assert.equal(agreements(2000), 2000);
});

for (const game of (process.env.REFERENCE_GAMES ?? "parallax").split(/\s+/))
  test(`${game} ends its replay on the same hashes as Linux`, async (t) => {
    const { page } = await open(
      t,
      `${served(game)}?headless&report&replay=/build/reference/${game}.rec`,
    );
    await endsAsOnLinux(page, game);
  });

test("the games' own replays agree with the hashes that they carry", async (t) => {
  const page = await newPage(t);
  const escapes = readdirSync(`${ROOT}games/escape/replays`).filter((name) =>
    name.endsWith(".rec"),
  );
  assert.ok(escapes.length);
  /** @type {string[]} */
  const complaints = [];
  page.on(
    "console",
    (message) => /warning|error/.test(message.type()) && complaints.push(message.text()),
  );
  for (const [game, replay] of [
    ["endless", "wave15.rec"],
    ...escapes.map((name) => ["escape", name]),
  ]) {
    await page.goto(`${served(game)}?headless&replay=/games/${game}/replays/${replay}`);
    assert.equal((await ending(page)).status, "0", replay);
    assert.deepEqual(complaints, []);
  }
});

test("a replay that starts in the middle of a run agrees with its hashes", async (t) => {
  const env = { ...process.env, LIVE_REPLAY: `${ROOT}build/web/middle.rec` };
  execFileSync(`${ROOT}build/linux/tests/live_escape_test`, ["a_replay_saved_from*"], { env });
  const { page } = await open(
    t,
    `${served("escape")}?headless&report&replay=/build/web/middle.rec`,
  );
  const { status, message, report } = await ending(page);
  assert.equal(status, "0", message);
  assert.equal(JSON.parse(report).ticks, 1500);
});

test("from disk, a replay is chosen or comes in the address", async (t) => {
  const replay = `${ROOT}build/reference/parallax.rec`;
  const { page } = await open(t, `${onDisk("parallax")}?headless=1&report&replay=beside.rec`);
  await page.setInputFiles("#chooser", replay);
  await endsAsOnLinux(page, "parallax");
  await page.goto(
    `${onDisk("parallax")}?headless&report&v=3&replay=data:;base64,${readFileSync(replay, "base64")}`,
  );
  await endsAsOnLinux(page, "parallax");
});

test("a bad parameter or replay is named, as text", async (t) => {
  const page = await newPage(t);
  for (const [query, status, message] of /** @type {const} */ ([
    ["ticks=many", "2", /--ticks: .* whole number/],
    ["replay=<b>absent</b>.rec", "1", /<b>absent<\/b>.rec: the server answered 404/],
    ["replay=index.html", "1", /^index.html: .*replay/],
  ])) {
    await page.goto(`${served("probe")}?${query}`);
    assert.equal((await ending(page)).status, status);
    assert.match((await ending(page)).message, message);
  }
});

/** The middle of what is near white along the bottom of Endless's field, once the ship shows. */
async function shipX() {
  const [width, top, height] = [250, 140, 60];
  const canvas = document.querySelector("canvas")?.getContext("2d");
  for (let frame = 0; frame < 20; frame++) {
    await standIns.refresh(60, 1 / 60);
    const pixels = canvas?.getImageData(0, top, width, height).data ?? [];
    const xs = [];
    for (let i = 0; i < pixels.length; i += 4)
      if (Math.min(pixels[i], pixels[i + 1], pixels[i + 2]) > 150) xs.push((i / 4) % width);
    if (xs.length > 30) return xs.sort((a, b) => a - b)[xs.length >> 1];
  }
  throw new Error("There is no ship");
}

test("keys move the ship, and the recording plays on Linux", async (t) => {
  const { page } = await open(t, `${served("endless")}?level=1&seed=1&record&report`, {
    scripts: [madeUpDisplay],
  });
  await page.evaluate(() => standIns.refresh(60, 2));
  const start = await page.evaluate(shipX);
  await page.keyboard.down("ArrowLeft");
  await page.evaluate(() => standIns.refresh(60, 0.5));
  const end = await page.evaluate(shipX);
  assert.ok(end < start - 20, `from ${start} to ${end}`);
  await page.dispatchEvent("#finish", "click");
  await page.evaluate(() => standIns.refresh(60, 0.1));
  const inBrowser = JSON.parse((await ending(page)).report);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.dispatchEvent("a[download='game.rec']", "click"),
  ]);
  const report = `${ROOT}build/web/report.json`;
  execFileSync(`${ROOT}build/linux/bin/endless`, [
    "--headless",
    "--report",
    report,
    "--replay",
    await download.path(),
  ]);
  const onLinux = JSON.parse(readFileSync(report, "utf8"));
  for (const key of ["ticks", "state_hash", "frame_hash"])
    assert.equal(onLinux[key], inBrowser[key]);
});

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
  const box = await page.locator("canvas").boundingBox();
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

test("a gamepad's buttons and stick arrive, and unplugging lets go", async (t) => {
  const { page, logged } = await open(t, served("probe"), { scripts: [madeUpGamepads] });
  await page.evaluate(() =>
    standIns.pads.push({
      index: 5,
      connected: true,
      mapping: "standard",
      axes: [0, 0],
      buttons: [false, false, true].map((pressed) => ({ pressed })),
    }),
  );
  await logged("+fire");
  await page.evaluate(() => standIns.pads[0].axes.fill(-1, 0, 1));
  await logged("+left");
  await page.evaluate(() => standIns.pads.pop());
  await logged("-fire");
});

test("an unmapped gamepad steers by its hat, and not by a pedal or a late button", async (t) => {
  const { page } = await open(t, served("probe"), { scripts: [madeUpGamepads, madeUpDisplay] });
  const presses = await page.evaluate(async () => {
    const rest = 9 / 7;
    /** @param {number} value */
    const hat = (value) => [0, -1, 0, 0, 0, 0, 0, 0, 0, value];
    /** @type {string[]} */
    const lines = [];
    console.log = (line) => line.startsWith("+") && lines.push(line);
    for (const [index, states] of [
      [0, rest, -1, rest, -1 / 7, rest, 5 / 7].map(hat),
      [0, 1].map((x) => [0, 0, -1, 0, 0, -1, x, 0]),
    ].entries())
      for (const axes of states) {
        const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === 12 }));
        standIns.pads = [{ index, connected: true, mapping: "", axes, buttons }];
        await standIns.refresh(60, 0.2);
      }
    return lines;
  });
  assert.deepEqual(presses, ["+up", "+right", "+down", "+left", "+right"]);
});

test("on a phone, one finger steers while another fires or clicks", async (t) => {
  const { page, logged } = await open(t, served("probe"), PHONE);
  const stick = await page.locator("#stick").boundingBox();
  const fire = await page.getByText("Fire", { exact: true }).boundingBox();
  assert.ok(stick && fire);
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [
    { id: 1, x: stick.x + stick.width - 10, y: stick.y + stick.height / 2 },
    { id: 2, x: fire.x + fire.width / 2, y: fire.y + fire.height / 2 },
  ];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await logged("+right");
  await logged("+fire");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await logged("-right");
  await logged("-fire");

  const picture = await page.locator("canvas").boundingBox();
  assert.ok(picture);
  const onPicture = { id: 3, x: picture.x + picture.width / 2 + 1, y: picture.y + 1 };
  for (const fingers of [[touchPoints[0]], [touchPoints[0], onPicture]])
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
  await logged("+click");
});

test("typing and the wheel arrive, and the cursor hides", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=devices`);
  await logged("prompt X");
  await page.mouse.click(300, 200);
  await page.keyboard.press("Shift+KeyP");
  await logged("typed P");
  await page.mouse.wheel(0, 120);
  await logged("wheel -1");
  assert.equal(await page.locator("canvas").evaluate(({ style }) => style.cursor), "none");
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

test("a second gamepad joins, pulls a trigger and rumbles", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=devices`, {
    scripts: [madeUpGamepads],
  });
  /** @param {number} index */
  const plugIn = (index) =>
    standIns.pads.push({
      index,
      id: "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
      connected: true,
      mapping: "standard",
      axes: [0, 0, 0, index - 1],
      buttons: Array.from({ length: 16 }, (_, i) => ({
        pressed: index === 1 && i === 9,
        value: i === 6 ? index * 0.8 : 0,
      })),
      vibrationActuator: { playEffect: async () => console.log(`pad ${index} rumbles`) },
    });
  await page.evaluate(plugIn, 0);
  await logged("aims up");
  await logged("prompt Square");
  await page.evaluate(plugIn, 1);
  await logged("player 2 pulls");
  await logged("pad 1 rumbles");
});

test("a phone gets a second stick, its own prompts, and its keyboard for a field", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=devices`, PHONE);
  await logged("prompt Fire");
  const stick = await page.locator("#right-stick").boundingBox();
  assert.ok(stick);
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [{ x: stick.x + stick.width / 2, y: stick.y + 10 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await logged("aims up");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.goto(`${served("probe")}?level=form`);
  await page.waitForSelector("#keyboard");
  await page.locator("canvas").tap();
  await page.waitForSelector("#typing:focus");
  await page.keyboard.insertText("Zoë");
  await page.keyboard.press("Enter");
  await logged("named Zoë");
  assert.ok(await page.locator("#stick").isVisible());
});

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
  await frame.click("canvas");
  for (const key of ["ArrowDown", "Space", "PageDown", "x"]) await page.keyboard.press(key);
  await logged("saved 1");
  await page.keyboard.press("x");
  await logged("saved 2");
  assert.equal(await page.evaluate(() => scrollY), 0);

  await frame.goto(served("endless"));
  await reach(frame, "running");
  await frame.click("canvas");
  await playsMusic(frame, "AudioWorkletNode");
});

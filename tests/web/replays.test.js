// Replays and recordings in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./browser.js";
import { ending, newPage, onDisk, open, served } from "./games.js";
import { assertAsOnLinux, ESCAPE_REPLAYS, REFERENCE_GAMES, referenceQuery } from "./reference.js";
import { madeUpDisplay } from "./stand-ins.js";

for (const game of REFERENCE_GAMES)
  test(`${game} ends its replay on the same hashes as Linux`, async (t) => {
    const { page } = await open(t, served(game) + referenceQuery(game));
    assertAsOnLinux(game, await ending(page));
  });

test("the games' own replays agree with the hashes that they carry", async (t) => {
  const page = await newPage(t);
  assert.ok(ESCAPE_REPLAYS.length);
  /** @type {string[]} */
  const complaints = [];
  page.on(
    "console",
    (message) => /warning|error/.test(message.type()) && complaints.push(message.text()),
  );
  for (const [game, replay] of [
    ["endless", "wave15.rec"],
    ...ESCAPE_REPLAYS.map((name) => ["escape", name]),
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
  assertAsOnLinux("parallax", await ending(page));
  await page.goto(
    `${onDisk("parallax")}?headless&report&v=3&replay=data:;base64,${readFileSync(replay, "base64")}`,
  );
  assertAsOnLinux("parallax", await ending(page));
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
  const { page } = await open(t, `${served("endless")}?level=5&seed=1&record&report`, {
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

// The website in Chromium, served from under a path that it was not told of.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PHONE, ROOT, reach, startBrowser } from "./browser.js";

const SITE = `${ROOT}build/site/`;
const { address, newPage, stop } = await startBrowser(SITE, "/some/where/");
after(stop);

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} folder */
const projects = (folder) =>
  readdirSync(ROOT + folder).filter((name) =>
    existsSync(`${ROOT}${folder}/${name}/CMakeLists.txt`),
  );

test("every link, anchor and picture within the site leads somewhere", () => {
  const pages = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((path) =>
    /^(?!play\/).*\.html$/.test(path),
  );
  const broken = [];
  let checked = 0;
  for (const page of pages)
    for (const [, link] of read(SITE + page).matchAll(
      /<\w[^<>]*?\s(?:href|src|poster)="([^"]*)"/g,
    )) {
      const url = new URL(link, pathToFileURL(SITE + page));
      if (url.protocol !== "file:") continue;
      const path = fileURLToPath(url);
      const exists = path.startsWith(SITE) && statSync(path, { throwIfNoEntry: false })?.isFile();
      if (
        !exists ||
        (url.hash && !read(path).includes(` id="${decodeURIComponent(url.hash.slice(1))}"`))
      )
        broken.push(`${page}: ${link}`);
      checked++;
    }
  assert.deepEqual(broken, []);
  assert.ok(checked > 10 * pages.length && pages.length > 50);
});

test("the reference has every public function and macro, and the manual every page", () => {
  const missing = [];
  for (const header of readdirSync(`${ROOT}include/phosphor`)) {
    const page = read(`${SITE}api/${header}tml`);
    for (const [, name] of read(`${ROOT}include/phosphor/${header}`).matchAll(
      /^(?:#define |[a-z][\w *]*[ *])(ph_\w*[a-z])\(/gim,
    ))
      if (!new RegExp(`[> ]${name}[<(]`).test(page)) missing.push(name);
  }
  const contents = read(`${SITE}docs/README.html`);
  for (const page of readdirSync(`${ROOT}docs`))
    if (page.endsWith(".md") && !contents.includes(`/${page.replace(/md$/, "html")}"`))
      missing.push(page);
  assert.deepEqual(missing, []);
});

test("there is a download for each target", () => {
  const page = read(`${SITE}downloads/index.html`);
  for (const target of ["linux", "windows", "dos", "web"]) {
    assert.ok(page.includes(`/${target}.zip"`), target);
    assert.match(
      readFileSync(`${SITE}downloads/${target}.zip`, "latin1"),
      /endless.*escape|escape.*endless/is,
    );
  }
});

test("the reel plays, and the keyboard alone gets into a game and out again", async (t) => {
  const page = await newPage(t, { viewport: { width: 1280, height: 720 } });
  await page.goto(address);
  await page.waitForFunction(() => (document.querySelector("video")?.currentTime ?? 0) > 0);
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(`${address}games/endless.html`);
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  const game = await (await page.waitForSelector("iframe")).contentFrame();
  assert.ok(game);
  await reach(game, "running");
  await game.waitForFunction(() => document.hasFocus());
  // Past the Saves and Fullscreen buttons.
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  await page.waitForSelector(".player a:focus");
});

test("every game and example runs", async (t) => {
  const page = await newPage(t);
  for (const folder of ["games", "examples"])
    for (const name of projects(folder)) {
      assert.match(
        read(`${SITE}${folder}/${name}.html`),
        new RegExp(`play/${name}.html".*<details`, "s"),
      );
      await page.goto(`${address}play/${name}.html?ticks=2`);
      await reach(page, "ended");
      assert.equal(await page.getAttribute("html", "data-status"), "0", name);
    }
});

test("on a phone no page is wider than the screen, and a game has touch controls", async (t) => {
  const page = await newPage(t, { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });
  for (const path of [
    "",
    "docs/running.html",
    "api/actor.html",
    "downloads/",
    "examples/steer.html",
  ]) {
    await page.goto(address + path);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
      path,
    );
  }
  await page.tap("#play");
  await page.waitForSelector("#stick");
});

test("the reference finds a name", async (t) => {
  const page = await newPage(t);
  await page.goto(`${address}api/`);
  await page.fill("#filter", "PH_SQRT");
  await page.click(".names li:visible a");
  assert.match(
    (await page.textContent(":target")) ?? "",
    /ph_fix ph_sqrt\(ph_fix value\);\s+The square root/,
  );
});

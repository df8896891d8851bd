// The website in Chromium, served from under a path that it was not told of.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PHONE, reach, startBrowser } from "./browser.js";
import { PROJECTS, pageAt, programOf, ROOT, read, SITE } from "./site-files.js";

/** @import { Page } from "playwright-core" */

const { address, newPage, stop } = await startBrowser(SITE, "/some/where/");
after(stop);

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };

/**
 * The files that a page's links lead to.
 * @param {string} page
 * @param {string} selector
 */
const linked = (page, selector) =>
  pageAt(page)
    .querySelectorAll(selector)
    .map(({ attrs }) => fileURLToPath(new URL(attrs.href, pathToFileURL(SITE + page))));

/** @param {Page} page */
async function runningGame(page) {
  const game = await (await page.waitForSelector("iframe")).contentFrame();
  assert.ok(game);
  await reach(game, "running");
  await game.waitForFunction(() => document.hasFocus());
  return game;
}

test("every link, anchor and picture within the site leads somewhere", () => {
  const pages = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((path) =>
    /^(?!play\/).*\.html$/.test(path),
  );
  /** @type {Map<string, string>} */
  const texts = new Map();
  const textOf = (/** @type {string} */ path) =>
    texts.get(path) ?? texts.set(path, read(path)).get(path) ?? "";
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
        (url.hash && !textOf(path).includes(` id="${decodeURIComponent(url.hash.slice(1))}"`))
      )
        broken.push(`${page}: ${link}`);
      checked++;
    }
  assert.deepEqual(broken, []);
  assert.ok(checked > 10 * pages.length && pages.length > 50);
});

test("the sidebar has every page of the manual, in the README's order", () => {
  const sidebar = linked("docs/README.html", ".sidebar a");
  const pageFor = (/** @type {string} */ path) => SITE + path.replace(/md$/, "html");
  const listed = read(`${ROOT}README.md`)
    .split("\n## Manual")[1]
    .match(/docs\/[\w-]+\.md/g);
  const wanted = [...new Set(listed)].map(pageFor);
  assert.deepEqual(sidebar.slice(1, wanted.length + 1), wanted);
  for (const file of readdirSync(`${ROOT}docs`))
    assert.ok(!file.endsWith(".md") || sidebar.includes(pageFor(`docs/${file}`)), file);
});

test("the index has every example and template, in the manual's order", () => {
  const cards = linked("examples/index.html", ".cards a").map((path) =>
    path.slice(SITE.length, -5),
  );
  const listed = read(`${ROOT}docs/examples.md`).match(/(?<=\(\.\.\/)\w+\/\w+(?=\))/g);
  assert.deepEqual(cards, listed);
  assert.equal(cards[0], "examples/steer");
  assert.deepEqual(cards.sort(), PROJECTS.filter((each) => !each.startsWith("games/")).sort());
});

test("each example and template offers all its assets, and the playground", () => {
  for (const project of PROJECTS.filter((each) => !each.startsWith("games/"))) {
    const folder = `${ROOT}${project}/assets/`;
    const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
    assert.deepEqual(
      linked(`${project}.html`, ".assets a")
        .sort()
        .map((path) => readFileSync(path)),
      files
        .map((file) => folder + file)
        .filter((path) => statSync(path).isFile())
        .sort()
        .map((path) => readFileSync(path)),
      project,
    );
    const query = project.replace("s/", "=");
    assert.ok(read(`${SITE}${project}.html`).includes(`playground/index.html?${query}"`), project);
  }
});

test("the links to a game's design lead to its design", () => {
  for (const game of ["endless", "escape"])
    for (const page of [`docs/${game}.html`, `games/${game}.html`]) {
      const [design] = linked(page, "main a[href*=DESIGN]:not(.sidebar a)");
      const [, title] = /^# (.*)/.exec(read(`${ROOT}games/${game}/DESIGN.md`)) ?? [];
      assert.equal(pageAt(design.slice(SITE.length)).querySelector("h1")?.text, title);
    }
});

test("the licences are those of the search, the editor and the compiler", () => {
  for (const page of ["index.html", "playground/index.html"]) {
    const licences = read(linked(page, "a[href$='licences.txt']")[0]);
    for (const name of ["minisearch", "stemmer", "@codemirror/view", "fflate", "@yowasp/clang"])
      assert.ok(licences.includes(`=\n${name}\n`), name);
  }
});

test("the downloads have the tool for Linux and Windows, the source, and the games", () => {
  const offered = linked("downloads/index.html", "a[download]");
  /** @type {[string, string, RegExp][]} */
  const wanted = [
    [".deb", "dpkg-deb -c", /bin\/phosphor$/m],
    [".tar.gz", "tar tf", /bin\/phosphor$/m],
    ["-windows.zip", "unzip -l", /bin\/phosphor\.exe$/m],
    ["/source.zip", "unzip -l", /phosphor\/Makefile$/m],
  ];
  for (const target of ["linux", "windows", "dos", "web"])
    wanted.push([`/${target}.zip`, "unzip -l", /endless.*escape|escape.*endless/is]);
  for (const [ending, lister, contents] of wanted) {
    const file = offered.find((path) => path.endsWith(ending));
    assert.ok(file, ending);
    const [program, flag] = lister.split(" ");
    assert.match(execFileSync(program, [flag, file], { encoding: "utf8" }), contents, ending);
  }
});

test("the reel plays, and the keyboard alone gets into a game, out, and back in", async (t) => {
  const page = await newPage(t, DESKTOP);
  await page.goto(address);
  await page.waitForFunction(() => (document.querySelector("video")?.currentTime ?? 0) > 0);
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(`${address}games/endless.html`);
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  const game = await runningGame(page);
  for (let tabs = 0; !(await page.$("#restart:focus")); tabs++) {
    assert.ok(tabs < 5, "Tab does not leave the game");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Shift+Tab");
  await game.waitForFunction(() => document.hasFocus());
  assert.equal(await game.locator("button:focus").count(), 0);

  // The focus goes to the new game, so that Space does not restart it again.
  await page.click("#restart");
  assert.ok((await runningGame(page)) !== game);
  assert.ok(game.isDetached());
});

test("every game, example and template runs", async (t) => {
  const page = await newPage(t);
  for (const project of PROJECTS) {
    const play = `play/${programOf(project)}.html`;
    assert.ok(read(`${SITE}${project}.html`).includes(`${play}"`), project);
    await page.goto(`${address}${play}?ticks=2`);
    await reach(page, "ended");
    assert.equal(await page.getAttribute("html", "data-status"), "0", project);
  }
});

test("no page or line of code is wider than the screen, and no source is cut short", async (t) => {
  const page = await newPage(t, { reducedMotion: "reduce" });
  for (const path of ["", "api/actor.html", "downloads/", "examples/tanks.html"]) {
    await page.goto(address + path);
    for (const width of [320, 1280]) {
      await page.setViewportSize({ width, height: 600 });
      const cut = await page.$$eval("html, pre", (all) =>
        all.filter(
          (each) =>
            each.scrollWidth > each.clientWidth ||
            (each.tagName === "PRE" && each.scrollHeight > each.clientHeight),
        ),
      );
      assert.equal(cut.length, 0, `${path} at ${width}`);
    }
  }
});

test("a phone is told its own controls, and can restart a game and go back", async (t) => {
  const page = await newPage(t, SMALL_PHONE);
  await page.goto(`${address}examples/dig.html`);
  assert.match(await page.innerText(".controls table"), /Dig ahead\s+Fire\s+Dig below\s+Stick ↓/);
  for (const goBack of [() => page.tap("#leave"), () => page.goBack()]) {
    await page.tap("#play");
    const game = await runningGame(page);
    await game.waitForSelector("#stick");
    await page.tap("#restart");
    assert.ok((await runningGame(page)) !== game);
    await goBack();
    await page.waitForSelector("#play");
    assert.equal(page.frames().length, 1);
    assert.equal(page.url(), `${address}examples/dig.html`);
  }
});

test("the search loads when it is used, from disk too, and leads to the entry", async (t) => {
  const page = await newPage(t, DESKTOP);
  await page.goto(pathToFileURL(`${SITE}docs/sound.html`).href);
  assert.equal(await page.locator("script[src*=search]").count(), 0);
  await page.fill("#query", "<b>xyzzyq");
  await page.waitForSelector("#hits a");
  assert.match(await page.innerText("#found"), /“<b>xyzzyq”/);
  await page.fill("#query", "PH_KEY_SPACE");
  await page.waitForSelector("#hits strong:text-is('PH_KEY_SPACE')");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.textContent(":target"), "PH_KEY_SPACE");
});

test("a block of code is copied just as its file has it", async (t) => {
  const page = await newPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${address}examples/steer.html`);
  await page.click(".source .copy");
  await page.waitForSelector("text=Copied");
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    read(`${ROOT}examples/steer/steer.c`),
  );
});

test("the pages and the chart are dark or light, as the reader's system is", async (t) => {
  const page = await newPage(t);
  const lightness = (/** @type {string} */ color) => Number(color.match(/\d+/)?.[0]);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${address}docs/performance.html`);
    const paper = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    await page.goto(await page.$eval("article img", (img) => Reflect.get(img, "src")));
    const [back, ink] = await Promise.all(
      ["rect", "text"].map((part) => page.$eval(part, (each) => getComputedStyle(each).fill)),
    );
    const isDark = colorScheme === "dark";
    assert.deepEqual(
      [paper, back, ink].map((color) => lightness(color) < 128),
      [isDark, isDark, !isDark],
    );
  }
});

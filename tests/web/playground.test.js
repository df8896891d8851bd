// The playground in Chromium, served from under a path that it was not told of. Clang takes a while
// to warm up, so the tests that run code share one page, in order.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PHONE, ROOT, reach, startBrowser, until } from "./browser.js";
import { read } from "./site-files.js";

/** @import { Page } from "playwright-core" */

const { address, newPage, stop } = await startBrowser(`${ROOT}build/site/`, "/some/where/");
const PLAYGROUND = `${address}playground/index.html`;
const scratch = mkdtempSync(`${tmpdir()}/playground-`);
after(stop);
after(() => rmSync(scratch, { recursive: true }));

/** Line 5 is `body`. A macro makes the kind, which is used above its definition. */
const game = (body = "", { word = "first", fields = "", health = 3 } = {}) => `#include "assets.h"
PH_FIELDS(play, ${fields}(int32_t, ticks));
static void tick(void) {
    play *me = PH_SCENE_STATE(play);
    ${body}
    if (me->ticks++ == 0) ph_spawn(&hero_kind, ph_vec(160, 100));
    if (me->ticks % 20 == 0)
        ph_log(PH_LOG_INFO, "${word} %d, health %d", me->ticks, ph_first(&hero_kind)->health);
}
#define PERSON(name) PH_KIND(name, .sprite = SPRITE_ESCAPE_HERO, .health = ${health})
PERSON(hero);
static void start(void) { ph_music_play(MUSIC_ENDLESS_TITLE); ph_log(PH_LOG_INFO, "starts"); }
static void draw(void) { ph_text_draw_styled(9, 9, &(ph_text_style){.font = FONT_ESCAPE_HEADING}, "HI"); }
PH_SCENE(play, .background = PH_NAVY, .start = start, .tick = tick, .draw = draw, .pausable = true);
`;

/** @param {unknown} contents */
const linkTo = (contents) =>
  `${PLAYGROUND}#code=${gzipSync(JSON.stringify(contents)).toString("base64url")}`;

/** @param {Page} page @param {string} selector @param {string | RegExp} hasText */
const see = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** @param {Page} page @param {string} url */
async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await see(page, "#status", "Ready");
}

/** @param {Page} page @param {string} code */
async function write(page, code) {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(code);
}

/** @param {Page} page */
const codeIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** @param {Page} page @param {string} button */
async function download(page, button, meanwhile = async () => {}) {
  await page.click("#show-download");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.click(button).then(meanwhile),
  ]);
  await file.saveAs(`${scratch}/${file.suggestedFilename()}`);
  return `${scratch}/${file.suggestedFilename()}`;
}

/** The number in the first line of the log that starts with `word`. @param {Page} page @param {string} word */
async function firstTick(page, word) {
  const line = await page.locator("#messages li", { hasText: word }).first().textContent();
  return Number(line?.match(/\d+/));
}

test("code is edited, run and downloaded", async (t) => {
  const page = await newPage(t, { viewport: { width: 1100, height: 700 } });
  /** @type {string[]} */
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  /** @param {string} code */
  const run = async (code) => {
    await write(page, code);
    await page.click("#run");
  };

  await t.test("a link's code waits for Run, and then runs in a sandbox", async () => {
    await page.addInitScript(() => Reflect.set(navigator, "audioSession", { type: "auto" }));
    await visit(page, linkTo({ starter: "template/blank", files: { "main.c": game() } }));
    await page.keyboard.press("Control+s");
    await page.waitForURL(/\?work=/);
    assert.equal(await page.textContent("#status"), "Ready.");
    assert.equal(await page.locator("iframe").count(), 0);
    assert.deepEqual(
      fetched.filter((url) => /clang|worker|\.pak/.test(url)),
      [],
    );
    await page.click("#run");
    await see(page, "#messages", "first 40, health 3");
    assert.equal(await page.frames()[1].evaluate(() => origin), "null");
    assert.equal(
      await page.evaluate(() => Reflect.get(navigator, "audioSession").type),
      "playback",
    );
    assert.deepEqual(
      fetched.filter((url) => !url.startsWith(address) && /^(http|ws)/.test(url)),
      [],
    );
  });

  await t.test("an edit keeps the state, with a new field and a kind's new default", async () => {
    await run(game("", { word: "<b>second</b>", fields: "(int32_t, added), ", health: 7 }));
    assert.ok((await firstTick(page, "<b>second</b>")) > 40);
    await see(page, "#messages", "health 7");
    assert.doesNotMatch(await page.innerText("#messages"), /starts/);
  });

  await t.test("Restart does not", async () => {
    await write(page, game("", { word: "third" }));
    await page.click("#restart");
    assert.equal(await firstTick(page, "third"), 20);
    await see(page, "#messages", "starts");
  });

  await t.test("a game that can pause plays on while the editor has the keyboard", async () => {
    await page.click(".cm-content");
    const lines = await page.locator("#messages li").count();
    await page
      .locator("#messages li")
      .nth(lines + 2)
      .waitFor();
  });

  await t.test("a wait that is put in a comment restarts the script", async () => {
    /** @param {string} first */
    const scripted = (first) =>
      `${game("if (!me->ticks) ph_spawn(&clock_kind, ph_vec(0, 0));")}
static void chime(ph_actor *self) {
    PH_SCRIPT(self) {
        ph_log(PH_LOG_INFO, "from the top // /*");
        ${first}
        ph_log(PH_LOG_INFO, "on the way");
        for (;;) PH_WAIT(self, 1);
        PH_WAIT(self, 1);
    }
}
PH_KIND(clock, .tick = chime);`;
    await write(page, scripted("PH_WAIT(self, 1);"));
    await page.click("#restart");
    await see(page, "#messages", "on the way");
    await run(scripted("// PH_WAIT(self, 1);"));
    await see(page, "#status", "state kept");
    await see(page, "#messages", "from the top");
  });

  await t.test("errors and warnings are at their lines, and the game goes on", async () => {
    await run(game("ph_sprite_draw(SPRITE_TURRET, rand(), 0, 0);"));
    await see(page, "#messages", /main.c:5 error: `rand` .* no C library/);
    await see(page, "#messages", /main.c:5 error: .*did you mean SPRITE_ESCAPE_TURRET/);
    await see(page, ".cm-lintRange-error", "SPRITE_TURRET");
    await see(page, "#status", "still running");
    await run(game("static int count; void absent(int); absent(count++);"));
    await see(page, "#messages", "main.c:5 warning: `count` is a writable global");
    await see(page, "#messages", "main.c:5 error: undefined symbol: absent");
  });

  await t.test("the warnings that the tool refuses are errors, and no others", async () => {
    await run(game('int n; ph_log(PH_LOG_INFO, "%s", n); ph_log(PH_LOG_INFO, "spare", 1);'));
    await see(page, "#messages", "main.c:5 error: format specifies type");
    await see(page, "#messages", "main.c:5 error: variable 'n' is uninitialized");
    await see(page, "#messages", "main.c:5 warning: data argument not used");
    await see(page, "#status", "has errors");
  });

  await t.test("a null pointer, a misuse and an endless loop stop at their lines", async () => {
    for (const [body, cause] of [
      ["if (me->ticks) ph_actor_of(0)->health++;", "null pointer"],
      ["ph_data_count(0);", "not a data file"],
      ["for (;;) {}", "a loop had not ended"],
    ]) {
      await run(game(body));
      await see(page, "#messages", new RegExp(`main.c:5 error: [^\n]*${cause}`));
      await see(page, "#status", "stopped at an error");
    }
  });

  await t.test("the tool exports the project, which plays as the page does", async (inner) => {
    await write(page, game());
    execFileSync("unzip", ["-q", await download(page, "#download-project"), "-d", scratch]);
    const tool = `${ROOT}build/linux/bin/phosphor`;
    execFileSync(tool, ["export", "web", `${scratch}/blank`, "-o", `${scratch}/web.zip`]);
    execFileSync("unzip", ["-q", `${scratch}/web.zip`, "-d", `${scratch}/exported`]);
    const reports = [];
    const made = await download(page, "#download-page", () => page.click("#run"));
    for (const path of [made, `${scratch}/exported/index.html`]) {
      const player = await newPage(inner);
      await player.goto(`${pathToFileURL(path)}?headless&ticks=50&report`);
      await reach(player, "ended");
      const report = JSON.parse(await player.innerText("#report"));
      reports.push([report.ticks, report.state_hash, report.frame_hash]);
    }
    assert.ok(read(`${scratch}/blank.html`).includes(read(`${ROOT}cmake/notices/all.txt`)));
    assert.equal(reports[0][0], 50);
    assert.deepEqual(reports[0], reports[1]);
  });

  await t.test("on a low screen, Run brings the errors or the game into view", async () => {
    await page.setViewportSize({ width: 667, height: 375 });
    /** @param {string} selector */
    const inView = (selector) =>
      page.locator(selector).evaluate((part) => {
        const { top, bottom } = part.getBoundingClientRect();
        return top >= 0 && Math.floor(bottom) <= innerHeight;
      });
    await run(game("absent++;"));
    await see(page, "#status", "has errors");
    assert.ok(await inView("#messages .error"));
    await run(game());
    await see(page, "#status", "Running");
    assert.ok(await inView("#game"));
  });

  await t.test("an example of several files runs, with its level", async () => {
    await page.click("#show-projects");
    await page.click("#example-list >> text=lantern");
    await see(page, "#files", "keeper.c");
    await page.click("#run");
    await see(page, "#status", "Running.");
    assert.equal(await page.locator("#messages li").count(), 0);
    await page.click("#stop");
    assert.equal(await page.locator("iframe").count(), 0);
  });
});

test("work outlasts a reload, an example, a link and a second tab", async (t) => {
  const page = await newPage(t);
  await visit(page, `${PLAYGROUND}?example=steer`);
  assert.equal(await codeIn(page), read(`${ROOT}examples/steer/steer.c`));
  await write(page, "// café");
  const work = await page.evaluate(() => location.href);
  await page.click("#show-share");
  await see(page, "#share[open]", "Share");
  const link = await page.inputValue("#link");
  for (const other of [`${PLAYGROUND}?example=steer`, link]) {
    await visit(page, other);
    assert.equal((await codeIn(page)) === "// café", other === link);
    await write(page, "// other");
  }
  await visit(page, work);
  assert.equal(await codeIn(page), "// café");

  const second = await page.context().newPage();
  await visit(second, work);
  await write(second, "// second tab");
  await until(
    () => page.evaluate(() => Object.values(localStorage).join().includes("second tab")),
    "the first tab to see the second's work",
  );
  await write(page, "// first tab");
  await see(page, "#notice", "a copy");
  for (const [tab, code] of /** @type {const} */ ([
    [page, "// first tab"],
    [second, "// second tab"],
  ])) {
    await tab.reload();
    await see(tab, ".cm-content", code);
  }
});

test("work that found the storage full is stored once older work is deleted", async (t) => {
  const page = await newPage(t);
  page.on("dialog", (question) => question.accept());
  await visit(page, `${PLAYGROUND}?example=steer`);
  await write(page, `// ${"older ".repeat(100)}`);
  await visit(page, `${PLAYGROUND}?example=gems`);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size; count++)
      try {
        localStorage.setItem(`${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await write(page, "// newer");
  await see(page, "#notice", "cannot store");
  await page.click("#show-projects");
  await page.click("#work-list button");
  await page.reload();
  await see(page, ".cm-content", "// newer");
});

test("a bad address says what is wrong", async (t) => {
  const page = await newPage(t);
  const good = { starter: "example/steer", files: { "main.c": game() } };
  for (const [url, complaint] of [
    [linkTo(good).slice(0, -9), "cut off"],
    [linkTo({ ...good, files: { "../main.c": "" } }), "damaged"],
    [linkTo({ ...good, files: { "main.c": " ".repeat(2e6) } }), "too large"],
    [`${PLAYGROUND}?example=<i>none`, "no example <i>none"],
  ]) {
    await visit(page, url);
    await see(page, "#notice", complaint);
  }
});

test("on a phone the page fits, and an id is chosen from the list", async (t) => {
  const page = await newPage(t, PHONE);
  await visit(page, PLAYGROUND);
  assert.equal(await page.evaluate(() => document.body.scrollWidth), PHONE.viewport.width);
  await page.tap("#show-assets");
  await page.fill("#asset-filter", "endless sound boom");
  await page.tap("#asset-list .id");
  assert.match(await codeIn(page), /^SOUND_ENDLESS_BOOM/);
});

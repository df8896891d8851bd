// Real programs play together through a real relay and a lossy link. together.sh runs it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT, reach, startBrowser, until } from "../web/browser.js";
import { startLossyLink } from "./lossy.js";

/** @import { TestContext } from "node:test" */

const SECONDS = Number(process.env.DURATION);
const LINK = { roundTrip: 150, loss: 0.05 };
const TOOL = join(ROOT, "build/linux/bin/phosphor");
const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  fire: "KeyX",
  confirm: "Enter",
};

/** @typedef {keyof KEYS} Action */
/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} folder
 * @property {string} program in the Linux build
 * @property {number} rate
 * @property {Action[]} actions
 * @property {string} [level]
 */
/** @typedef {Record<string, string>} Flags */

/** @param {string[]} command */
function run([program, ...words]) {
  const child = spawn(program, words);
  process.on("exit", () => child.kill());
  const running = { child, output: "", ended: once(child, "close") };
  child.on("close", (status) => status && console.error(running.output));
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (running.output += text));
  return running;
}

const relay = run([TOOL, "relay", "--listen", "127.0.0.1:0"]);
await until(() => /port \d+/.test(relay.output), "the relay");
const port = await startLossyLink(Number(relay.output.match(/port (\d+)/)?.[1]), LINK);
const browser = await startBrowser(process.cwd(), "/");
after(() => {
  relay.child.kill();
  return browser.stop();
});

/**
 * Makes the game's pack and page with the relay in its game.ini.
 * @param {Game} game
 */
function nameRelay({ name, folder }) {
  cpSync(join(ROOT, folder), name, { recursive: true });
  appendFileSync(`${name}/game.ini`, `relay = 127.0.0.1:${port}\n`);
  execFileSync(TOOL, ["pack", name, "-o", `${name}.pak`, "--header", "assets.h"]);
  const page = readFileSync(join(ROOT, `build/web/bin/${name}/index.html`), "utf8");
  const pack = gzipSync(readFileSync(`${name}.pak`)).toString("base64");
  writeFileSync(`${name}.html`, page.replace(/(?<=id="pack">)[^<]*/, pack));
}

/**
 * Gives a function that presses or lets go of one of the game's actions, by chance.
 * @param {Game} game
 */
function monkey({ actions }) {
  const held = new Set();
  return () => {
    const action = actions[Math.floor(Math.random() * actions.length)];
    return { action, down: !held.delete(action) && Boolean(held.add(action)) };
  };
}

/**
 * @param {"linux" | "wine"} platform
 * @param {Game} game
 * @param {Flags} flags
 */
function startProgram(platform, game, flags) {
  const [next, file] = [monkey(game), `${game.name}-${platform}`];
  let script = "";
  for (let tick = 0; tick < SECONDS * game.rate; tick += 15) {
    const { action, down } = next();
    script += `${tick} ${down ? "+" : "-"}${action}\n`;
  }
  writeFileSync(`${file}.txt`, script);
  const files = { pack: `${game.name}.pak`, input: `${file}.txt`, report: `${file}.json` };
  const running = run([
    ...(platform === "wine"
      ? ["wine", join(ROOT, `build/windows/bin/${game.name}.exe`)]
      : ["env", "SDL_VIDEODRIVER=dummy", join(ROOT, "build/linux", game.program)]),
    ...Object.entries({ ...flags, ...files, scale: "1" }).map(([name, value]) =>
      value ? `--${name}=${value}` : `--${name}`,
    ),
  ]);
  return {
    log: () => running.output,
    async report() {
      assert.equal((await running.ended)[0], 0, running.output);
      return JSON.parse(readFileSync(files.report, "utf8"));
    },
  };
}

/**
 * @param {TestContext} context
 * @param {Game} game
 * @param {Flags} flags
 */
async function startPage(context, game, { room, ...flags }) {
  const page = await browser.newPage(context, { viewport: { width: 320, height: 200 } });
  let log = "";
  page.on("console", (message) => (log += `${message.text()}\n`));
  const address = `${browser.address}${game.name}.html`;
  await page.goto(`${address}?report&${new URLSearchParams(flags)}#room=${room}`);
  await reach(page, "running");
  if (room === "new") {
    await until(() => page.isVisible("#copy-link"), "the link");
    assert.equal(await page.inputValue("#link"), `${address}#room=${log.match(/Room (\S+)/)?.[1]}`);
  }
  return {
    log: () => log,
    async report() {
      for (const next = monkey(game); !log.includes("state_hash"); ) {
        const { action, down } = next();
        await page.keyboard[down ? "down" : "up"](KEYS[action]);
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
      assert.equal(await page.getAttribute("html", "data-status"), "0", log);
      return JSON.parse(log.match(/\{.*state_hash.*\}/)?.[0] ?? "");
    },
  };
}

/**
 * @param {TestContext} context
 * @param {Game} game
 * @param {("linux" | "wine" | "chromium")[]} platforms of the host, a spectator and the guest
 */
async function playTogether(context, game, platforms) {
  nameRelay(game);
  const ticks = String(SECONDS * game.rate);
  /** @type {(index: number, flags: Flags) => Promise<ReturnType<typeof startProgram>>} */
  const start = async (index, flags) =>
    platforms[index] === "chromium"
      ? startPage(context, game, { ticks, ...flags })
      : startProgram(platforms[index], game, { ticks, ...flags });
  const host = await start(0, { room: "new", ...(game.level && { level: game.level }) });
  await until(() => /Room \S+\s/.test(host.log()), "a room");
  const room = host.log().match(/Room (\S+)/)?.[1] ?? "";
  const spectator = await start(1, { room, watch: "" });
  await until(() => spectator.log().includes(`Room ${room}`), "the spectator");
  const guest = await start(2, { room });
  await until(() => host.log().includes("You are player 1"), "play to begin");
  const began = performance.now();
  const reports = await Promise.all([host, spectator, guest].map((each) => each.report()));
  const took = (performance.now() - began) / 1000;

  console.log(`${game.name}: ${SECONDS} s of play took ${took.toFixed(1)} s`);
  for (const [index, report] of reports.entries())
    console.log(platforms[index], JSON.stringify(report));
  console.log(host.log().replace(/^\{.*/m, ""));
  for (const [index, report] of reports.entries()) {
    assert.equal(report.player, [1, 0, 2][index]);
    assert.equal(report.ticks, Number(ticks));
    assert.equal(report.state_hash, reports[0].state_hash);
    assert.equal(report.frame_hash, reports[0].frame_hash);
  }
  assert.ok(reports[0].rollbacks > 0 && reports[2].rollbacks > 0, "nobody's input crossed");
}

test("games end alike on Linux, wine and Chromium", { concurrency: true }, async (all) => {
  /** @type {Game} Without up and down, nobody can choose to quit. */
  const endless = {
    name: "endless",
    folder: "games/endless",
    program: "bin/endless",
    rate: 70,
    actions: ["left", "right", "fire"],
    level: "1",
  };
  /** @type {Game} */
  const topdown = {
    name: "template_topdown",
    folder: "templates/topdown",
    program: "tests/template_topdown",
    rate: 60,
    actions: ["left", "right", "up", "down", "fire", "confirm"],
  };
  await Promise.all([
    all.test("Endless", (one) => playTogether(one, endless, ["linux", "wine", "chromium"])),
    all.test("topdown", (one) => playTogether(one, topdown, ["chromium", "linux", "wine"])),
  ]);
});

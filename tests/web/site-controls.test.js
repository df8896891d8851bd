// The controls that the website gives, against what the built programs do with them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { readBindings, readControls } from "../../site/scripts/controls.js";
import { PROJECTS, pageAt, programOf, ROOT, read } from "./site-files.js";

const [TICKS, STEP, SEEDS] = [600, 12, 40];
const AXES = ["mouse", "wheel", "type", "right_stick", "triggers"];
/** Where chance seldom leads: the lines that get to where an action matters, and its tick. */
const SITUATIONS = new Map([
  ["templates/shooter: confirm", { lines: "", tick: 3000 }],
  [
    "templates/platformer: down",
    { lines: "1 +right\n119 +jump\n149 -jump\n160 +jump\n178 -right\n", tick: 218 },
  ],
  [
    "examples/rooms: down",
    {
      lines: `1 +right\n${[30, 62, 94, 126, 158, 190].map((tick) => `${tick} +jump -jump\n`).join("")}248 -right +up\n273 -up\n`,
      tick: 278,
    },
  ],
]);
const controls = readControls();
const work = mkdtempSync(`${tmpdir()}/site-controls-`);
after(() => rmSync(work, { recursive: true }));

/**
 * Lines of an --input file that use `input` at random, and leave it at rest. Each input has a
 * stream of its own, so leaving one out does not change the others.
 * @param {string} input
 * @param {number} seed
 */
function script(input, seed) {
  let state =
    [...input].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), seed) % 2147483646;
  const random = (/** @type {number} */ count) => {
    state = ((state + 1) * 48271) % 2147483647;
    return (state >> 8) % count;
  };
  const [name, player = "1"] = input.split(":").reverse();
  const stick = () => random(255) - 127;
  /** @type {Record<string, () => string[]>} */
  const others = {
    mouse: () => [`mouse ${random(320)} ${random(200)}`, "mouse 0 0"],
    wheel: () => [`wheel ${random(2) * 2 - 1}`],
    type: () => ["type a"],
    right_stick: () => [`right_stick ${stick()} ${stick()}`, "right_stick 0 0"],
    triggers: () => ["triggers 255 0", "triggers 0 0"],
    join: () => ["join"],
  };
  const who = player === "1" ? "" : `${player}:`;
  let lines = "";
  for (let tick = 1 + random(4 * STEP); tick < TICKS - 8 * STEP; tick += 1 + random(6 * STEP)) {
    const [begin, end] = others[name]?.() ?? [`+${name}`, `-${name}`];
    lines += `${tick} ${who}${begin}\n`;
    tick += 1 + random(4 * STEP);
    if (end && name !== "mouse") lines += `${tick} ${who}${end}\n`;
  }
  return name === "mouse" ? `${lines}${TICKS - STEP} mouse 0 0\n` : lines;
}

/** @type {Map<string, string>} */
const pictures = new Map();

/**
 * The hash of a run's last picture.
 * @param {string} project
 * @param {string} lines
 * @param {number} ticks
 */
function play(project, lines, ticks) {
  const key = [project, ticks, lines].join();
  if (!pictures.has(key)) {
    writeFileSync(`${work}/input`, lines);
    const flags = ["--headless", `--ticks=${ticks}`, "--input=input", "--report=report"];
    execFileSync(programOf(project), flags, {
      cwd: work,
      env: { PATH: `${ROOT}build/linux/tests:${ROOT}build/linux/bin` },
    });
    pictures.set(key, JSON.parse(read(`${work}/report`)).frame_hash);
  }
  return pictures.get(key);
}

/**
 * @param {string} project
 * @param {string[]} inputs
 * @param {number} seed
 */
const outcome = (project, inputs, seed) =>
  play(project, inputs.map((input) => script(input, seed)).join(""), TICKS);

/** @param {string} project */
const listedFor = (project) => [...new Set(controls.get(project)?.flatMap((row) => row.inputs))];

/**
 * What is used while one input is on trial. Pausing would give every input a menu to work, and
 * joining is implied by the second player's other inputs.
 * @param {string} project
 */
function usual(project) {
  const listed = listedFor(project);
  const pointer = listed.includes("click") ? ["mouse"] : [];
  return [...new Set([...listed, ...pointer])].filter((input) => input !== "pause");
}

test("controls.txt names only projects that exist", () => {
  assert.deepEqual(
    [...controls.keys()].filter((project) => !PROJECTS.includes(project)),
    [],
  );
});

/**
 * @param {string} project
 * @param {string} input
 */
function matters(project, input) {
  const situation = SITUATIONS.get(`${project}: ${input}`);
  if (situation) {
    const { lines, tick } = situation;
    const end = tick + 2 * STEP;
    return play(project, `${lines}${tick} +${input}\n`, end) !== play(project, lines, end);
  }
  const others = usual(project).filter(
    (each) => each !== input && !(input === "2:join" && each.startsWith("2:")),
  );
  const withIt = usual(project).includes(input) ? usual(project) : [...others, input];
  for (let seed = 1; seed <= SEEDS; seed++)
    if (outcome(project, withIt, seed) !== outcome(project, others, seed)) return true;
  return false;
}

test("each control that a page gives changes the game", () => {
  const idle = PROJECTS.flatMap((project) =>
    listedFor(project).flatMap((input) => (matters(project, input) ? [] : `${project}: ${input}`)),
  );
  assert.deepEqual(idle, []);
});

test("no example or template answers to a control that its page leaves out", () => {
  const missing = PROJECTS.filter((project) => !project.startsWith("games/")).flatMap((project) => {
    const bindings = readBindings(`${ROOT}build/site-parts/bindings/${project}.txt`);
    const given = [...listedFor(project), ...usual(project)];
    const rest = [...new Set([...bindings.map(({ action }) => action), ...AXES])].filter(
      (input) => !given.includes(input),
    );
    const changes = (/** @type {string[]} */ more) =>
      outcome(project, [...usual(project), ...more], 1) !== outcome(project, usual(project), 1);
    return changes(rest) ? `${project}: ${rest.filter((input) => changes([input]))}` : [];
  });
  assert.deepEqual(missing, []);
});

test("a page names the buttons that its own game binds, for each device", () => {
  /**
   * @param {string} project
   * @param {string} does
   */
  const cells = (project, does) =>
    pageAt(`${project}.html`)
      .querySelectorAll(".controls tr")
      .find((row) => row.querySelector("th")?.text === does)
      ?.querySelectorAll("td")
      .map((cell) => cell.text);
  assert.deepEqual(cells("examples/dig", "Dig below"), [
    "↓ or S",
    "D-pad ↓ or Left stick ↓",
    "Stick ↓",
  ]);
  assert.deepEqual(cells("examples/dig", "Dig ahead"), ["X or J", "X or RT", "Fire"]);
  assert.deepEqual(cells("examples/tanks", "Fire"), ["Space or Left click", "RT or A", "Fire"]);
  assert.deepEqual(cells("templates/cards", "Undo"), ["X or J", "X or RT", "Undo"]);
  assert.deepEqual(cells("examples/gems", "Catch a gem"), [
    "Left click",
    "Not on this device",
    "Tap the picture",
  ]);
});

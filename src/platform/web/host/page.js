// Loads the game from the page that holds it, and runs it.
import { Events, TOUCH_SCREEN } from "./events.js";
import { Files } from "./files.js";
import { readFlags } from "./flags.js";
import { keepFocus } from "./focus.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Network } from "./network.js";
import { listenToPointer } from "./pointer.js";
import { Exit, Program } from "./program.js";
import { RefreshMeter } from "./refresh.js";
import { Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { element, notify, setState, showEnding } from "./shell.js";
import { Speaker } from "./speaker.js";
import { bytesOf } from "./storage.js";
import { offer, Touch } from "./touch.js";
import { Typing } from "./typing.js";
import { Visibility } from "./visibility.js";

/** @import { Bundle } from "./speaker.js" */

const RUNNING = -1;
const [WARNING, ERROR] = [2, 3];
// From ph_request_type.
const [FULLSCREEN, HIDE_CURSOR, TYPING, RIGHT_STICK] = [0, 1, 2, 3];
const FULL_RUMBLE = 65535;
/** How long a headless run keeps the page busy at a time, in milliseconds. */
const HEADLESS_SLICE = 100;

const program = new Program();
const events = new Events();
const gamepads = new Gamepads();
const network = new Network();
const screen = new Screen();
const visibility = new Visibility();
const speaker = new Speaker(visibility);
const typing = new Typing();
/** Aborted when the run is to end. */
const run = new AbortController();
/** @type {string[]} */
const errors = [];

/** Milliseconds. Counted from the page's loading instead, they would give games few seeds. */
const now = () => performance.timeOrigin + performance.now();

/** @param {string} id */
async function unpack(id) {
  const holder = element(id);
  holder.remove();
  const packed = new Blob([bytesOf(atob(holder.textContent))]).stream();
  const whole = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await whole.arrayBuffer());
}

/** @returns {Promise<Bundle>} */
async function loadBundle() {
  const able = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;
  const code = able && (await unpack("program"));
  if (!code || !WebAssembly.validate(code))
    throw new Error("This game needs WebAssembly with SIMD; use a newer browser.");
  return { code, module: await WebAssembly.compile(code), pack: await unpack("pack") };
}

/** @param {Int32Array} request a ph_request */
function obey([type, value, device, milliseconds]) {
  if (type === FULLSCREEN) screen.setFullscreen(Boolean(value));
  else if (type === HIDE_CURSOR) element("screen").style.cursor = value ? "none" : "";
  else if (type === TYPING) typing.want(value);
  else if (type === RIGHT_STICK) offer(element("right-stick"), Boolean(value));
  else if (device === TOUCH_SCREEN) navigator.vibrate?.(milliseconds);
  else gamepads.rumble(device, value / FULL_RUMBLE, milliseconds);
}

/**
 * @param {Bundle} bundle
 * @param {Saves} saves
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
function hostFunctions(bundle, saves) {
  return {
    ph_platform_time: () => BigInt(Math.round(now() * 1000)),
    ph_platform_request: (address) => obey(new Int32Array(program.buffer, address, 4)),
    ph_platform_lock_saves: (request) => saves.lock(request),
    ph_platform_log(level, address) {
      const line = program.text(address);
      if (level === ERROR) errors.push(line);
      (level === ERROR ? console.error : level === WARNING ? notify : console.log)(line);
    },
    ph_host_open(title, folder, width, height) {
      screen.open(program.text(title), width, height);
      saves.open(program.text(folder));
    },
    ph_host_show: (pixels) => screen.show(program.buffer, pixels),
    ph_host_poll(address) {
      const event = events.take();
      if (event) program.writeWords(address, event);
      return Boolean(event);
    },
    ph_host_audio_open: () =>
      speaker.open(bundle) || program.failed("This browser has no Web Audio"),
  };
}

/** @param {Map<string, string | null>} flags */
function start(flags) {
  const words = Array.from(flags, ([name, value]) =>
    value === null ? `--${name}` : `--${name}=${value}`,
  );
  const addresses = ["game", ...words].map((word) => program.keepText(word));
  const argv = program.exports.allocate(4 * (addresses.length + 1));
  program.writeWords(argv, addresses);
  return program.exports.start(addresses.length, argv);
}

function listen() {
  const { signal } = run;
  const letGo = () => {
    events.blur();
    gamepads.forget();
  };
  addEventListener("blur", letGo, { signal });
  addEventListener("beforeunload", letGo, { signal }); // The player may be asked, and stay.
  visibility.addEventListener("change", () => visibility.visible || letGo(), { signal });
  element("open-saves").addEventListener("click", letGo, { signal });
  keepFocus(signal);
  listenToKeyboard(events, program.exports.isBound, signal);
  listenToPointer(events, program.exports.isBound, screen);
  typing.listen(events, signal);
  if (!document.fullscreenEnabled) program.exports.omitFullscreen();
  screen.offerFullscreen(
    (fullscreen) => signal.aborted || program.exports.noteFullscreen(fullscreen),
  );
}

/**
 * Gives the time of the next frame, or of the page's being hidden, after which there are none.
 * @returns {Promise<number>}
 */
function nextFrame() {
  return new Promise((resolve) => {
    const hidden = () => {
      cancelAnimationFrame(request);
      resolve(performance.now());
    };
    const request = requestAnimationFrame((time) => {
      visibility.removeEventListener("change", hidden);
      resolve(time);
    });
    visibility.addEventListener("change", hidden, { once: true });
  });
}

/** @param {Saves} saves */
async function play(saves) {
  const meter = new RefreshMeter();
  const touch = new Touch(events, program);
  listen();
  events.display(meter.hertz);
  for (let wake = 0; wake >= 0 && !run.signal.aborted; ) {
    if (!visibility.visible && network.connected) await network.whileHidden();
    else if (meter.add(await nextFrame())) events.display(meter.hertz);
    // The others in an online game do not wait.
    if ((!visibility.visible || saves.showing) && !network.connected) continue;
    // Under a frame cap, this takes the refresh that is nearest to the time asked for.
    if (now() + 500 / meter.hertz < wake) continue;
    gamepads.poll(events);
    wake = Number(program.exports.step()) / 1000;
    speaker.forward(program);
    touch.update();
  }
}

async function playHeadless() {
  while (!run.signal.aborted) {
    for (const end = now() + HEADLESS_SLICE; now() < end; ) if (program.exports.step() < 0) return;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Ends a program that has trapped as one that has failed, and gives the exit status. A game's code
 * is compiled to run `unreachable` where it would use a null pointer.
 * @param {Error} trap
 */
function endAfterTrap(trap) {
  console.error(trap);
  const cause = /unreachable/i.test(trap.message)
    ? "it used a null pointer, such as an actor that is not there"
    : trap.message;
  const message = `the game crashed: ${cause}; tell its makers`;
  try {
    program.exports.fail(program.keepText(message));
  } catch {
    // It either exits, or traps again because its stack is full.
  }
  if (!errors.includes(message)) errors.push(message);
  return 1;
}

/**
 * Gives the exit status.
 * @param {Map<string, string | null>} flags
 * @param {Saves} saves
 */
async function runToEnd(flags, saves) {
  try {
    const status = start(flags);
    if (status !== RUNNING) return status;
    element("finish").hidden = !flags.has("record") && !flags.has("report");
    element("finish").onclick = () => run.abort();
    if (!flags.has("headless") && !flags.has("replay")) saves.offer();
    setState("running");
    await (flags.has("headless") ? playHeadless() : play(saves));
    return program.exports.stop();
  } catch (error) {
    if (error instanceof Exit) return error.status;
    if (error instanceof WebAssembly.RuntimeError) return endAfterTrap(error);
    throw error;
  } finally {
    run.abort();
    speaker.close();
  }
}

async function main() {
  const bundle = await loadBundle();
  const files = new Files(program, bundle.pack);
  const saves = new Saves(program, files);
  const imports = Program.imports(bundle.module, {
    ...files.imports,
    ...network.imports(program),
    ...hostFunctions(bundle, saves),
  });
  program.adopt(await WebAssembly.instantiate(bundle.module, imports));
  const flags = await readFlags(new URLSearchParams(location.search), files.paths);
  const status = await runToEnd(flags, saves);
  const written = [...files.paths].filter(
    ([name]) => name === flags.get("record") || name === flags.get("report"),
  );
  showEnding({
    status,
    errors,
    files: new Map(written),
    report: files.paths.get(flags.get("report") ?? ""),
  });
}

main().catch((error) => {
  console.error(error);
  showEnding({
    status: 1,
    errors: [...errors, error instanceof Error ? error.message : String(error)],
  });
});

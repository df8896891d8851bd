// Runs in the game's frame, ahead of the engine's own page, which is otherwise as an export has it.
// It gets between the page and the program, to pass on the log, to stop endless loops, and to carry
// the run over to the next version. player.js is the other end.

/** @import { Report, Start } from "./player.js" */

/** How long the game may keep the page busy, in milliseconds. */
const PATIENCE = 3000;
const MOST_LINES = 200;
const SETTLING_FRAMES = 10;
const RUNNING = -1;
const ERROR = 3;
/** By what browsers say of a trap. @type {[RegExp, string][]} */
const CAUSES = [
  [
    /null function|signature|call to null|table/i,
    "it called a function pointer that is null or wrong",
  ],
  [/by zero/i, "it divided by zero"],
  [/call stack|recursion/i, "a function calls itself without end"],
  [/out of bounds/i, "it went outside its memory, by a wild index or by endless recursion"],
];

/** @param {Report} report */
const tell = (report) => parent.postMessage(report, "*");

/** The places in the program of the calls that led to an error. WebKit does not give them. */
const offsetsOf = (/** @type {Error} */ { stack = "" }) =>
  Array.from(stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g), (match) => Number(match[1]));

/** @type {NonNullable<Report["lines"]>} */
let lines = [];
let stopped = false;

function flush() {
  if (lines.length) tell({ lines });
  lines = [];
}

/** @param {number} level @param {string} text @param {Error} [error] */
function log(level, text, error) {
  if (stopped) return;
  if (!lines.length) setTimeout(flush, 100);
  if (lines.push({ level, text, offsets: error && offsetsOf(error) }) > MOST_LINES) lines.shift();
}

let busySince = 0;
let hung = false;

function checkDeadline() {
  if (!busySince) {
    busySince = performance.now();
    queueMicrotask(() => (busySince = 0));
  }
  hung = performance.now() - busySince > PATIENCE;
  if (hung) throw new Error(`a loop had not ended after ${PATIENCE / 1000} seconds`);
}

/** @param {(...values: number[]) => unknown} call */
const reportingStops =
  (call) =>
  (/** @type {number[]} */ ...values) => {
    try {
      return call(...values);
    } catch (thrown) {
      const error = /** @type {Error} */ (thrown);
      const cause = CAUSES.find(([pattern]) => pattern.test(error.message))?.[1] ?? error.message;
      log(ERROR, `the game stopped: ${cause}`, error);
      stopped = true;
      throw error;
    }
  };

/** A sandboxed frame has no storage, so the page round it keeps the saves. */
class Saves {
  /** @param {string} key */
  getItem(key) {
    return Reflect.get(this, key) ?? null;
  }
  /** @param {string} key @param {string} text */
  setItem(key, text) {
    Reflect.set(this, key, text);
    tell({ saves: { ...this } });
  }
  /** @param {string} key */
  removeItem(key) {
    Reflect.deleteProperty(this, key);
    tell({ saves: { ...this } });
  }
}

/** Safari ignores a sandboxed frame's audio session, so the page round it sets its own. */
const audioSession = new Proxy(
  { type: "auto" },
  {
    set(session, key, value) {
      tell({ hasSound: true });
      return Reflect.set(session, key, value);
    },
  },
);
Object.defineProperty(navigator, "audioSession", { value: audioSession });

/**
 * @param {any} exports the program's, with those of ../engine/playground.h
 * @param {Start} given
 */
function startFrom(exports, { state, restartScripts }) {
  return (/** @type {number[]} */ ...values) => {
    const status = exports.start(...values);
    if (status !== RUNNING) return status;
    exports.playOnWhenAway();
    if (state) {
      lines = []; // They are of the start that is about to be replaced.
      const address = exports.allocate(state.length);
      new Uint8Array(exports.memory.buffer, address).set(state);
      const kept = exports.takeOver(address, restartScripts);
      tell({ kept });
      stopped = !kept;
    } else tell({ started: true });
    return stopped ? 1 : RUNNING;
  };
}

/** @param {any} exports */
function stateOf(exports) {
  const address = exports.handOver();
  const [items, count] = new Uint32Array(exports.memory.buffer, address, 2);
  return new Uint8Array(exports.memory.buffer, items, count).slice();
}

/** @type {Promise<Start>} */
const given = new Promise((resolve) =>
  addEventListener("message", ({ source, data }) => source === parent && resolve(data)),
);
const { instantiate } = WebAssembly;

/**
 * The page's first instance is the game. Any later one only mixes sound.
 * @param {WebAssembly.Module} module
 * @param {{env: Record<string, Function>}} imports
 */
async function instantiateGame(module, { env }) {
  WebAssembly.instantiate = instantiate;
  const start = await given;
  Object.defineProperty(window, "localStorage", { value: Object.assign(new Saves(), start.saves) });
  const instance = await instantiate(module, {
    env: {
      ...env,
      check_deadline: checkDeadline,
      ph_platform_log(/** @type {number} */ level, /** @type {number} */ address) {
        const rest = new Uint8Array(exports.memory.buffer, address);
        const text = new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
        log(level, text, level === ERROR ? new Error() : undefined);
      },
      ph_platform_exit(/** @type {number} */ status) {
        stopped = true;
        env.ph_platform_exit(status);
      },
    },
  });
  /** @type {any} */
  const exports = instance.exports;
  let frames = 0;
  exports.watch();
  addEventListener("message", ({ source, ports: [port] }) => {
    if (source === parent) port?.postMessage(stopped ? undefined : stateOf(exports));
  });
  return {
    exports: {
      ...exports,
      __wasm_call_ctors: reportingStops(exports.__wasm_call_ctors),
      start: reportingStops(startFrom(exports, start)),
      step: reportingStops(() => {
        if (frames++ === SETTLING_FRAMES) tell({ settled: true });
        return exports.step();
      }),
    },
  };
}

Object.assign(WebAssembly, { instantiate: instantiateGame });
Object.assign(Error, { stackTraceLimit: 50 });

const root = document.documentElement;
new MutationObserver(() => {
  if (root.dataset.state !== "ended") return;
  const complaint = document.getElementById("message")?.textContent;
  if (complaint) log(ERROR, complaint);
  stopped = true;
  flush();
  tell({ ended: true, hung });
}).observe(root, { attributeFilter: ["data-state"] });

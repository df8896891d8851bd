// usage: node host.js MODULE.wasm JOB
// Prints the hash of the scene's pixels, and the best time to draw it in nanoseconds. See wasm.h.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} module_room
 * @property {() => number} module_start
 * @property {() => void} module_draw
 */

// Long enough for the optimizing compiler to have taken over.
const LEAST_MILLISECONDS = 500;

const [module, job] = process.argv.slice(2).map((path) => new Uint8Array(readFileSync(path)));
const { instance } = await WebAssembly.instantiate(module);
const program = /** @type {Exports} */ (instance.exports);
new Uint8Array(program.memory.buffer).set(job, program.module_room(job.length));
const hash = program.module_start() >>> 0;

let best = Infinity;
for (const first = performance.now(); performance.now() - first < LEAST_MILLISECONDS; ) {
  const start = performance.now();
  program.module_draw();
  best = Math.min(best, performance.now() - start);
}
console.log(hash, best * 1e6);

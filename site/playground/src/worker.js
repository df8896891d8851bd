// The compiler's thread. compiler.js is the other end.
import { Builder } from "./builder.js";
import { fetchBytes, fetchFile } from "./fetch.js";
import { linesAt } from "./lines.js";

/** @import { Mode, Request } from "./builder.js" */

let fetched = 0;

/**
 * Stands in for `fetch` in clang's loader, whose files the site has in gzip.
 * @param {RequestInfo | URL} address
 */
async function fetchUnpacked(address) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      fetched += chunk.length;
      postMessage({ fetched });
      controller.enqueue(chunk);
    },
  });
  const { body } = await fetchFile(`${address}.bin`);
  return new Response(body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": "application/wasm" },
  });
}

/** @returns {Promise<typeof import("@yowasp/clang").commands>} */
async function loadClang() {
  globalThis.fetch = fetchUnpacked;
  const { commands } = await import(new URL("clang/bundle.js", location.href).href);
  await commands.clang(null, {}, { fetchProgress() {} });
  return commands;
}

const clang = loadClang();
/** @type {Partial<Record<Mode, Builder>>} */
const builders = {};

const jobs = {
  /** @param {Request} request */
  async build(request) {
    const [commands, kit] = await Promise.all([clang, fetchBytes(`${request.mode}.zip`)]);
    const builder = builders[request.mode] ?? new Builder(commands.clang, request.mode, kit);
    builders[request.mode] = builder;
    return builder.build(request);
  },
  /** @param {{program: Uint8Array, offsets: number[]}} request */
  lines: async ({ program, offsets }) => linesAt((await clang).addr2line, program, offsets),
};

/** @param {MessageEvent<{job: keyof jobs, request: any}>} event */
self.onmessage = ({ data: { job, request }, ports: [port] }) =>
  jobs[job](request).then(
    (result) => port.postMessage({ result }),
    (error) => port.postMessage({ failure: String(error?.message ?? error) }),
  );

// The page's end of worker.js. The worker starts, and fetches clang, when it is first needed.

/** @import { Built, Request } from "./builder.js" */

export class Compiler {
  /** @type {Worker | undefined} */
  #worker;
  /** How to fail each job that is under way. @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  #showProgress;

  /** @param {(fetched: number) => void} showProgress told how many bytes of clang have come */
  constructor(showProgress) {
    this.#showProgress = showProgress;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Built>}
   */
  build(request) {
    return this.#ask("build", request);
  }

  /**
   * @param {Uint8Array} program
   * @param {number[]} offsets
   * @returns {Promise<string[]>}
   */
  lines(program, offsets) {
    return this.#ask("lines", { program, offsets });
  }

  /** Ends any job, however long its code would keep clang busy. */
  cancel() {
    if (this.#waiting.size) this.#end("Stopped.");
  }

  /** The next job starts a new worker. @param {string} reason */
  #end(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const reject of this.#waiting) reject(new Error(reason));
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => this.#waiting.size && this.#showProgress(data.fetched);
    worker.onerror = () => this.#end("The compiler cannot start; check the connection.");
    return worker;
  }

  /** @param {string} job @param {object} request */
  #ask(job, request) {
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      this.#waiting.add(reject);
      port1.onmessage = ({ data: { result, failure } }) => {
        port1.close();
        if (!this.#waiting.has(reject)) return;
        if (failure) return this.#end(`The compiler has failed: ${failure}`);
        this.#waiting.delete(reject);
        resolve(result);
      };
      this.#worker ??= this.#start();
      this.#worker.postMessage({ job, request }, [port2]);
    });
  }
}

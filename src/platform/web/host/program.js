// One instance of the game's WebAssembly. ../web.h describes what it exports.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} __wasm_call_ctors
 * @property {(size: number) => number} allocate
 * @property {() => number} errorText
 * @property {(argc: number, argv: number) => number} start
 * @property {() => bigint} step
 * @property {() => number} stop
 * @property {(message: number) => never} fail
 * @property {() => void} flushSaves
 * @property {(game: number, path: number) => number} exportSaves
 * @property {(game: number, path: number) => number} importSaves
 * @property {(fullscreen: boolean) => void} noteFullscreen
 * @property {() => void} omitFullscreen
 * @property {(button: number) => number} isBound
 * @property {() => number} wantedActions
 * @property {(action: number) => number} actionLabel
 * @property {(action: number) => number} touchActions
 * @property {() => number} takeCommand
 * @property {() => number} mixerStart
 * @property {() => void} mixerSend
 * @property {() => number} mixerRender
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

export const COMMAND_SIZE = 32;
const ERROR_SIZE = 128;

/** Thrown to leave the program, for ph_platform_exit. */
export class Exit extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`The game stopped with status ${status}`);
    this.status = status;
  }
}

export class Program {
  /** @type {Exports | undefined} */
  #exports;

  get exports() {
    if (!this.#exports) throw new Error("The program has not been linked");
    return this.#exports;
  }

  /**
   * The imports for `module`. One that `functions` lacks throws if it is ever called.
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.ModuleImports} functions
   */
  static imports(module, functions) {
    /** @type {WebAssembly.ModuleImports} */
    const env = {
      ph_platform_exit: (/** @type {number} */ status) => {
        throw new Exit(status);
      },
      ...functions,
    };
    for (const { name } of WebAssembly.Module.imports(module))
      env[name] ??= () => {
        throw new Error(`${name} cannot be called from here`);
      };
    return { env };
  }

  /**
   * Takes the instance, and runs the constructors that register kinds and scenes.
   * @param {WebAssembly.Instance} instance
   */
  adopt(instance) {
    this.#exports = /** @type {Exports} */ (instance.exports);
    this.#exports.__wasm_call_ctors();
  }

  /** The memory. Views of it last only until the program next allocates. */
  get buffer() {
    return this.exports.memory.buffer;
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  bytes(address, size) {
    return new Uint8Array(this.buffer, address, size);
  }

  /**
   * @param {number} address
   * @param {number[]} words
   */
  writeWords(address, words) {
    new Int32Array(this.buffer, address, words.length).set(words);
  }

  /**
   * A C string. A worklet has no TextDecoder, so it keeps only ASCII intact.
   * @param {number} address
   */
  text(address) {
    const rest = new Uint8Array(this.buffer, address);
    const bytes = rest.subarray(0, rest.indexOf(0));
    return "TextDecoder" in globalThis
      ? new TextDecoder().decode(bytes)
      : String.fromCharCode(...bytes);
  }

  /**
   * Copies `text` into the program as a C string.
   * @param {string} text
   */
  keepText(text) {
    const bytes = new TextEncoder().encode(text);
    const address = this.exports.allocate(bytes.length + 1);
    this.bytes(address, bytes.length).set(bytes);
    return address;
  }

  /**
   * Sets what ph_platform_error gives, and returns C's false or NULL.
   * @param {string} reason in ASCII
   */
  failed(reason) {
    const codes = Array.from(reason.slice(0, ERROR_SIZE - 1), (each) => each.charCodeAt(0));
    this.bytes(this.exports.errorText(), ERROR_SIZE).fill(0).set(codes);
    return 0;
  }
}

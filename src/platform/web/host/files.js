// The file calls of platform.h. An open file is whole in memory, and its handle is a small number.

/** @import { Bytes, Program } from "./program.js" */

/**
 * Where files are kept. A Map will do, and any call may throw a DOMException.
 * @typedef {object} Place
 * @property {(name: string) => Bytes | undefined} get
 * @property {(name: string, bytes: Bytes) => unknown} set
 * @property {(name: string) => unknown} delete
 * @property {() => Iterable<string>} keys
 */

/**
 * @typedef {object} OpenFile
 * @property {Bytes} bytes
 * @property {number} size
 * @property {() => unknown} [store] for a file that is being created
 */

const MISSING = "There is no such file";

export class Files {
  /** @type {Map<number, OpenFile>} */
  #open = new Map();
  #lastHandle = 0;
  #program;
  #pack;

  /** What the URL named: the replay to play, and the files that the run has written. @type {Map<string, Bytes>} */
  paths = new Map();
  /** @type {Place} */
  saves = new Map();

  /**
   * @param {Program} program
   * @param {Bytes} pack
   */
  constructor(program, pack) {
    this.#program = program;
    this.#pack = new Map([["", pack]]);
  }

  get imports() {
    return {
      ph_platform_file_open: this.#guarded(this.#openFile),
      ph_platform_file_create: this.#create.bind(this),
      ph_platform_file_read: this.#read.bind(this),
      ph_platform_file_write: this.#write.bind(this),
      ph_platform_file_close: this.#guarded(this.#close),
      ph_platform_file_rename: this.#guarded(this.#rename),
    };
  }

  /** @param {number} place a ph_place */
  #place(place) {
    return [this.#pack, this.paths][place] ?? this.saves;
  }

  /** @param {OpenFile} file */
  #handleFor(file) {
    this.#open.set(++this.#lastHandle, file);
    return this.#lastHandle;
  }

  /** @param {number} handle */
  #file(handle) {
    const file = this.#open.get(handle);
    if (!file) throw new Error("A file was used after it was closed");
    return file;
  }

  /**
   * Storage may fill up, or be taken away while the game runs. Either fails only this call.
   * @param {(...values: number[]) => number} call
   * @returns {(...values: number[]) => number}
   */
  #guarded(call) {
    return (...values) => {
      try {
        return call.apply(this, values);
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        return this.#program.failed(
          error.name === "QuotaExceededError"
            ? "The browser's storage is full"
            : "The browser refuses this page its storage",
        );
      }
    };
  }

  /**
   * @param {number} place
   * @param {number} name
   * @param {number} size
   */
  #openFile(place, name, size) {
    const bytes = this.#place(place).get(place ? this.#program.text(name) : "");
    if (!bytes) return this.#program.failed(MISSING);
    this.#program.writeWords(size, [bytes.length]);
    return this.#handleFor({ bytes, size: bytes.length });
  }

  /**
   * @param {number} place
   * @param {number} name
   */
  #create(place, name) {
    const text = this.#program.text(name);
    /** @type {OpenFile} */
    const file = {
      bytes: new Uint8Array(),
      size: 0,
      store: () => this.#place(place).set(text, file.bytes.slice(0, file.size)),
    };
    return this.#handleFor(file);
  }

  /**
   * @param {number} handle
   * @param {number} offset
   * @param {number} to
   * @param {number} size
   */
  #read(handle, offset, to, size) {
    const file = this.#file(handle);
    // Numbers past 2 GiB arrive negative.
    if (offset < 0 || size < 0 || offset + size > file.size)
      return this.#program.failed("The file ends too soon");
    this.#program.bytes(to, size).set(file.bytes.subarray(offset, offset + size));
    return 1;
  }

  /**
   * @param {number} handle
   * @param {number} offset
   * @param {number} from
   * @param {number} size
   */
  #write(handle, offset, from, size) {
    const file = this.#file(handle);
    file.size = Math.max(file.size, offset + size);
    if (file.size > file.bytes.length) {
      const larger = new Uint8Array(2 * file.size);
      larger.set(file.bytes);
      file.bytes = larger;
    }
    file.bytes.set(this.#program.bytes(from, size), offset);
  }

  /** @param {number} handle */
  #close(handle) {
    const { store } = this.#file(handle);
    this.#open.delete(handle);
    store?.();
    return 1;
  }

  /**
   * @param {number} place
   * @param {number} from
   * @param {number} to
   */
  #rename(place, from, to) {
    const name = this.#program.text(from);
    const bytes = this.#place(place).get(name);
    if (!bytes) return this.#program.failed(MISSING);
    this.#place(place).set(this.#program.text(to), bytes);
    this.#place(place).delete(name);
    return 1;
  }
}

// The file calls of platform.h. An open file is whole in memory, and its handle is a small number.

/** @import { Bytes, Program } from "./program.js" */

/**
 * Where files are kept. A Map will do, and `set` may throw if there is no room.
 * @typedef {object} Place
 * @property {(name: string) => Bytes | undefined} get
 * @property {(name: string, bytes: Bytes) => unknown} set
 * @property {(name: string) => unknown} delete
 */

/**
 * @typedef {object} OpenFile
 * @property {Bytes} bytes
 * @property {number} size
 * @property {() => number} [store] for a file that is being created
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
      ph_platform_file_open: this.#openFile.bind(this),
      ph_platform_file_create: this.#create.bind(this),
      ph_platform_file_read: this.#read.bind(this),
      ph_platform_file_write: this.#write.bind(this),
      ph_platform_file_close: this.#close.bind(this),
      ph_platform_file_rename: this.#rename.bind(this),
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
   * @param {number} place
   * @param {string} name
   * @param {Bytes} bytes
   */
  #store(place, name, bytes) {
    try {
      this.#place(place).set(name, bytes);
      return 1;
    } catch {
      return this.#program.failed("The browser's storage is full");
    }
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
      store: () => this.#store(place, text, file.bytes.slice(0, file.size)),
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
    return store ? store() : 1;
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
    if (!this.#store(place, this.#program.text(to), bytes)) return 0;
    this.#place(place).delete(name);
    return 1;
  }
}

// What there is to start from and to use, as ../make/main.js has listed it, and a project's share.
import { fetchBytes } from "./fetch.js";
import { readPack, withSavesFolder, writePack } from "./pack.js";

/** @import { Completion } from "@codemirror/autocomplete" */
/** @import { Files, Project } from "./project.js" */

/**
 * @typedef {object} Catalog
 * @property {number} compilerBytes
 * @property {string[]} starters such as "example/turret"
 * @property {LibraryAsset[]} library
 * @property {Completion[]} api
 */

/**
 * An example or a template. Its macros are those of its assets.h.
 * @typedef {{files: Files, macros: Record<string, string>}} Starter
 */

/**
 * @typedef {object} LibraryAsset
 * @property {string} name such as "SPRITE_ESCAPE_HERO"
 * @property {string} project that it is from, such as "game/escape"
 * @property {string} ownName its name there, such as "SPRITE_HERO"
 * @property {string[]} paths of its file and any description, from library/
 * @property {Record<string, string>} macros for its name, and for the names inside it
 */

/** A project with the assets that it has from its starter, and those that it takes from others. */
export class Assets {
  #library;
  #project;
  #starter;

  /**
   * @param {LibraryAsset[]} library
   * @param {Project} project
   * @param {Starter} starter
   */
  constructor(library, project, starter) {
    this.#library = library.filter(({ name }) => !(name in starter.macros));
    this.#project = project;
    this.#starter = starter;
  }

  /** Those of the library that the code names. */
  get borrowed() {
    const words = new Set(Object.values(this.#project.files).join("\n").match(/\w+/g));
    return this.#library.filter(({ name }) => words.has(name));
  }

  /** @returns {Record<string, string>} */
  get macros() {
    return Object.assign({}, ...this.borrowed.map(({ macros }) => macros), this.#starter.macros);
  }

  /** All that the code could name, the project's own first. A library's asset tells about each. */
  get choices() {
    const { macros } = this.#starter;
    const names = Object.keys(macros).filter((name) => !/^(GAME|ANIM|EVENT|SHAPE)_/.test(name));
    names.sort((a, b) => a.length - b.length);
    const shortest = names.filter((name) => names.find((n) => macros[n] === macros[name]) === name);
    const isOwn = (/** @type {LibraryAsset} */ asset) =>
      asset.project === this.#project.starter && shortest.includes(asset.ownName);
    const own = this.#library.filter(isOwn);
    return [
      ...shortest.sort().map((name) => ({
        name,
        group: "This project",
        asset: own.find(({ ownName }) => ownName === name),
      })),
      ...this.#library
        .filter((asset) => !isOwn(asset))
        .map((asset) => ({ name: asset.name, group: asset.project, asset })),
    ];
  }

  /**
   * The library's names for a name that some other project has.
   * @param {string} name
   */
  elsewhere(name) {
    return this.#library.filter(({ ownName }) => ownName === name).map((asset) => asset.name);
  }

  async pack() {
    const { starter, folder } = this.#project;
    const paths = [...this.borrowed.map(({ name }) => `library/${name}`), `starters/${starter}`];
    const packs = await Promise.all(paths.map((path) => fetchBytes(`${path}.pak`)));
    return writePack(
      packs
        .flatMap(readPack)
        .map((chunk) => (chunk.name === "SETTINGS" ? withSavesFolder(chunk, folder) : chunk)),
    );
  }
}

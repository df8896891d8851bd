// Compiles and links a game with clang, in a file system that is in memory.
import { unzipSync } from "fflate";
import { collector } from "./collector.js";
import { variablesIn, warningAbout } from "./variables.js";

/** @import { Command, Tree } from "@yowasp/clang" */
/** @import { Files } from "./project.js" */

/** @typedef {"development" | "release"} Mode */
/** @typedef {{files: Files, macros: Record<string, string>, mode: Mode}} Request */
/**
 * @typedef {object} Built
 * @property {Uint8Array<ArrayBuffer>} [program] unless there were errors
 * @property {string} messages
 * @property {string} page the blank one
 */

/**
 * One run of clang.
 * @typedef {{inputs: string, output?: Uint8Array<ArrayBuffer>, printed: string, messages: string}} Step
 */

/** These follow the flags of cmake/flags.txt. */
const FLAGS = {
  // Quick to compile, with a line for each stop, and with the calls that ../engine/ answers.
  development: [
    ...["-O0", "-gline-tables-only", "-Wconditional-uninitialized"],
    ...["-fno-sanitize-trap=null", "-fno-sanitize-recover=null"],
    ...["-Xclang", "-fsanitize-coverage-type=3", "-Xclang", "-fsanitize-coverage-trace-pc"],
    // Otherwise the body of `for (;;)` would get no call.
    ...["-Xclang", "-fsanitize-coverage-no-prune"],
  ],
  release: [],
};
/** The warnings that tools/packer/code/parse.c refuses. -Werror would take in their whole groups. */
const REFUSED =
  /warning(?=: .*\[-W(unsequenced|(sometimes-)?uninitialized|shift-count-\w+|format(-insufficient-args|-invalid-specifier)?)\]$)/gm;
const PLAIN_DEFINITION = /^PH_(KIND|SCENE)\((\w+)/gm;
const DEFINITION = /\bconst ph_(kind|scene)\s+(\w+_\1)\s*=/g;

/**
 * @param {Record<string, string>} macros
 * @param {string[]} defined such as "bat_kind"
 */
const headerText = (macros, defined) =>
  [
    "#pragma once",
    ...Object.entries(macros).map(([name, value]) => `#define ${name} ${value}`),
    "#include <phosphor.h>",
    ...[...new Set(defined)]
      .sort()
      .map((name) => `extern const ph_${name.split("_").pop()} ${name};`),
  ].join("\n");

/** @param {Record<string, Uint8Array>} flat */
function treeOf(flat) {
  /** @type {any} */
  const root = {};
  for (const [path, bytes] of Object.entries(flat)) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    names.reduce((folder, inner) => (folder[inner] ??= {}), root)[name] = bytes;
  }
  return /** @type {Tree} */ (root);
}

/** Builds in one mode. A step whose inputs are as they were in the last build is not run again. */
export class Builder {
  #clang;
  #kit;
  #page;
  #extraFlags;
  /** @type {{compile: string[], link: string[]}} */
  #flags;
  /** @type {Map<string, Step>} */
  #done = new Map();
  /** The kinds and scenes that the preprocessor last found. @type {string[]} */
  #defined = [];

  /**
   * @param {Command} clang
   * @param {Mode} mode
   * @param {Uint8Array} kit the zip from ../make/toolchain.js
   */
  constructor(clang, mode, kit) {
    const { "flags.json": flags, "page.html": page, ...files } = unzipSync(kit);
    this.#clang = clang;
    this.#kit = treeOf(files);
    this.#page = new TextDecoder().decode(page);
    this.#flags = JSON.parse(new TextDecoder().decode(flags));
    this.#extraFlags = [...FLAGS[mode], "-Wuninitialized", "-fno-caret-diagnostics", "-I."];
  }

  /**
   * assets.h must declare the kinds and scenes. Those that are plainly written are tried first. If
   * that fails, the preprocessor is asked, which is slower and knows about macros and #if.
   * @param {Request} request
   */
  async build({ files, macros }) {
    const plain = Array.from(
      Object.values(files).join("\n").matchAll(PLAIN_DEFINITION),
      ([, type, name]) => `${name}_${type.toLowerCase()}`,
    );
    const guess = headerText(macros, [...plain, ...this.#defined]);
    const built = await this.#buildWith(files, guess);
    if (built.program) return built;
    this.#defined = await this.#findDefinitions(files, macros);
    const header = headerText(macros, this.#defined);
    return header === guess ? built : this.#buildWith(files, header);
  }

  /**
   * @param {Files} files
   * @param {string} header
   * @returns {Promise<Built>}
   */
  async #buildWith(files, header) {
    const sources = Object.keys(files).filter((name) => name.endsWith(".c"));
    const all = { ...files, "assets.h": header };
    /** @type {Tree} */
    const objects = {};
    let messages = "";
    for (const source of sources) {
      const step = await this.#compile(source, "-c", all);
      const said = step.messages.replace(REFUSED, "error");
      messages += said;
      if (!step.output || said !== step.messages) continue;
      objects[`${source}.o`] = step.output;
      if (!variablesIn(step.output).length) continue;
      // The optimizer makes constants of those that nothing changes, which the tool allows.
      for (const name of variablesIn((await this.#compile(source, "-c -O1", all)).output))
        messages += warningAbout(name, source, files[source]);
    }
    if (!sources.length) messages = "error: a game needs at least one .c file; add one\n";
    const names = Object.keys(objects);
    if (!names.length || names.length < sources.length) return { messages, page: this.#page };
    // With any other level, clang would go on to run Binaryen.
    const words = [...this.#flags.link, ...names, "-O0"];
    const linked = await this.#run("program", words, objects, JSON.stringify(all));
    return { program: linked.output, messages: messages + linked.messages, page: this.#page };
  }

  /**
   * @param {Files} files
   * @param {Record<string, string>} macros
   */
  async #findDefinitions(files, macros) {
    const all = { ...files, "assets.h": headerText(macros, []) };
    const found = [];
    for (const source of Object.keys(files).filter((name) => name.endsWith(".c"))) {
      // After an error, which the compiler is about to report, there is still most of the text.
      const { printed } = await this.#compile(source, "-E", all);
      found.push(...Array.from(printed.matchAll(DEFINITION), (match) => match[2]));
    }
    return found;
  }

  /**
   * @param {string} source
   * @param {"-E" | "-c" | "-c -O1"} action
   * @param {Files} files
   */
  #compile(source, action, files) {
    const includesC = Object.values(files).some((text) => /#\s*include.*\.c[">]/.test(text));
    const inputs = Object.entries(files).filter(
      ([name]) => name === source || name.endsWith(".h") || includesC,
    );
    const words = [...this.#flags.compile, ...this.#extraFlags];
    return this.#run(
      source + action,
      [...words, ...action.split(" "), source],
      files,
      JSON.stringify(inputs),
    );
  }

  /**
   * @param {string} step its name
   * @param {string[]} words
   * @param {Tree} files
   * @param {string} inputs all that the result depends on
   */
  async #run(step, words, files, inputs) {
    const last = this.#done.get(step);
    if (last?.inputs === inputs) return last;
    const [printed, messages] = [collector(), collector()];
    const options = { stdout: printed.write, stderr: messages.write, decodeASCII: false };
    const target = words.includes("-E") ? "-" : "output";
    let output;
    try {
      const after = await this.#clang(
        [...words, "-o", target],
        { ...this.#kit, ...files },
        options,
      );
      output = /** @type {Uint8Array<ArrayBuffer>} */ (after?.output);
    } catch (error) {
      if (!Object.hasOwn(Object(error), "code")) throw error;
    }
    const result = { inputs, output, printed: printed.text, messages: messages.text };
    this.#done.set(step, result);
    return result;
  }
}

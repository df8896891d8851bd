// Files and programs, for the scripts beside this one. Paths are from the top of the repository.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const WORK = "build/playground";

/** @param {string} path */
export const readText = (path) => readFileSync(path, "utf8");

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/**
 * The files under `folder`, by their paths from it. What a build has left there is not among them.
 * @param {string} folder
 */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !/^(build\/|assets\.lock$)|(^|\/)\./.test(path))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
}

/**
 * Gives the program's standard output.
 * @param {string} program
 * @param {string[]} words
 */
export const run = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });

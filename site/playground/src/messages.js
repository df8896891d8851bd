// Reads what the compiler, the linker and the running game have said, and finds each thing's place.

/** @import { Files } from "./project.js" */

/**
 * @typedef {object} Message
 * @property {"error" | "warning" | "info"} severity
 * @property {string} text
 * @property {Place} [place]
 */

/** The column counts bytes, from 1. @typedef {{file: string, line: number, column?: number}} Place */

/**
 * The place that `text` starts with, if it is in one of the files.
 * @param {string} text
 * @param {Files} files
 * @returns {Place | undefined}
 */
export function placeIn(text, files) {
  const [, file, line, column] =
    text.match(/^(?:\.?\/)?([\w-]+\.[ch]):([1-9]\d*)(?::(\d+))?/) ?? [];
  return file in files ? { file, line: Number(line), column: Number(column ?? 0) } : undefined;
}

/**
 * The linker knows no lines, so this finds where the name that it complains of is first written.
 * @param {string} text
 * @param {Files} files
 */
function placeOfSymbol(text, files) {
  const name = text.match(/symbol: (\w+)/)?.[1];
  const user = text.match(/^([\w-]+\.c)\.o:/)?.[1];
  for (const file of name ? (user ? [user] : Object.keys(files).reverse()) : []) {
    const word = new RegExp(`\\b${name?.replace(/_(kind|scene)$/, "(_$1)?")}\\b`);
    const index = files[file].split("\n").findIndex((line) => word.test(line));
    if (index >= 0) return { file, line: index + 1 };
  }
  return undefined;
}

/**
 * @param {string} output
 * @param {Files} files
 */
export function buildMessages(output, files) {
  /** @type {Map<string, Message>} */
  const found = new Map();
  /** Where the game includes the header that the next message is about. @type {Place | undefined} */
  let includer;
  for (const line of output.split("\n")) {
    includer = placeIn(line.match(/^In file included from (.*)/)?.[1] ?? "", files) ?? includer;
    const [, severity, said] = line.match(/^(?:\S+: )?(?:fatal )?(error|warning): (.*)/) ?? [];
    if (!severity) continue;
    const fromLinker = line.startsWith("wasm-ld");
    const place = fromLinker ? placeOfSymbol(said, files) : (placeIn(line, files) ?? includer);
    const text = said.replace(/^[\w-]+\.c\.o: | \[-W[\w=,+#-]+\]$/, "");
    /** @type {Message} */
    const message = { severity: severity === "error" ? "error" : "warning", text, place };
    // Each file that includes a header repeats its mistakes.
    found.set(JSON.stringify(message), message);
  }
  return [...found.values()];
}

// Saves in localStorage, which is written at once and so survives a tab that is closed mid-game.

/** @import { Place } from "./files.js" */
/** @import { Bytes } from "./program.js" */

/** Characters to convert in one call, well within any browser's limit on arguments. */
const SLICE = 8192;

/**
 * The bytes of a string that has one character for each.
 * @param {string} text
 */
export function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += SLICE)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + SLICE));
  return text;
}

/**
 * The keys that start with `prefix`, or null if the browser refuses the page any storage.
 * @param {string} prefix
 * @returns {Place | null}
 */
export function openStorage(prefix) {
  try {
    localStorage.getItem(prefix);
  } catch {
    return null;
  }
  return {
    get(name) {
      const text = localStorage.getItem(prefix + name);
      return text === null ? undefined : bytesOf(text);
    },
    set: (name, bytes) => localStorage.setItem(prefix + name, textOf(bytes)),
    delete: (name) => localStorage.removeItem(prefix + name),
    keys: () =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  };
}

/**
 * A page with no storage keeps only its window's name when it is reloaded.
 * @param {string} folder
 * @param {Map<string, Bytes>} files
 */
export function carryOverReload(folder, files) {
  const texts = Array.from(files, ([name, bytes]) => [name, textOf(bytes)]);
  window.name = `${folder} ${JSON.stringify(texts)}`;
}

/**
 * @param {string} folder
 * @returns {Map<string, Bytes>}
 */
export function takeCarriedFiles(folder) {
  if (!window.name.startsWith(`${folder} [`)) return new Map();
  /** @type {string[][]} */
  const texts = JSON.parse(window.name.slice(folder.length));
  window.name = "";
  return new Map(texts.map(([name, text]) => [name, bytesOf(text)]));
}

/** Whether this is WebKit, as every iPhone's browser is, in a frame of another origin's page. */
export function storageEndsWithBrowser() {
  const { userAgent } = navigator;
  const isWebKit = /AppleWebKit/.test(userAgent) && !/Chrom|Android/.test(userAgent);
  return (
    isWebKit && Array.from(location.ancestorOrigins).some((other) => other !== location.origin)
  );
}

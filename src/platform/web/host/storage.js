// Saves in localStorage, which is written at once and so survives a tab that is closed mid-game.

/** @import { Place } from "./files.js" */

/**
 * The bytes of a string that has one character for each.
 * @param {string} text
 */
export function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * The game's own part of the storage, or null if the browser refuses the page any.
 * @param {string} folder
 * @returns {Place | null}
 */
export function openStorage(folder) {
  const prefix = `phosphor/${folder}/`;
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
    set: (name, bytes) =>
      localStorage.setItem(
        prefix + name,
        Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
      ),
    delete: (name) => localStorage.removeItem(prefix + name),
  };
}

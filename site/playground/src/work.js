// Edited projects, in localStorage. Each has a key of its own, and a tab replaces only the very
// text that it last read or wrote there. So nothing overwrites work that it has not seen.
import { isProject, randomName } from "./project.js";

/** @import { Project } from "./project.js" */
/** @typedef {Project & {id: string, changed: number}} Kept */

const PREFIX = "phosphor-playground/";

/**
 * @param {string} id
 * @returns {Kept | undefined}
 */
export function readWork(id) {
  try {
    const kept = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    return isProject(kept) ? /** @type {Kept} */ (kept) : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. A browser may refuse the page any storage. */
export function listWork() {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) && readWork(key.slice(PREFIX.length))) || [])
      .sort((a, b) => b.changed - a.changed);
  } catch {
    return [];
  }
}

/** @param {string} id */
export const deleteWork = (id) => localStorage.removeItem(PREFIX + id);

/** Where one open project is kept. */
export class Keeper {
  #id;
  #stored;

  /** @param {Kept} [kept] that the project was read from */
  constructor(kept) {
    this.#id = kept?.id ?? "";
    this.#stored = kept ? JSON.stringify(kept) : "";
  }

  /**
   * Gives the project's id, and whether that is a copy's because another tab has changed the
   * original. Throws if the browser cannot store it.
   * @param {Project} project
   */
  keep({ starter, files, folder }) {
    const there = localStorage.getItem(PREFIX + this.#id);
    const copied = there !== null && there !== this.#stored;
    const id = copied || !this.#id ? randomName() : this.#id;
    const text = JSON.stringify({ starter, files, folder, id, changed: Date.now() });
    localStorage.setItem(PREFIX + id, text);
    [this.#id, this.#stored] = [id, text];
    return { id, copied };
  }
}

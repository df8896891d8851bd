// Small helpers for the page. Text is only ever put into it as text.
import { element, make } from "../../assets/elements.js";

export { element, make };

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * Shows a line above the editor, until it is dismissed. With "" it hides it.
 * @param {string} text
 */
export function notify(text) {
  if (element("notice-text").textContent === text) return;
  element("notice-text").textContent = text;
  element("notice").hidden = !text;
  if (text) scrollTo(0, 0);
}

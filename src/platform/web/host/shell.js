// The page round the game: its messages, and the panel that shows before and after a run.

/** @import { Bytes } from "./program.js" */

const NOTICE_TIME = 6000;
let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * Calls `listener` on each event that browsers may count as permission for sound or fullscreen.
 * @param {() => void} listener
 */
export function onGesture(listener) {
  for (const type of ["keydown", "pointerup", "touchend", "gamepadconnected"])
    addEventListener(type, listener);
}

/**
 * Shows a line over the game for a few seconds.
 * @param {string} text
 */
export function notify(text) {
  console.warn(text);
  element("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (element("notice").textContent = ""), NOTICE_TIME);
}

/** @param {"choosing" | "running" | "ended"} state */
export function setState(state) {
  document.documentElement.dataset.state = state;
}

/**
 * Has the player pick a file.
 * @param {string} message
 * @returns {Promise<Bytes>}
 */
export async function askForFile(message) {
  const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
  element("message").textContent = message;
  chooser.hidden = false;
  setState("choosing");
  while (!chooser.files?.length) await new Promise((resolve) => (chooser.onchange = resolve));
  chooser.hidden = true;
  return new Uint8Array(await chooser.files[0].arrayBuffer());
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function downloadLink(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.textContent = `Save ${name}`;
  return link;
}

/**
 * @typedef {object} Ending
 * @property {number} status
 * @property {string[]} errors
 * @property {Map<string, Bytes>} [files] what the run wrote
 * @property {Bytes} [report]
 */

/** @param {Ending} ending */
export function showEnding({ status, errors, files = new Map(), report }) {
  element("message").textContent = errors.join("\n");
  if (report) {
    element("report").textContent = new TextDecoder().decode(report);
    console.log(element("report").textContent);
  }
  for (const [name, bytes] of files) {
    element("files").append(downloadLink(name, bytes));
  }
  element("again").hidden = false;
  element("again").onclick = () => location.reload();
  document.documentElement.dataset.status = String(status);
  setState("ended");
}

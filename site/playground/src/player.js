// Plays a game in a sandboxed frame, which can reach neither this page, its storage, nor a network.
// inside.js is the other end. The game may be anybody's, so what the frame says is only ever text.
import { fetchText } from "./fetch.js";

/**
 * @typedef {object} Start
 * @property {object} saves
 * @property {Uint8Array} [state] of the last version
 * @property {boolean} restartScripts
 */

/**
 * @typedef {object} Report
 * @property {{level: number, text: string, offsets?: number[]}[]} [lines]
 * @property {object} [saves]
 * @property {boolean} [started] afresh
 * @property {number} [kept] a playground_kept, if it has started from a state
 * @property {boolean} [settled] it has played a few frames
 * @property {boolean} [hasSound] which an iPhone in silent mode is to play too
 * @property {boolean} [ended]
 * @property {boolean} [hung] that was in an endless loop
 */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; " +
  "style-src 'unsafe-inline'; img-src data: blob:";
/** The playground shows the log and the ending itself. */
const STYLE = "#panel, #open-saves { display: none !important }";
/** How long to wait for the state, in milliseconds. */
const PATIENCE = 15000;

export class Player {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #holder;
  /** They last from one run to the next. */
  saves = {};

  /**
   * @param {HTMLElement} holder
   * @param {(report: Report) => void} listener
   */
  constructor(holder, listener) {
    this.#holder = holder;
    addEventListener("message", ({ source, data }) => {
      if (!source || source !== this.#frame?.contentWindow) return;
      this.saves = data.saves ?? this.saves;
      if (data.hasSound)
        Reflect.set(Reflect.get(navigator, "audioSession") ?? {}, "type", "playback");
      listener(data);
    });
  }

  /**
   * The run as it is now, unless it has ended.
   * @returns {Promise<Uint8Array | undefined>}
   */
  state() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      this.#frame?.contentWindow?.postMessage("state", "*", [port2]);
      setTimeout(resolve, this.#frame ? PATIENCE : 0);
    });
  }

  /**
   * What has to go into the head of a page that is to be played.
   */
  static async additions() {
    return (
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
      `<style>${STYLE}</style><script>${await fetchText("inside.js")}</script>`
    );
  }

  /**
   * @param {string} page with the additions
   * @param {Omit<Start, "saves">} start
   */
  play(page, start) {
    this.stop();
    const frame = document.createElement("iframe");
    frame.title = "The game";
    // The page's only modal is its question about Ctrl+W.
    frame.sandbox.add("allow-scripts", "allow-modals");
    frame.allow = "fullscreen *; gamepad *; autoplay *";
    frame.srcdoc = page;
    frame.onload = () => frame.contentWindow?.postMessage({ ...start, saves: this.saves }, "*");
    this.#holder.append(frame);
    this.#frame = frame;
  }

  get hasFocus() {
    return document.activeElement === this.#frame;
  }

  focus() {
    this.#holder.scrollIntoView({ block: "nearest" });
    this.#frame?.focus();
    this.#frame?.contentWindow?.focus();
  }

  stop() {
    this.#frame?.remove();
    this.#frame = undefined;
  }
}

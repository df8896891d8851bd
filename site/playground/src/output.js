// The status line, and the list of the build's and the game's messages.
import { element, make } from "./dom.js";

/** @import { Editor } from "./editor.js" */
/** @import { Message } from "./messages.js" */

const MOST_MESSAGES = 200;

export class Output {
  #list = element("messages");
  #editor;
  /** Those that have a place. @type {Message[]} */
  #marked = [];
  #scrolling = false;
  /** How often the list has been replaced. */
  edition = 0;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /**
   * @param {string} text
   * @param {number} [progress] from 0 to 1
   */
  status(text, progress) {
    if (element("status").textContent !== text) element("status").textContent = text;
    Object.assign(element("progress"), { hidden: progress === undefined, value: progress ?? 0 });
  }

  /** On a phone, all of this may be off the screen. */
  reveal() {
    element("output").scrollIntoView({ block: "nearest" });
  }

  /** @param {Message[]} messages */
  replace(messages) {
    this.edition++;
    const shown = messages.slice(0, MOST_MESSAGES);
    this.#list.replaceChildren(...shown.map((message) => this.#row(message)));
    this.#list.scrollTop = 0;
    this.#marked = shown.filter(({ place }) => place);
    this.#editor.mark(this.#marked);
  }

  /** @param {Message} message */
  add(message) {
    this.#followEnd();
    this.#list.append(this.#row(message));
    if (this.#list.children.length > MOST_MESSAGES)
      (this.#list.querySelector(".info") ?? this.#list.firstChild)?.remove();
    if (message.place && message.severity !== "info" && this.#marked.push(message) < MOST_MESSAGES)
      this.#editor.mark(this.#marked);
  }

  /** The list follows new lines, unless it has been scrolled back. */
  #followEnd() {
    const list = this.#list;
    if (this.#scrolling || list.scrollHeight - list.scrollTop > list.clientHeight + 40) return;
    this.#scrolling = true;
    queueMicrotask(() => {
      list.scrollTop = list.scrollHeight;
      this.#scrolling = false;
    });
  }

  /** @param {Message} message */
  #row({ severity, text, place }) {
    const row = make("li", { className: severity });
    if (place) {
      const onclick = () => this.#editor.goTo(place);
      row.append(make("button", { onclick }, `${place.file}:${place.line}`), " ");
    }
    if (severity !== "info") row.append(make("b", {}, `${severity}:`), " ");
    row.append(text);
    return row;
  }
}

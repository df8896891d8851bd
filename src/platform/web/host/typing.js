// Typed text. It goes into a hidden field, so that dead keys, input methods, pasting and a phone's
// keyboard all work, and each change of that field is passed on as backspaces and characters.
import { element } from "./shell.js";
import { isTouching, offer } from "./touch.js";

/** @import { Events } from "./events.js" */

const CONFIRM = 6; // from include/phosphor/input.h
const FOR_A_FIELD = 2; // of PH_REQUEST_TYPING
/** A phone reports Backspace only if there is something for it to erase. */
const PADDING = " ".repeat(64);

const field = /** @type {HTMLInputElement} */ (element("typing"));

/**
 * Whether the field needs this key to have its usual effect. Of Ctrl's shortcuts it needs only
 * pasting, and Windows reports AltGr as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
export const isTyping = ({ target, key, isComposing, ctrlKey, altKey }) =>
  target === field &&
  (!ctrlKey || altKey || key === "v") &&
  (isComposing || [...key].length === 1 || /^(Backspace|Dead|Process|Unidentified)$/.test(key));

export class Typing {
  #wanted = 0;
  #sent = PADDING;

  /** @param {number} wanted the value of PH_REQUEST_TYPING */
  want(wanted) {
    this.#wanted = wanted;
    field.hidden = !wanted;
    offer(element("keyboard"), Boolean(wanted));
    this.#refill();
    if (document.hasFocus() && !isTouching()) this.#focus();
  }

  #refill() {
    field.value = this.#sent = PADDING;
  }

  #focus() {
    if (this.#wanted && !document.querySelector("dialog[open]"))
      field.focus({ preventScroll: true });
  }

  /** @param {Events} events */
  #sendChanges(events) {
    const [before, now] = [[...this.#sent], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (let erased = same; erased < before.length; erased++) events.text("\b");
    for (const character of now.slice(same)) events.text(character);
    this.#sent = field.value;
    if (!field.value) this.#refill();
  }

  /**
   * @param {Events} events
   * @param {AbortSignal} signal ends the listening
   */
  listen(events, signal) {
    field.oninput = () => this.#sendChanges(events);
    // A phone's keyboard is no set of buttons, and opens only for a tap.
    field.onkeydown = field.onkeyup = (event) => {
      if (!isTouching()) return;
      event.stopPropagation();
      if (event.key !== "Enter" || event.type !== "keydown") return;
      for (const down of [true, false]) events.touch(CONFIRM, down);
    };
    const open = () => {
      field.blur();
      this.#focus();
    };
    element("keyboard").onclick = open;
    element("stage").onclick = () => (this.#wanted === FOR_A_FIELD || !isTouching()) && open();
    const onGame = [document.body, element("stage")];
    addEventListener(
      "keydown",
      ({ target, key }) => key !== "Tab" && onGame.some((each) => each === target) && this.#focus(),
      { signal },
    );
  }
}

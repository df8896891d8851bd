// The queue that ph_platform_poll reads. The numbers are those of ph_event_type.

const [BUTTON, STICK, MOUSE, UNPLUG, BLUR, DISPLAY] = [0, 1, 2, 3, 4, 5];
const [PLUG, TRIGGER, WHEEL, TEXT, KEY_LABEL, TOUCH] = [7, 8, 9, 10, 11, 12];
const STICK_RANGE = 32767;
const TRIGGER_RANGE = 255;

/** The device of a finger's events. */
export const TOUCH_SCREEN = 4;

export class Events {
  /** Each is a type, device, code, x and y. @type {number[][]} */
  #queue = [];

  take() {
    return this.#queue.shift();
  }

  /**
   * @param {number} device
   * @param {number} button a ph_button
   * @param {boolean} down
   */
  button(device, button, down) {
    this.#queue.push([BUTTON, device, button, Number(down), 0]);
  }

  /**
   * @param {number} device
   * @param {number} side 0 for left and 1 for right
   * @param {number} x from -1 to 1
   * @param {number} y
   */
  stick(device, side, x, y) {
    this.#queue.push([STICK, device, side, x * STICK_RANGE, y * STICK_RANGE]);
  }

  /**
   * @param {number} device
   * @param {number} side
   * @param {number} depth from 0 to 1
   */
  trigger(device, side, depth) {
    this.#queue.push([TRIGGER, device, side, depth * TRIGGER_RANGE, 0]);
  }

  /**
   * @param {number} action
   * @param {boolean} down
   */
  touch(action, down) {
    this.#queue.push([TOUCH, TOUCH_SCREEN, action, Number(down), 0]);
  }

  /** @param {number} amount 120 for each notch up */
  wheel(amount) {
    this.#queue.push([WHEEL, 0, 0, amount, 0]);
  }

  /** @param {string} character */
  text(character) {
    this.#queue.push([TEXT, 0, character.codePointAt(0) ?? 0, 0, 0]);
  }

  /**
   * @param {number} button
   * @param {string} character
   */
  keyLabel(button, character) {
    this.#queue.push([KEY_LABEL, 0, button, character.codePointAt(0) ?? 0, 0]);
  }

  /**
   * @param {number} device
   * @param {number} style a ph_pad_style
   */
  plug(device, style) {
    this.#queue.push([PLUG, device, style, 0, 0]);
  }

  /**
   * @param {number} x in the game's pixels
   * @param {number} y
   */
  mouse(x, y) {
    if (this.#queue.at(-1)?.[0] === MOUSE) this.#queue.pop();
    this.#queue.push([MOUSE, 0, 0, x, y]);
  }

  /** @param {number} device */
  unplug(device) {
    this.#queue.push([UNPLUG, device, 0, 0, 0]);
  }

  blur() {
    this.#queue.push([BLUR, 0, 0, 0, 0]);
  }

  /** @param {number} hertz */
  display(hertz) {
    this.#queue.push([DISPLAY, 0, 0, hertz * 1000, 0]);
  }
}

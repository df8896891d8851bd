// The queue that ph_platform_poll reads. The numbers are those of ph_event_type.

const [BUTTON, STICK, MOUSE, UNPLUG, BLUR, DISPLAY] = [0, 1, 2, 3, 4, 5];
const STICK_RANGE = 32767;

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
   * @param {number} x from -1 to 1
   * @param {number} y
   */
  stick(device, x, y) {
    this.#queue.push([STICK, device, 0, x * STICK_RANGE, y * STICK_RANGE]);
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

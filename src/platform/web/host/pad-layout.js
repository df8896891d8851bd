// Reads a pad that the browser has not mapped as though it had the standard layout.
//
// The Gamepad specification says only that such a pad's main stick and buttons come first. Its
// direction pad is usually a hat among the axes, and its later buttons are anything but directions.

/**
 * @typedef {object} Reading
 * @property {number[]} depths how far each button is down, from 0 to 1
 * @property {number[]} axes x and y of the left stick, and then of the right
 */

const FIRST_DIRECTION = 12;
/** Windows and macOS give a hat as one axis: -1 is up, 1 is up and left, and rest is past 1. */
const HAT = 9;
const HAT_STEPS = 7;
/** Linux gives it as the last two of eight. */
const [HAT_X, HAT_Y] = [6, 7];
const CENTRE = 0.5;

/**
 * Up, down, left and right.
 * @param {number} x
 * @param {number} y
 */
const directions = (x, y) => [y < -CENTRE, y > CENTRE, x < -CENTRE, x > CENTRE];

export class PadLayout {
  /** A pedal or throttle rests at one end, so an axis counts only once it has been seen at rest. */
  #rested = new Set();

  /**
   * @param {Gamepad} pad
   * @returns {Reading}
   */
  read({ mapping, axes, buttons }) {
    const depths = buttons.map(({ pressed, value }) => value || Number(pressed));
    if (mapping === "standard") return { depths, axes: [0, 1, 2, 3].map((i) => axes[i] ?? 0) };
    for (const [i, value] of axes.entries())
      if (i === HAT ? value > 1 : Math.abs(value) < CENTRE) this.#rested.add(i);
    /** @param {number} i */
    const axis = (i) => (this.#rested.has(i) ? axes[i] : 0);
    const first = Array.from({ length: FIRST_DIRECTION }, (_, i) => depths[i] ?? 0);
    const hat =
      axes.length === HAT_Y + 1 ? directions(axis(HAT_X), axis(HAT_Y)) : readHat(axis(HAT));
    return { depths: [...first, ...hat.map(Number)], axes: [axis(0), axis(1), 0, 0] };
  }
}

/** @param {number} value which is 0 until the pad first reports */
function readHat(value) {
  if (!value || value > 1) return directions(0, 0);
  const angle = ((value + 1) / 2) * HAT_STEPS * (Math.PI / 4);
  return directions(Math.sin(angle), -Math.cos(angle));
}

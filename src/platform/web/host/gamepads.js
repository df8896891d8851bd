import { PadLayout } from "./pad-layout.js";

/** @import { Events } from "./events.js" */
/** @import { Reading } from "./pad-layout.js" */

const PADS = 4;
// ph_button lists a pad's buttons in the order of the standard mapping.
const FIRST_BUTTON = 240;
const BUTTON_COUNT = 16;
const LEFT_TRIGGER = 6;
// From ph_pad_style.
const [XBOX, PLAYSTATION, NINTENDO] = [1, 2, 3];

/**
 * Chromium and Firefox put the maker's USB number in a pad's id, and Safari only its name.
 * @param {string} id
 */
const styleOf = (id) =>
  /(^|Vendor: )0?54c|DualS/.test(id)
    ? PLAYSTATION
    : /(^|Vendor: )0?57e|Joy-Con|Pro Controller/.test(id)
      ? NINTENDO
      : XBOX;

/** @returns {Reading} */
const atRest = () => ({ depths: [], axes: [0, 0, 0, 0] });

/** Browsers send no events for a pad's buttons, so each frame compares them with the last. */
export class Gamepads {
  /** By the browser's index. @type {Map<number, {device: number, layout: PadLayout, last: Reading}>} */
  #known = new Map();

  /** After a blur the engine holds nothing, so what is still held must be sent again. */
  forget() {
    for (const known of this.#known.values()) known.last = atRest();
  }

  /** @param {Events} events */
  poll(events) {
    const pads = connected();
    for (const [index, { device }] of this.#known) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#known.delete(index);
      events.unplug(device);
    }
    for (const pad of pads) {
      const known = this.#known.get(pad.index) ?? this.#plugIn(pad, events);
      if (!known) continue;
      const now = known.layout.read(pad);
      report(events, known.device, known.last, now);
      known.last = now;
    }
  }

  /**
   * @param {number} device
   * @param {number} strength from 0 to 1
   * @param {number} duration in milliseconds
   */
  rumble(device, strength, duration) {
    const pad = connected().find(({ index }) => this.#known.get(index)?.device === device);
    pad?.vibrationActuator
      ?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })
      .catch(() => console.debug("The gamepad cannot rumble"));
  }

  /**
   * @param {Gamepad} pad
   * @param {Events} events
   */
  #plugIn({ index, id }, events) {
    if (this.#known.size === PADS) return undefined;
    const taken = Array.from(this.#known.values(), ({ device }) => device);
    let device = 0;
    while (taken.includes(device)) device++;
    events.plug(device, styleOf(id));
    return this.#known.set(index, { device, layout: new PadLayout(), last: atRest() }).get(index);
  }
}

/**
 * @param {Events} events
 * @param {number} device
 * @param {Reading} last
 * @param {Reading} now
 */
function report(events, device, last, now) {
  now.depths.slice(0, BUTTON_COUNT).forEach((depth, i) => {
    if (depth === (last.depths[i] ?? 0)) return;
    const side = i - LEFT_TRIGGER;
    if (side === 0 || side === 1) events.trigger(device, side, depth);
    else events.button(device, FIRST_BUTTON + i, depth > 0);
  });
  for (const side of [0, 1]) {
    const [x, y] = now.axes.slice(2 * side);
    if (x !== last.axes[2 * side] || y !== last.axes[2 * side + 1])
      events.stick(device, side, x, y);
  }
}

function connected() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return []; // A frame may be denied gamepads, and a page on plain HTTP may have none.
  }
}

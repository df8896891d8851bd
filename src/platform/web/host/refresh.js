const FIRST_BATCH = 12;
const BATCH = 120;
const [SHORTEST, LONGEST] = [1, 250];

/**
 * Browsers do not say how fast the display is, so this measures it. The engine keeps its speed by
 * the clock whatever the answer; a right one makes motion even.
 */
export class RefreshMeter {
  hertz = 60;
  /** @type {number[]} */
  #intervals = [];
  #batch = FIRST_BATCH;
  #last = -Infinity;

  /**
   * Takes an animation frame's time in milliseconds. True if `hertz` has changed.
   * @param {number} time
   */
  add(time) {
    const interval = time - this.#last;
    this.#last = time;
    if (interval < SHORTEST || interval > LONGEST || this.#intervals.push(interval) < this.#batch)
      return false;
    // Missed refreshes are left out, and the rest averaged, as the clock may be coarse.
    const sorted = this.#intervals.splice(0).sort((a, b) => a - b);
    const single = sorted.filter((each) => each < 1.6 * sorted[sorted.length >> 2]);
    const before = this.hertz;
    this.hertz = Math.round((1000 * single.length) / single.reduce((sum, each) => sum + each));
    this.#batch = BATCH;
    return this.hertz !== before;
  }
}

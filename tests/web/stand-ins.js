// Scripts that run in a page before the game's, in place of hardware that a test machine lacks.

/**
 * What they add to the window.
 * @typedef {object} StandIns
 * @property {(hertz: number, seconds: number) => Promise<void>} refresh
 * @property {(hidden: boolean) => void} hide
 * @property {{index: number, connected: boolean, mapping: string, axes: number[], buttons: {pressed: boolean, value?: number}[], id?: string, vibrationActuator?: object}[]} pads
 * @property {(calls: number, name: string) => void} failStorage
 * @property {() => {state: string, rate: number, node: string, peak: number}} hear
 */

/** A display and a clock that move only when told to. The clock is in whole milliseconds. */
export function madeUpDisplay() {
  let time = 0;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  performance.now = () => Math.floor(time);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  standIns.refresh = async (hertz, seconds) => {
    for (let frame = 0; frame < hertz * seconds; frame++) {
      time += 1000 / hertz;
      for (const callback of waiting.splice(0)) callback(performance.now());
      await Promise.resolve();
    }
  };
}

/** Headless Chromium never hides a tab. */
export function madeUpVisibility() {
  standIns.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

export function madeUpGamepads() {
  standIns.pads = [];
  Object.defineProperty(navigator, "getGamepads", { value: () => [null, ...standIns.pads] });
}

/** Storage that throws the error `name` once it has taken so many more calls. */
export function failingStorage() {
  standIns.failStorage = (calls, name) => {
    const all = name === "SecurityError";
    for (const method of all ? ["getItem", "setItem", "removeItem"] : ["setItem"]) {
      const real = Reflect.get(Storage.prototype, method);
      Reflect.set(Storage.prototype, method, (/** @type {string[]} */ ...values) => {
        if (calls-- <= 0) throw new DOMException("Made to fail", name);
        return real.apply(localStorage, values);
      });
    }
  };
}

/** Taps whatever is connected to the loudspeakers. */
export function microphone() {
  standIns.hear = () => ({ state: "unconnected", rate: 0, node: "", peak: 0 });
  const connect = AudioNode.prototype.connect;
  /**
   * @this {AudioNode}
   * @param {AudioNode} destination
   */
  function tap(destination) {
    const { context } = this;
    const analyser = context.createAnalyser();
    const samples = new Float32Array(analyser.fftSize);
    for (const target of [analyser, destination]) Reflect.apply(connect, this, [target]);
    standIns.hear = () => {
      analyser.getFloatTimeDomainData(samples);
      return {
        state: context.state,
        rate: context.sampleRate,
        node: this.constructor.name,
        peak: Math.max(...samples),
      };
    };
  }
  Object.defineProperty(AudioNode.prototype, "connect", { value: tap });
}

/**
 * @param {import("playwright-core").Page} page
 * @param {(() => void)[]} scripts
 */
export async function install(page, ...scripts) {
  await page.addInitScript(
    `globalThis.standIns = {}; ${scripts.map((script) => `(${script})();`).join("")}`,
  );
}

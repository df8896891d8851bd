// A player who fires with Ctrl and steers with W presses Ctrl+W, and no page can cancel that. So
// while a modifier that the game binds is held, the browser asks before it closes the page. At any
// other time the player leaves unasked.

/** The letters that close a tab, or the browser, with Ctrl. F4 does so with Ctrl and with Alt. */
const LETTERS = ["w", "q"];

export class ClosingGuard {
  /** The key that has each of those letters in the player's layout. */
  #keys = new Map(LETTERS.map((letter) => [letter, `Key${letter.toUpperCase()}`]));
  #uses;
  #atRisk = false;

  /**
   * @param {(...codes: string[]) => boolean} uses whether the game binds any of these keys
   * @param {AbortSignal} signal ends the guarding
   */
  constructor(uses, signal) {
    this.#uses = uses;
    const options = { signal, capture: true };
    for (const type of /** @type {const} */ (["keydown", "keyup", "pointermove"]))
      addEventListener(type, (event) => this.#follow(event), options);
    addEventListener("blur", () => (this.#atRisk = false), { signal });
    addEventListener("beforeunload", (event) => this.#ask(event), { signal });
    // In fullscreen, Chromium lets a page have the shortcuts of these keys outright.
    document.addEventListener("fullscreenchange", () => this.#lockKeys(), { signal });
  }

  /**
   * @param {string} code
   * @param {string} letter
   */
  learn(code, letter) {
    if (this.#keys.has(letter)) this.#keys.set(letter, code);
  }

  /** @param {KeyboardEvent | PointerEvent} event */
  #follow({ ctrlKey, altKey }) {
    const uses = this.#uses;
    this.#atRisk =
      (ctrlKey && uses("ControlLeft", "ControlRight") && uses("F4", ...this.#keys.values())) ||
      (altKey && uses("AltLeft", "AltRight") && uses("F4"));
  }

  /** @param {BeforeUnloadEvent} event */
  #ask(event) {
    if (!this.#atRisk) return;
    event.preventDefault();
    event.returnValue = true; // for Chromium before 119
  }

  #lockKeys() {
    const keyboard = Reflect.get(navigator, "keyboard");
    if (!this.#uses("ControlLeft", "ControlRight")) return keyboard?.unlock?.();
    const keys = [...this.#keys.values(), "KeyN", "KeyT", "Tab", "PageUp", "PageDown"];
    const bound = keys.filter((code) => this.#uses(code));
    if (bound.length) keyboard?.lock?.(bound).catch(() => console.debug("A frame locks no keys"));
  }
}

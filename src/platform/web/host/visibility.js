// Whether the player can see the game. Its tab may be hidden, or its frame be scrolled away or
// hidden by the CSS of the page round it.

/** Nothing tells of a change in a frame's `visibility`. In milliseconds. */
const STYLE_INTERVAL = 250;

export class Visibility extends EventTarget {
  /** A "change" event follows each change of this. */
  visible = !document.hidden;
  #inView = true;
  /** Null at the top, and inside a page of another origin. */
  #frame = frameElement;

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => this.#update());
    if (parent === window) return;
    new IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
      this.#update();
    }).observe(document.documentElement);
    if (this.#frame) setInterval(() => this.#update(), STYLE_INTERVAL);
  }

  #update() {
    const styledAway = this.#frame && getComputedStyle(this.#frame).visibility !== "visible";
    const visible = !document.hidden && this.#inView && !styledAway;
    if (visible === this.visible) return;
    this.visible = visible;
    this.dispatchEvent(new Event("change"));
  }
}

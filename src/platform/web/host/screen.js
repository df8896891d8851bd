// The canvas: its size and place, and fullscreen.
import { element, onGesture } from "./shell.js";
import { isTouching } from "./touch.js";

const POINTING_TIME = 1500;

export class Screen {
  #canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
  #context = /** @type {CanvasRenderingContext2D} */ (
    this.#canvas.getContext("2d", { alpha: false })
  );
  #wantsFullscreen = false;

  /**
   * @param {string} title
   * @param {number} width
   * @param {number} height
   */
  open(title, width, height) {
    document.title = title;
    element("stage").setAttribute("aria-label", title);
    Object.assign(this.#canvas, { width, height });
    new ResizeObserver(() => this.#fit()).observe(element("stage"));
    this.#followDensity();
  }

  /** A window that moves to a denser display keeps its size, so no resize is reported. */
  #followDensity() {
    this.#fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => this.#followDensity(),
      { once: true },
    );
  }

  /**
   * Centres the picture at the largest whole scale in the display's own pixels, or shrinks it. A
   * phone has no room to spare, and pixels too fine for uneven ones to show, so any scale will do.
   */
  #fit() {
    const { width, height, style } = this.#canvas;
    const stage = element("stage").getBoundingClientRect();
    const [across, down] = [stage.width, stage.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const fitting = Math.min(across / width, down / height);
    const anyScale = devicePixelRatio >= 2 && isTouching();
    const scale = anyScale ? fitting : Math.floor(fitting) || fitting;
    /** @param {number} pixels */
    const length = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
    style.width = length(width * scale);
    style.height = length(height * scale);
    style.left = length((across - width * scale) / 2);
    style.top = length((down - height * scale) / 2);
    style.imageRendering = scale < 2 && scale !== 1 ? "auto" : "";
  }

  /**
   * @param {ArrayBuffer} memory
   * @param {number} address
   */
  show(memory, address) {
    const { width, height } = this.#canvas;
    this.#context.putImageData(
      new ImageData(new Uint8ClampedArray(memory, address, width * height * 4), width),
      0,
      0,
    );
  }

  /**
   * A browser allows fullscreen only just after a gesture, so the request is kept for the next one.
   * @param {boolean} wanted
   */
  setFullscreen(wanted) {
    this.#wantsFullscreen = wanted;
    if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
    const change = wanted
      ? document.documentElement.requestFullscreen()
      : document.exitFullscreen();
    change.catch(() => console.debug("Fullscreen waits for a key or a tap"));
  }

  /** @param {(fullscreen: boolean) => void} changed told of every change, the browser's own too */
  offerFullscreen(changed) {
    const button = element("fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => this.setFullscreen(!document.fullscreenElement);
    document.addEventListener("fullscreenchange", () => {
      this.#wantsFullscreen = Boolean(document.fullscreenElement);
      changed(this.#wantsFullscreen);
    });
    onGesture(() => this.#wantsFullscreen && this.setFullscreen(true));
    let timer = 0;
    addEventListener("pointermove", () => {
      document.body.classList.add("pointing");
      clearTimeout(timer);
      timer = setTimeout(() => document.body.classList.remove("pointing"), POINTING_TIME);
    });
  }

  /**
   * The game's pixel that is nearest to a pointer.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  pixelAt({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    return [
      along((clientX - box.left) / box.width, this.#canvas.width),
      along((clientY - box.top) / box.height, this.#canvas.height),
    ];
  }
}

/**
 * @param {number} share of the way across
 * @param {number} side
 */
function along(share, side) {
  return Math.min(Math.max(Math.floor(share * side), 0), side - 1);
}

// The canvas: its size and place, fullscreen, and the pointer over it.
import { TOUCH_SCREEN } from "./events.js";
import { element, onGesture } from "./shell.js";

/** @import { Events } from "./events.js" */

const MOUSE_LEFT = 232;
/** The bits of PointerEvent.buttons for ph_button's left, middle, right, back and forward. */
const MOUSE_BITS = [1, 4, 2, 8, 16];
const BACK_BUTTON = 3;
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
    this.#canvas.setAttribute("aria-label", title);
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

  /** Centres the picture at the largest whole scale in the display's own pixels, or shrinks it. */
  #fit() {
    const { width, height, style } = this.#canvas;
    const stage = element("stage").getBoundingClientRect();
    const [across, down] = [stage.width, stage.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const fitting = Math.min(across / width, down / height);
    const scale = Math.floor(fitting) || fitting;
    /** @param {number} pixels */
    const length = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
    style.width = length(width * scale);
    style.height = length(height * scale);
    style.left = length((across - width * scale) / 2);
    style.top = length((down - height * scale) / 2);
    style.imageRendering = scale < 1 ? "auto" : "";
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
    button.onclick = () => {
      this.setFullscreen(!document.fullscreenElement);
      button.blur();
    };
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
   * The mouse, or a finger on the picture. A second mouse button arrives as a move.
   * @param {Events} events
   * @param {(button: number) => unknown} isBound
   */
  listenToPointer(events, isBound) {
    const stage = element("stage");
    let held = 0;
    /** The pointer that is down. The primary finger will not do, as it may be on the stick. */
    let owner = 0;
    /** @param {PointerEvent} event */
    const pass = ({ type, pointerId, pointerType, clientX, clientY, buttons: reported }) => {
      if (held && pointerId !== owner) return;
      owner = pointerId;
      const buttons = type === "pointercancel" ? 0 : reported;
      if (type === "pointerdown") stage.setPointerCapture(pointerId);
      const box = this.#canvas.getBoundingClientRect();
      if (type !== "pointercancel")
        events.mouse(
          pixelAt((clientX - box.left) / box.width, this.#canvas.width),
          pixelAt((clientY - box.top) / box.height, this.#canvas.height),
        );
      const device = pointerType === "touch" ? TOUCH_SCREEN : 0;
      for (const [i, bit] of MOUSE_BITS.entries())
        if ((held ^ buttons) & bit) events.button(device, MOUSE_LEFT + i, Boolean(buttons & bit));
      held = buttons;
    };
    stage.onpointerdown = stage.onpointermove = stage.onpointerup = stage.onpointercancel = pass;
    stage.oncontextmenu = () => false;
    // The side buttons would leave the page.
    stage.onmouseup = ({ button }) => button < BACK_BUTTON || !isBound(MOUSE_LEFT + button);
    // A page round the game goes on scrolling until the game has the focus, and Ctrl zooms.
    stage.onwheel = (event) => {
      if (!document.hasFocus() || event.ctrlKey) return;
      event.preventDefault();
      // Unlike deltaY, this is 120 for a notch in every browser.
      events.wheel(Reflect.get(event, "wheelDeltaY"));
    };
  }
}

/**
 * @param {number} share of the way across
 * @param {number} side
 */
function pixelAt(share, side) {
  return Math.min(Math.max(Math.floor(share * side), 0), side - 1);
}

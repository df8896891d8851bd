// The mouse, or a finger on the picture.
import { TOUCH_SCREEN } from "./events.js";
import { usesControl } from "./keyboard.js";
import { element } from "./shell.js";

/** @import { Events } from "./events.js" */
/** @import { Screen } from "./screen.js" */

const MOUSE_LEFT = 232;
/** The bits of PointerEvent.buttons for ph_button's left, middle, right, back and forward. */
const MOUSE_BITS = [1, 4, 2, 8, 16];
const BACK_BUTTON = 3;

/**
 * @param {Events} events
 * @param {(button: number) => unknown} isBound
 * @param {Screen} screen
 */
export function listenToPointer(events, isBound, screen) {
  const stage = element("stage");
  let held = 0;
  /** The pointer that is down. The primary finger will not do, as it may be on the stick. */
  let owner = 0;
  /** A second mouse button arrives as a move. @param {PointerEvent} event */
  const pass = (event) => {
    const { type, pointerId, pointerType } = event;
    if (held && pointerId !== owner) return;
    owner = pointerId;
    const buttons = type === "pointercancel" ? 0 : event.buttons;
    if (type === "pointerdown") stage.setPointerCapture(pointerId);
    if (type !== "pointercancel") events.mouse(...screen.pixelAt(event));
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
    if (!document.hasFocus() || (event.ctrlKey && !usesControl(isBound))) return;
    event.preventDefault();
    // Unlike deltaY, this is 120 for a notch in every browser.
    events.wheel(Reflect.get(event, "wheelDeltaY"));
  };
}

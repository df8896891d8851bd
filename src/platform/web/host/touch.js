// A stick, and a button for each action that the game uses. To the engine they are a gamepad.
import { element } from "./shell.js";

/** @import { Events } from "./events.js" */
/** @import { Program } from "./program.js" */

const DEVICE = 3;
// From include/phosphor/input.h.
const [FIRE, CONFIRM, BACK, PAUSE, CLICK, MAX_ACTIONS] = [4, 6, 7, 8, 9, 32];
/** The share of the stick's radius at which it is pushed all the way. */
const TRAVEL = 0.6;

/**
 * Follows one finger on `target`, wherever it slides.
 * @param {HTMLElement} target
 * @param {(event: PointerEvent) => void} hold
 * @param {() => void} release
 */
function track(target, hold, release) {
  /** @type {number | undefined} */
  let finger;
  target.onpointerdown = (event) => {
    finger = event.pointerId;
    target.setPointerCapture(finger);
    hold(event);
  };
  target.onpointermove = (event) => event.pointerId === finger && hold(event);
  target.onpointerup = target.onpointercancel = (event) => {
    if (event.pointerId !== finger) return;
    finger = undefined;
    release();
  };
  target.oncontextmenu = () => false;
}

/** @param {Events} events */
function addStick(events) {
  /**
   * @param {number} x
   * @param {number} y
   */
  const push = (x, y) => {
    events.stick(DEVICE, x, y);
    element("knob").style.translate = `${x * 64}% ${y * 64}%`;
  };
  track(
    element("stick"),
    ({ clientX, clientY }) => {
      const { left, top, width } = element("stick").getBoundingClientRect();
      const radius = width / 2;
      const [x, y] = [clientX - left - radius, clientY - top - radius];
      const reach = Math.max(Math.hypot(x, y), radius * TRAVEL);
      push(x / reach, y / reach);
    },
    () => push(0, 0),
  );
}

/**
 * @param {Events} events
 * @param {() => number} buttonNow asked at each press, as the player may rebind it
 */
function makeControl(events, buttonNow) {
  const control = document.createElement("div");
  control.className = "control";
  let held = 0;
  track(
    control,
    () => {
      if (held) return;
      held = buttonNow();
      events.button(DEVICE, held, true);
      control.classList.add("held");
    },
    () => {
      events.button(DEVICE, held, false);
      held = 0;
      control.classList.remove("held");
    },
  );
  return control;
}

/**
 * Actions that share a button, as jump and confirm do, share a control.
 * @param {Events} events
 * @param {Program} program
 */
function addControls(events, program) {
  const { actionLabel, actionButton } = program.exports;
  /** @type {Map<number, HTMLElement>} */
  const controls = new Map();
  for (let action = FIRE; action < MAX_ACTIONS; action++) {
    if (action === CLICK || !actionLabel(action) || !actionButton(action)) continue;
    const control =
      controls.get(actionButton(action)) ?? makeControl(events, () => actionButton(action));
    if (!control.isConnected)
      element(action === BACK || action === PAUSE ? "menu-actions" : "actions").append(control);
    const label = action === CONFIRM ? "OK" : program.text(actionLabel(action));
    control.append(control.textContent ? `\n${label}` : label);
    controls.set(actionButton(action), control);
  }
}

/**
 * The controls show on a phone and at any touch, and go when a key is pressed.
 * @param {Events} events
 * @param {Program} program
 */
export function listenToTouch(events, program) {
  /** @param {boolean} shown */
  const show = (shown) => {
    element("touch").hidden = !shown;
    document.body.classList.toggle("touching", shown);
  };
  addStick(events);
  addControls(events, program);
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && show(true));
  addEventListener("keydown", () => show(false));
}

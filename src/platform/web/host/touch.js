// A stick, and a button for each action that the game uses. A second stick and a key for the
// phone's keyboard appear when the game has a use for them.
import { TOUCH_SCREEN } from "./events.js";
import { element } from "./shell.js";

/** @import { Events } from "./events.js" */
/** @import { Program } from "./program.js" */

// From include/phosphor/input.h.
const [FIRE, BACK, PAUSE, CLICK, MAX_ACTIONS] = [4, 7, 8, 9, 32];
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

/**
 * @param {Events} events
 * @param {number} side
 * @param {HTMLElement} stick
 */
function addStick(events, side, stick) {
  const knob = /** @type {HTMLElement} */ (stick.firstElementChild);
  /**
   * @param {number} x
   * @param {number} y
   */
  const push = (x, y) => {
    events.stick(TOUCH_SCREEN, side, x, y);
    knob.style.translate = `${x * 64}% ${y * 64}%`;
  };
  track(
    stick,
    ({ clientX, clientY }) => {
      const { left, top, width } = stick.getBoundingClientRect();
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
 * @param {number} actions a bit for each that it presses
 */
function makeControl(events, actions) {
  const control = document.createElement("div");
  control.className = "control";
  /** @param {boolean} down */
  const hold = (down) => {
    if (down === control.classList.contains("held")) return;
    control.classList.toggle("held", down);
    for (let action = 0; action < MAX_ACTIONS; action++)
      if ((actions >>> action) & 1) events.touch(action, down);
  };
  track(
    control,
    () => hold(true),
    () => hold(false),
  );
  return control;
}

/**
 * Actions that share a button, as jump and confirm do, share a control.
 * @param {Events} events
 * @param {Program} program
 */
function addControls(events, program) {
  const { actionLabel, touchActions } = program.exports;
  /** @type {Map<number, HTMLElement>} */
  const controls = new Map();
  for (let action = FIRE; action < MAX_ACTIONS; action++) {
    const actions = touchActions(action);
    if (action === CLICK || !actionLabel(action) || !actions) continue;
    const control = controls.get(actions) ?? makeControl(events, actions);
    if (!control.isConnected)
      element(action === BACK || action === PAUSE ? "menu-actions" : "actions").append(control);
    const label = program.text(actionLabel(action));
    control.append(control.textContent ? `\n${label}` : label);
    controls.set(actions, control);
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
  addStick(events, 0, element("stick"));
  addStick(events, 1, element("right-stick"));
  addControls(events, program);
  const isPhone = matchMedia("(pointer: coarse)").matches;
  show(isPhone);
  if (isPhone) events.touch(CLICK, false); // so that prompts name these controls from the start
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && show(true));
  addEventListener("keydown", () => show(false));
}

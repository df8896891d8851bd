// The touch controls: a stick, and a button for each action that the game reads in its present
// scene or menu. A second stick and a key for the phone's keyboard appear when it has a use for them.
import { TOUCH_SCREEN } from "./events.js";
import { element } from "./shell.js";

/** @import { Events } from "./events.js" */
/** @import { Program } from "./program.js" */

// From include/phosphor/input.h.
const [FIRE, CONFIRM, BACK, PAUSE, CLICK, MAX_ACTIONS] = [4, 6, 7, 8, 9, 32];
const DIRECTIONS = 0b1111;
/** The share of the stick's radius at which it is pushed all the way. */
const TRAVEL = 0.6;

export const isTouching = () => document.body.classList.contains("touching");

/**
 * A control that is withdrawn keeps its room, so that the picture and the other controls stay put.
 * @param {HTMLElement} control
 * @param {boolean} offered
 */
export function offer(control, offered) {
  control.hidden &&= !offered;
  control.classList.toggle("idle", !offered);
}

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
function makeButton(events, actions) {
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

export class Touch {
  #events;
  #program;
  /** By the actions that each presses. @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  #wanted = 0;

  /**
   * The controls show on a phone and at any touch, and go when a key is pressed.
   * @param {Events} events
   * @param {Program} program
   */
  constructor(events, program) {
    this.#events = events;
    this.#program = program;
    /** @param {boolean} shown */
    const show = (shown) => {
      element("touch").hidden = !shown;
      document.body.classList.toggle("touching", shown);
    };
    addStick(events, 0, element("stick"));
    addStick(events, 1, element("right-stick"));
    const isPhone = matchMedia("(pointer: coarse)").matches;
    show(isPhone);
    if (isPhone) events.touch(CLICK, false); // so that prompts name these controls from the start
    // They move the picture, which must not happen under a finger.
    addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && show(true));
    addEventListener("keydown", () => show(false));
  }

  /** Offers the controls that the game wants after this frame. */
  update() {
    const { wantedActions, actionLabel } = this.#program.exports;
    const wanted = wantedActions();
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    offer(element("stick"), Boolean(wanted & DIRECTIONS));
    /** @type {Map<HTMLElement, string[]>} */
    const labels = new Map();
    for (let action = FIRE; action < MAX_ACTIONS; action++) {
      if (!((wanted >>> action) & 1)) continue;
      const button = this.#buttonFor(action);
      labels.set(button, [...(labels.get(button) ?? []), this.#program.text(actionLabel(action))]);
      // The places that are nearest to the thumb are for play.
      if (action !== CONFIRM && action !== BACK) button.classList.add("for-play");
    }
    for (const button of this.#buttons.values()) {
      offer(button, labels.has(button));
      button.textContent = labels.get(button)?.join("\n") ?? "";
    }
  }

  /**
   * Actions that share a gamepad's button, as jump and confirm do, share one here.
   * @param {number} action
   */
  #buttonFor(action) {
    const actions = this.#program.exports.touchActions(action);
    const button = this.#buttons.get(actions) ?? makeButton(this.#events, actions);
    if (!button.isConnected)
      element(action === BACK || action === PAUSE ? "menu-actions" : "actions").append(button);
    this.#buttons.set(actions, button);
    return button;
  }
}

// Keeps the keyboard's focus on the game, so that Space and Enter never press one of the page's
// buttons by surprise. Tab still leads from the game to those buttons, and on out of its frame.
import { element } from "./shell.js";

/** The keys that a button has a use for. */
const BUTTON_KEYS = /^(Tab|Shift|Enter| )$/;

const focusGame = () => element("stage").focus({ preventScroll: true });

/** @param {AbortSignal} signal ends the listening */
export function keepFocus(signal) {
  // A frame gets keys only once it has the focus, which a touch does not give.
  addEventListener("pointerdown", () => focus(), { signal });
  for (const buttons of [element("corner"), element("invitation")]) {
    // Focus that comes from outside the page, as by Shift+Tab, has no related target.
    buttons.addEventListener(
      "focusin",
      ({ target, relatedTarget }) =>
        target instanceof HTMLButtonElement && !relatedTarget && focusGame(),
      { signal },
    );
  }
  const corner = element("corner");
  corner.addEventListener("keydown", ({ key }) => BUTTON_KEYS.test(key) || focusGame(), { signal });
  // This comes before the button acts, so that a dialog gives the focus back to the game.
  corner.addEventListener("click", focusGame, { signal, capture: true });
}

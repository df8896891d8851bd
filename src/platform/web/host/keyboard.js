import { ClosingGuard } from "./closing.js";
import { isTyping } from "./typing.js";

/** @import { Events } from "./events.js" */

/**
 * @param {string} prefix
 * @param {Iterable<string | number>} endings
 */
const series = (prefix, endings) => Array.from(endings, (ending) => `${prefix}${ending}`);

/** Runs of KeyboardEvent.code, by the ph_button of the first. @type {[number, string[]][]} */
const RUNS = [
  [4, series("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")],
  [30, series("Digit", "1234567890")],
  [40, ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"]],
  [47, ["BracketLeft", "BracketRight", "Backslash"]],
  [51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock"]],
  [58, series("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])],
  [73, ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"]],
  [79, series("Arrow", ["Right", "Left", "Down", "Up"])],
  [
    84,
    series("Numpad", [
      "Divide",
      "Multiply",
      "Subtract",
      "Add",
      "Enter",
      ..."1234567890",
      "Decimal",
    ]),
  ],
  [224, ["ControlLeft", "ShiftLeft", "AltLeft"]],
  [228, ["ControlRight", "ShiftRight", "AltRight"]],
];

const BUTTONS = new Map(
  RUNS.flatMap(([first, codes]) => codes.map((code, i) => [code, first + i])),
);

/** @param {(button: number) => unknown} isBound */
export const usesControl = (isBound) =>
  ["ControlLeft", "ControlRight"].some((code) => isBound(BUTTONS.get(code) ?? 0));

/**
 * Passes keys to the game. The browser keeps its shortcuts, and Tab, unless the game binds them.
 * @param {Events} events
 * @param {(button: number) => unknown} isBound
 * @param {AbortSignal} signal ends the listening
 */
export function listenToKeyboard(events, isBound, signal) {
  /** @param {string[]} codes */
  const uses = (...codes) => codes.some((code) => isBound(BUTTONS.get(code) ?? 0));
  const guard = new ClosingGuard(uses, signal);

  /**
   * @param {string} code
   * @param {string} letter
   */
  const learn = (code, letter) => {
    events.keyLabel(BUTTONS.get(code) ?? 0, letter);
    guard.learn(code, letter);
  };

  /** @param {KeyboardEvent} event */
  const isForBrowser = ({ code, ctrlKey, target }) =>
    (ctrlKey && !usesControl(isBound)) ||
    (/^(Tab|F(?!11)\d+)$/.test(code) && !uses(code)) ||
    (target instanceof HTMLButtonElement && /^(Enter|Space)$/.test(code));

  /** @param {KeyboardEvent} event */
  const pass = (event) => {
    // Under Windows' Chinese, Japanese and Korean input methods, the right Shift key has no code.
    const button = BUTTONS.get(!event.code && event.key === "Shift" ? "ShiftRight" : event.code);
    const down = event.type === "keydown";
    // macOS never reports the release of a key that went down with Command.
    if (!button || (down && event.metaKey)) return;
    if (document.querySelector("dialog[open]")) return;
    if (!isForBrowser(event) && !isTyping(event)) event.preventDefault();
    if (event.repeat || (down && event.isComposing)) return;
    if (event.key.length === 1 && !event.shiftKey && !event.getModifierState("AltGraph"))
      learn(event.code, event.key);
    events.button(0, button, down);
  };
  // Only Chromium tells the layout. In other browsers each key's letter is learnt as it is pressed.
  Reflect.get(navigator, "keyboard")
    ?.getLayoutMap?.()
    .then((/** @type {Map<string, string>} */ layout) => {
      for (const [code, letter] of layout) learn(code, letter);
    })
    .catch(() => console.debug("A frame may not ask for the keyboard's layout"));
  addEventListener("keydown", pass, { signal });
  addEventListener("keyup", pass, { signal });
}

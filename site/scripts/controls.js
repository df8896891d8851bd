// Turns site/controls.txt and a game's bindings into the rows of its page.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Row
 * @property {string[]} inputs
 * @property {string} does
 */
/**
 * The ways to give an input on each device. A way is the buttons that it takes, side by side.
 * @typedef {{ keyboard: string[][], gamepad: string[][], touch: string[][] }} Ways
 */
/** @typedef {{ player: string, action: string, label: string, button: string }} Binding */

const ARROWS = new Map(Object.entries({ left: "←", right: "→", up: "↑", down: "↓" }));

/** What is not an action. @type {Record<string, Partial<Ways>>} */
export const OTHER_INPUTS = {
  mouse: { keyboard: [["Mouse"]] },
  wheel: { keyboard: [["Wheel"]] },
  type: { keyboard: [["Any letter"]], gamepad: [["D-pad"]], touch: [["Type"]] },
  right_stick: { gamepad: [["Right stick"]], touch: [["Right stick"]] },
  triggers: { gamepad: [["LT"]] },
};

/** Gives each project's rows, by its folder. */
export function readControls() {
  /** @type {Map<string, Row[]>} */
  const projects = new Map();
  /** @type {Row[]} */
  let rows = [];
  for (const line of readFileSync(new URL("../controls.txt", import.meta.url), "utf8").split(
    "\n",
  )) {
    const [names, does] = line.trim().split(" = ");
    if (!names || names.startsWith("#")) continue;
    if (does) rows.push({ inputs: names.split(" "), does });
    else {
      rows = [];
      projects.set(names, rows);
    }
  }
  return projects;
}

/**
 * @param {string} path what tools/bindings printed
 * @returns {Binding[]}
 */
export function readBindings(path) {
  return readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [player, action, label, button] = line.split("\t");
      return { player, action, label, button };
    });
}

/**
 * @param {string} input
 * @param {Binding[]} bindings
 * @returns {Partial<Ways>}
 */
function waysOf(input, bindings) {
  const [action, player = "1"] = input.split(":").reverse();
  if (action in OTHER_INPUTS) return OTHER_INPUTS[action];
  if (action === "join")
    return { keyboard: waysOf(`${player}:fire`, bindings).keyboard, gamepad: [["Start"]] };
  const own = bindings.filter((each) => each.player === player && each.action === action);
  if (!own.length) throw new Error(`site/controls.txt: the game has no action "${input}"`);
  const buttons = own.map(({ button }) => button).filter((button) => button !== "Num Enter");
  const keys = buttons.filter((button) => !button.startsWith("Pad "));
  const pad = buttons.filter((button) => button.startsWith("Pad "));
  return {
    keyboard: keys.map((key) => [ARROWS.get(key.toLowerCase()) ?? key]),
    gamepad: pad.map((button) => [button.slice("Pad ".length)]),
    touch: player === "1" ? [[action === "click" ? "Tap the picture" : own[0].label]] : [],
  };
}

/**
 * Directions go together, as "← →" and then "A D". Other inputs are each a way of their own.
 * @param {Row} row
 * @param {Binding[]} bindings
 * @returns {Ways & { does: string }}
 */
export function describe({ inputs, does }, bindings) {
  const each = inputs.map((input) => waysOf(input, bindings));
  /** @param {keyof Ways} device */
  const all = (device) => each.flatMap((ways) => ways[device] ?? []);
  const arrows = inputs.map((input) => ARROWS.get(input.replace(/^\d:/, "")));
  if (!arrows.every(Boolean))
    return { does, keyboard: all("keyboard"), gamepad: all("gamepad"), touch: all("touch") };
  const way = arrows.length < ARROWS.size ? ` ${arrows.join(" ")}` : "";
  return {
    does,
    keyboard: (each[0].keyboard ?? []).map((_, place) =>
      each.flatMap((ways) => ways.keyboard?.[place] ?? []),
    ),
    gamepad: [[`D-pad${way}`], [`Left stick${way}`]],
    touch: all("touch").length ? [[`Stick${way}`]] : [],
  };
}

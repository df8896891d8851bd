// Turns the URL's parameters into the engine's flags. Others, which hosts add, are left alone.
import { askForFile } from "./shell.js";

/** @import { Bytes } from "./program.js" */

/** The name under which the engine is given a replay that has no short one of its own. */
const REPLAY = "replay";

/**
 * @param {string} address
 * @returns {Promise<Bytes>}
 */
async function fetchReplay(address) {
  if (!address) return askForFile("Choose a replay.");
  try {
    const response = await fetch(address, { mode: "same-origin" });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    throw new Error(
      `${address}: the server answered ${response.status}; check the replay's address`,
    );
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return askForFile("This page may not fetch that replay. Choose its file instead.");
  }
}

/**
 * Gives each flag's value, which is null for a switch, and puts the replay in `files`.
 * @param {URLSearchParams} parameters
 * @param {Map<string, Bytes>} files
 */
export async function readFlags(parameters, files) {
  /** @type {Map<string, string | null>} */
  const flags = new Map();
  for (const [spelling, value] of parameters) {
    const name = spelling.toLowerCase().replace(/^--/, "");
    if (["ticks", "seed", "level", "language"].includes(name)) flags.set(name, value);
    if (name === "record") flags.set(name, value || "game.rec");
    if (name === "report") flags.set(name, value || "report.json");
    if (name === "headless" && !/^(0|false|no|off)$/i.test(value)) flags.set(name, null);
    if (name === "replay") {
      // A query turns the plus signs of base64 into spaces.
      const inline = value.startsWith("data:");
      const path = inline || !value ? REPLAY : value;
      files.set(path, await fetchReplay(inline ? value.replaceAll(" ", "+") : value));
      flags.set(name, path);
    }
  }
  // A room's code is in the fragment, which a browser keeps from servers and their logs.
  const room = () => new URLSearchParams(location.hash.slice(1)).get("room");
  if (room()) {
    flags.set("room", room());
    if (parameters.has("players")) flags.set("players", parameters.get("players"));
    if (parameters.has("watch")) flags.set("watch", null);
  }
  addEventListener("hashchange", () => room() && location.reload());
  return flags;
}

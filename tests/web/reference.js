// The runs that scripts/reference-runs has recorded on Linux.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { ROOT } from "./browser.js";

export const REFERENCE_GAMES = (process.env.REFERENCE_GAMES ?? "parallax").split(/\s+/);

/** @param {string} game */
export const referenceQuery = (game) => `?headless&report&replay=/build/reference/${game}.rec`;

/** The names of Escape's own replays, which carry their hashes. */
export const ESCAPE_REPLAYS = readdirSync(`${ROOT}games/escape/replays`).filter((name) =>
  name.endsWith(".rec"),
);

/**
 * @param {string} game
 * @param {{status: string | null, message: string, report: string}} ending
 */
export function assertAsOnLinux(game, { status, message, report }) {
  assert.equal(status, "0", message);
  const file = `${ROOT}build/web/report-${process.pid}.json`;
  writeFileSync(file, report);
  execFileSync(`${ROOT}scripts/reference-runs`, [game, file]);
}

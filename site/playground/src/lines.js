// Finds the line of the game's C that a place in the linked program came from.
import { collector } from "./collector.js";

/** @import { Command } from "@yowasp/clang" */

const CODE_SECTION = 10;

/**
 * Where the code section's contents start. Debugging information counts from there.
 * @param {Uint8Array} program
 */
function codeStart(program) {
  for (let at = 8; at < program.length; ) {
    const section = program[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size += (program[at] & 127) << shift;
      more = program[at++] > 127;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

/**
 * Gives `file:line` for each offset. One in the engine has no file.
 * @param {Command} addr2line
 * @param {Uint8Array} program
 * @param {number[]} offsets
 */
export async function linesAt(addr2line, program, offsets) {
  const printed = collector();
  const addresses = offsets.map((offset) => `0x${(offset - codeStart(program)).toString(16)}`);
  await addr2line(
    ["--basenames", "--exe=program", ...addresses],
    { program },
    { stdout: printed.write },
  );
  return printed.text.trim().split("\n");
}

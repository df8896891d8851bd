// Fills in the engine's blank page, as tools/builder/web.c does.
import { gzipInBase64 } from "./encoding.js";

/**
 * @param {string} blank
 * @param {string} name of a starter, which needs no escaping
 * @param {Uint8Array<ArrayBuffer>} program
 * @param {Uint8Array<ArrayBuffer>} pack
 */
export async function fillPage(blank, name, program, pack) {
  return blank
    .replace("@NAME@", name)
    .replace("@PACK@", await gzipInBase64(pack))
    .replace("@PROGRAM@", await gzipInBase64(program));
}

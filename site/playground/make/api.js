// The public names, for the editor to complete.
import { readHeader } from "../../scripts/header.js";
import { filesUnder, readText } from "./files.js";

export function apiNames() {
  const headers = filesUnder("include/phosphor").map((name) =>
    readText(`include/phosphor/${name}`),
  );
  const entries = headers.flatMap((header) => readHeader(header, headers.join("\n")).entries);
  return entries.flatMap(({ names, code, words }) =>
    names.map((label) => {
      const detail = code.match(new RegExp(`\\b${label}(\\([^)]*\\))`))?.[1].replace(/\s+/g, " ");
      const type = detail ? "function" : label.startsWith("PH_") ? "constant" : "type";
      return { label, type, detail, info: detail && words };
    }),
  );
}

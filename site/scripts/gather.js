// Writes the data that Hugo's layouts read: the API, and the controls of the projects named.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, readBindings, readControls } from "./controls.js";
import { readHeader } from "./header.js";

const PARTS = "build/site-parts";

/**
 * @param {string} name
 * @param {[string, unknown][]} entries
 */
const writeData = (name, entries) =>
  writeFileSync(`${PARTS}/data/${name}.json`, JSON.stringify(Object.fromEntries(entries)));

const files = readdirSync("include/phosphor");
const headers = files.map((file) => readFileSync(`include/phosphor/${file}`, "utf8"));
const all = headers.join("\n");
writeData(
  "api",
  files.map((file, i) => [basename(file, ".h"), readHeader(headers[i], all)]),
);

const controls = readControls();
writeData(
  "controls",
  process.argv.slice(2).map((project) => {
    const bindings = readBindings(`${PARTS}/bindings/${project}.txt`);
    return [project, (controls.get(project) ?? []).map((row) => describe(row, bindings))];
  }),
);

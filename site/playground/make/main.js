// node main.js FOLDER: writes all that the playground fetches. ../build has made the engines.
import { apiNames } from "./api.js";
import { writeLibrary, writeProjects } from "./assets.js";
import { write } from "./files.js";
import { writeClang, writeKits } from "./toolchain.js";

const out = process.argv[2];
writeKits(out);
/** @type {import("../src/catalog.js").Catalog} */
const catalog = {
  compilerBytes: writeClang(out),
  starters: writeProjects(out),
  library: writeLibrary(out),
  api: apiNames(),
};
write(`${out}/catalog.json`, JSON.stringify(catalog));

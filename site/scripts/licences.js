// node licences.js METAFILE...: prints the licences of all that the site serves. esbuild has listed
// in each metafile what it put into the scripts.
import { filesUnder, readText } from "../playground/make/files.js";

/** @param {string} title @param {string} text */
const section = (title, text) => `${"=".repeat(100)}\n${title}\n\n${text.trim()}\n`;

/** @param {string[]} metafiles */
function bundledPackages(metafiles) {
  const inputs = metafiles.flatMap((path) => Object.keys(JSON.parse(readText(path)).inputs));
  const folders = inputs.flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const file = filesUnder(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder}: there is no licence to ship with this package`);
    return section(folder.replace(/^.*node_modules\//, ""), readText(`${folder}/${file}`));
  });
}

console.log(
  [
    section("Phosphor, with its art and sound", readText("LICENSE")),
    section("In the engine", readText("cmake/notices/all.txt")),
    ...bundledPackages(process.argv.slice(2)),
    section("@yowasp/clang", readText("site/playground/clang-notice.txt")),
    section("The Apache License", readText("/usr/share/common-licenses/Apache-2.0")),
  ].join("\n"),
);

// The compiler, and for each mode a kit: the headers, engine, flags and blank page of a build.
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { filesUnder, readText, run, WORK, write } from "./files.js";

const CLANG = "node_modules/@yowasp/clang";
const ENGINES = { development: "build/web-development/engine", release: "build/web/engine" };
const ADDITIONS = [
  "site/playground/engine/handover.c",
  "site/playground/engine/null.c",
  "site/playground/engine/watchdog.c",
  "src/platform/live/reload/defaults.c",
];

/** @param {string[]} conditions */
function flagsFor(...conditions) {
  const list = `-DCONDITIONS=${["web", "clang", ...conditions].join(";")}`;
  return run("cmake", list, "-P", "site/playground/make/flags.cmake").trim().split("\n");
}

/** Gives the object's path. @param {string} source */
function compileAddition(source) {
  const object = `${WORK}/${basename(source, ".c")}.o`;
  const flags = flagsFor("compile", "core", "tool", "development");
  run("clang", ...flags, "-g0", "-Iinclude", "-Isrc", "-c", source, "-o", object);
  return object;
}

/** @param {string} out */
export function writeKits(out) {
  const sources = ["include", "cmake/refusals"]
    .flatMap((folder) => filesUnder(folder).map((path) => `${folder}/${path}`))
    .concat("src/platform/web/imports.txt");
  // An export has these in a file beside its page, and a downloaded page is alone.
  const notices = ["LICENSE", "cmake/notices/all.txt"].map(readText).join("\n");
  for (const [mode, engine] of Object.entries(ENGINES)) {
    const additions = mode === "development" ? ADDITIONS.map(compileAddition) : [];
    const flags = {
      compile: flagsFor("compile", "game", "tool", mode),
      link: [...flagsFor("link", "program", mode), ...additions.map((path) => `/${path}`)],
    };
    const kit = {
      ...Object.fromEntries(sources.map((path) => [`phosphor/${path}`, readFileSync(path)])),
      ...Object.fromEntries(additions.map((path) => [path, readFileSync(path)])),
      "engine/libphosphor.a": readFileSync(`${engine}/libphosphor.a`),
      "page.html": Buffer.from(`${readText(`${engine}/page.html`)}<!--\n${notices}-->\n`),
      "flags.json": Buffer.from(JSON.stringify(flags)),
    };
    write(`${out}/${mode}.zip`, zipSync(kit));
  }
}

/**
 * The package's archive of headers and libraries, with only what freestanding C can include.
 * @param {string} path
 */
function freestandingHeaders(path) {
  const wanted = /^(include(\/((__)?std\w+|(__)?float\w*|limits|iso646)\.h)?)?$/;
  const names = run("tar", "tf", path).split("\n");
  write(`${WORK}/unwanted.txt`, names.filter((name) => !wanted.test(name)).join("\n"));
  copyFileSync(path, `${WORK}/headers.tar`);
  run(
    "tar",
    "--delete",
    "--no-recursion",
    "-f",
    `${WORK}/headers.tar`,
    "-T",
    `${WORK}/unwanted.txt`,
  );
  return `${WORK}/headers.tar`;
}

/**
 * A plain file server compresses nothing, so the files are stored in gzip. They do not end in .gz,
 * which some servers would have the browser undo. Gives their size.
 * @param {string} out
 */
export function writeClang(out) {
  const { version } = JSON.parse(readText(`${CLANG}/package.json`));
  write(`${out}/clang/bundle.js`, readFileSync(`${CLANG}/gen/bundle.js`));
  let size = 0;
  for (const name of readdirSync(`${CLANG}/gen`).filter((each) => !each.endsWith(".js"))) {
    const [from, kept] = [`${CLANG}/gen/${name}`, `${WORK}/clang-${version}/${name}`];
    if (!existsSync(kept))
      write(kept, gzipSync(readFileSync(name.endsWith(".tar") ? freestandingHeaders(from) : from)));
    copyFileSync(kept, `${out}/clang/${name}.bin`);
    size += statSync(kept).size;
  }
  return size;
}

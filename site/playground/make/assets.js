// The tool does not run in a browser, so it packs everything now: each example and template whole,
// and a library of all art and sound, which is then cut into a pack for each asset.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { parse } from "node:path";
import { zipSync } from "fflate";
import { readPack, writePack } from "../src/pack.js";
import { filesUnder, readText, run, WORK, write } from "./files.js";

/** @import { LibraryAsset, Starter } from "../src/catalog.js" */

/** The prefixes that a file's id may have, by its ending. @type {Record<string, string[]>} */
const PREFIXES = {
  ".png": ["SPRITE", "FONT"],
  ".wav": ["SOUND", "MUSIC"],
  ".ogg": ["SOUND", "MUSIC"],
  ".mid": ["MUSIC"],
};

/** @param {"game" | "template" | "example"} sort */
const projectsOf = (sort) =>
  readdirSync(`${sort}s`)
    .filter((name) => existsSync(`${sort}s/${name}/CMakeLists.txt`))
    .map((name) => ({ key: `${sort}/${name}`, name, folder: `${sort}s/${name}` }));

/**
 * Gives the pack, and the macros of assets.h.
 * @param {string} folder
 * @param {string} name
 */
function pack(folder, name) {
  const made = `${WORK}/packs/${folder}`;
  write(`${made}/assets.h`, "");
  run(
    "build/linux/bin/phosphor",
    ...["pack", folder, "--quiet", "--in-build", "--keep-lock", "--target=web", `--name=${name}`],
    ...[`--cache=${made}/cache`, `--header=${made}/assets.h`, `--output=${made}/game.pak`],
  );
  const macros = readText(`${made}/assets.h`).matchAll(/^#define (\S+) (.+)$/gm);
  return {
    bytes: readFileSync(`${made}/game.pak`),
    macros: Object.fromEntries(Array.from(macros, ([, macro, value]) => [macro, value])),
  };
}

/**
 * Gives their keys.
 * @param {string} out
 */
export function writeProjects(out) {
  return [...projectsOf("template"), ...projectsOf("example")].map(({ key, name, folder }) => {
    const { bytes, macros } = pack(folder, name);
    const paths = filesUnder(folder);
    const code = paths.filter((path) => /\.[ch]$/.test(path));
    const rest = paths.filter((path) => /^(assets\/|game\.ini$)/.test(path));
    /** @type {Starter} */
    const starter = {
      macros,
      files: Object.fromEntries(code.map((path) => [path, readText(`${folder}/${path}`)])),
    };
    write(`${out}/starters/${key}.json`, JSON.stringify(starter));
    write(`${out}/starters/${key}.pak`, bytes);
    write(
      `${out}/starters/${key}.zip`,
      zipSync(Object.fromEntries(rest.map((path) => [path, readFileSync(`${folder}/${path}`)]))),
    );
    return key;
  });
}

/**
 * Each picture and sound, renamed for its project: Escape's hero.png is escape_hero.png. The tool
 * then gives it the same id here and in a downloaded project, and one that no other file has.
 */
function libraryFiles() {
  const projects = [...projectsOf("game"), ...projectsOf("example"), ...projectsOf("template")];
  return projects.flatMap(({ key, name, folder }) => {
    const isFirst = projects.find((other) => other.name === name)?.key === key;
    const owner = isFirst ? name : `${name}_template`;
    const files = filesUnder(folder)
      .filter((path) => path.startsWith("assets/"))
      .map((path) => parse(path.slice("assets/".length)))
      .filter(({ ext }) => ext in PREFIXES);
    return files.map((file) => {
      const hasTwin = files.some((other) => other !== file && other.base === file.base);
      const stem = [owner, hasTwin && parse(file.dir).name, file.name].filter(Boolean).join("_");
      return {
        project: key,
        ownStem: file.name.toUpperCase(),
        stem: stem.toUpperCase(),
        ending: file.ext,
        from: `${folder}/assets/${file.dir}/${file.name}`,
        to: [owner, file.dir, stem].filter(Boolean).join("/"),
      };
    });
  });
}

/**
 * @param {string} out
 * @returns {LibraryAsset[]}
 */
export function writeLibrary(out) {
  const folder = `${WORK}/library`;
  rmSync(folder, { recursive: true, force: true });
  const files = libraryFiles().map((file) => {
    const endings = [file.ending, ".ini"].filter((ending) => existsSync(file.from + ending));
    for (const ending of endings)
      for (const place of [`${folder}/assets/library`, `${out}/library`])
        write(`${place}/${file.to}${ending}`, readFileSync(file.from + ending));
    return { ...file, paths: endings.map((ending) => file.to + ending) };
  });
  const { bytes, macros } = pack(folder, "library");
  const chunks = readPack(bytes);
  const innerNames = Object.keys(macros).filter((name) => /^(ANIM|EVENT|SHAPE)_/.test(name));
  return files.map(({ project, ownStem, stem, ending, paths }) => {
    const prefix = PREFIXES[ending].find((each) => `${each}_${stem}` in macros);
    if (!prefix) throw new Error(`${paths[0]}: the tool has given this file no id`);
    const name = `${prefix}_${stem}`;
    const bank = ending === ".mid" ? "|BANK" : "";
    const wanted = new RegExp(`^(${name}|GLYPHS_OF_${name}_[\\dA-F]{8}${bank})$`);
    const own = Buffer.from(writePack(chunks.filter((chunk) => wanted.test(chunk.name))));
    write(`${out}/library/${name}.pak`, own);
    // A sprite holds the id of each name that is inside it.
    const inside = innerNames.filter(
      (inner) =>
        prefix === "SPRITE" &&
        own.includes(Buffer.from(Uint32Array.of(Number.parseInt(macros[inner], 16)).buffer)),
    );
    return {
      name,
      project,
      ownName: `${prefix}_${ownStem}`,
      paths,
      macros: Object.fromEntries([name, ...inside].map((macro) => [macro, macros[macro]])),
    };
  });
}

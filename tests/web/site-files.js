// The built website, as the tests of it read it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "node-html-parser";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = `${ROOT}build/site/`;

/** @param {string} path */
export const read = (path) => readFileSync(path, "utf8");

/** @param {string} path within the site */
export const pageAt = (path) => parse(read(SITE + path), { blockTextElements: {} });

/** The folders of every game, example and template. */
export const PROJECTS = ["games", "examples", "templates"]
  .flatMap((folder) => readdirSync(ROOT + folder).map((name) => `${folder}/${name}`))
  .filter((project) => existsSync(`${ROOT}${project}/CMakeLists.txt`));

/** @param {string} project */
export const programOf = (project) =>
  project.replace("templates/", "template_").replace(/.*\//, "");

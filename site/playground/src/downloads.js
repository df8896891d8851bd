// A project as a zip that the tool builds.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { make } from "./dom.js";
import { fetchBytes } from "./fetch.js";
import { nameOf } from "./project.js";

/** @import { Open } from "./runner.js" */

/** @param {Open} open */
export async function zipOf({ project, assets }) {
  const files = unzipSync(await fetchBytes(`starters/${project.starter}.zip`));
  for (const [name, text] of Object.entries(project.files)) files[name] = strToU8(text);
  for (const path of assets.borrowed.flatMap(({ paths }) => paths))
    files[`assets/library/${path}`] = await fetchBytes(`library/${path}`);
  const settings = files["game.ini"] ? strFromU8(files["game.ini"]) : "";
  files["game.ini"] = strToU8(`folder = ${project.folder}\n${settings}`);
  return zipSync({ [nameOf(project)]: files });
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

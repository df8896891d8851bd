// What the page's address opens: #code=..., ?work=ID, ?example=NAME or ?template=NAME.
import { fetchText } from "./fetch.js";
import { LINK_START, projectIn } from "./link.js";
import { nameOf, newProject } from "./project.js";
import { Keeper, listWork, readWork } from "./work.js";

/** @import { Starter } from "./catalog.js" */
/** @import { Project } from "./project.js" */
/** @typedef {{project: Project, starter: Starter, keeper: Keeper, note: string}} Opened */

export const BLANK = "template/blank";

/**
 * @param {string} key
 * @param {string[]} known
 * @returns {Promise<Starter>}
 */
async function fetchStarter(key, known) {
  if (!known.includes(key))
    throw new Error(
      `This site has no ${key.slice(0, 60).replace("/", " ")}; choose one with Open.`,
    );
  return JSON.parse(await fetchText(`starters/${key}.json`));
}

/**
 * @param {string} key
 * @param {string[]} known
 * @returns {Promise<Opened>}
 */
export async function openStarter(key, known) {
  const starter = await fetchStarter(key, known);
  const project = newProject(key, starter.files);
  const note = listWork().some((kept) => kept.starter === key)
    ? `This is ${nameOf(project)} as it comes. Your earlier work on it is under Open.`
    : "";
  return { project, starter, keeper: new Keeper(), note };
}

/**
 * With nothing in the address, it opens the latest work.
 * @param {string[]} known the starters
 * @returns {Promise<Opened>}
 */
export async function openAddress(known) {
  if (location.hash.startsWith(LINK_START)) {
    const project = await projectIn(location.hash);
    const note = "This code came from a link. Nothing runs until you press Run.";
    return {
      project,
      starter: await fetchStarter(project.starter, known),
      keeper: new Keeper(),
      note,
    };
  }
  const query = new URLSearchParams(location.search);
  const sort = ["example", "template"].find((each) => query.has(each));
  if (sort) return openStarter(`${sort}/${query.get(sort)?.toLowerCase()}`, known);
  const id = query.get("work");
  const kept = id ? readWork(id) : listWork()[0];
  if (id && !kept)
    throw new Error("That work is not in this browser. To send code to another, use Share.");
  if (!kept) return openStarter(BLANK, known);
  const keeper = new Keeper(kept);
  // The work must open even if the site no longer has what it started from.
  const lost = !known.includes(kept.starter);
  const note = lost ? `This site no longer has the assets of ${nameOf(kept)}.` : "";
  const project = lost ? { ...kept, starter: BLANK } : kept;
  return { project, starter: await fetchStarter(project.starter, known), keeper, note };
}

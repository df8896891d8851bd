// A link carries a project in its fragment, which a browser sends to no server.
import { fromGzipInBase64, gzipInBase64 } from "./encoding.js";
import { isProject, newProject } from "./project.js";

/** @import { Project } from "./project.js" */

export const LINK_START = "#code=";
const MOST_BYTES = 1000000;
const MOST_LETTERS = 200000;
const LIMIT = "a link holds at most 1 MB of code, and 200,000 characters";

/** @param {Project} project */
export async function fragmentFor({ starter, files }) {
  const json = new Blob([JSON.stringify({ starter, files })]);
  const text = await gzipInBase64(json);
  if (json.size > MOST_BYTES || text.length > MOST_LETTERS)
    throw new Error(`This project is too large: ${LIMIT}. Download it instead.`);
  return LINK_START + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export async function projectIn(fragment) {
  const damaged = () =>
    new Error("This link is cut off or damaged. Ask for it again, and copy all of it.");
  const text = fragment.slice(LINK_START.length).replaceAll("-", "+").replaceAll("_", "/");
  let value;
  try {
    const json = text.length > MOST_LETTERS ? null : await fromGzipInBase64(text, MOST_BYTES);
    value = json ? [JSON.parse(await json.text())] : null;
  } catch {
    throw damaged();
  }
  if (!value) throw new Error(`This link is too large: ${LIMIT}. Ask for the project's zip.`);
  if (!isProject(value[0])) throw damaged();
  return newProject(value[0].starter, value[0].files);
}

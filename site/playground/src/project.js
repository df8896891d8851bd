// A project is some C, and the example or template that it started from.

/** @typedef {Record<string, string>} Files */

/**
 * @typedef {object} Project
 * @property {string} starter such as "example/turret"
 * @property {Files} files
 * @property {string} folder the name of its players' saves, which no other game has
 */

export const MOST_FILES = 64;

/** @param {{starter: string}} project */
export const nameOf = ({ starter }) => starter.split("/")[1];

/** Twelve digits that nothing else has. */
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/**
 * @param {string} starter
 * @param {Files} files
 * @returns {Project}
 */
export const newProject = (starter, files) => ({
  starter,
  files: { ...files },
  folder: `${nameOf({ starter })}-${randomName()}`,
});

/**
 * Why a new file cannot have this name, or "" if it can.
 * @param {string} name
 * @param {string[]} others
 */
export function fileNameMistake(name, others) {
  if (!/^\w[\w-]{0,60}\.[ch]$/.test(name))
    return "A file's name is letters, digits, - and _, and ends in .c or .h.";
  if (name.toLowerCase() === "assets.h") return "assets.h is generated; choose another name.";
  if (others.some((other) => other.toLowerCase() === name.toLowerCase()))
    return `There is a file called ${name} already.`;
  return others.length < MOST_FILES ? "" : `A project here has at most ${MOST_FILES} files.`;
}

/**
 * Whether what has been read from a link or from storage has a project's starter and files.
 * @param {any} value
 * @returns {value is Project}
 */
export function isProject(value) {
  const names = Object.keys(value?.files ?? {});
  return (
    typeof value?.starter === "string" &&
    names.length > 0 &&
    names.every(
      (name, i) =>
        typeof value.files[name] === "string" && !fileNameMistake(name, names.slice(0, i)),
    )
  );
}

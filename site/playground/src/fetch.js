// Fetches the playground's own files.

/** The worker replaces the global one. */
const browserFetch = globalThis.fetch.bind(globalThis);

/**
 * The server is asked each time whether the file has changed, so that versions are not mixed.
 * @param {string | URL} path
 */
export async function fetchFile(path) {
  const response = await browserFetch(path, { cache: "no-cache" }).catch(() => null);
  if (response?.ok) return response;
  const cause = response ? `the server answered ${response.status}` : "there is no connection";
  throw new Error(`${path} cannot be fetched: ${cause}; try again.`);
}

/** @param {Response} response */
export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const fetched = new Map();

/**
 * Fetches a file once.
 * @param {string} path
 */
export async function fetchBytes(path) {
  const bytes = fetched.get(path) ?? (await bytesOf(await fetchFile(path)));
  fetched.set(path, bytes);
  return bytes;
}

/** @param {string} path */
export const fetchText = async (path) => new TextDecoder().decode(await fetchBytes(path));

// Takes packs apart and puts them together. src/pack/format.h has the layout, and src/base/hash.c
// the checksum.

/** @typedef {{id: number, part: number, type: number, name: string, bytes: Uint8Array}} Chunk */

const [HEADER_WORDS, ENTRY_WORDS] = [6, 7];
const [MAGIC, VERSION] = [0x4b504850, 1];
const HASH_START = 0x50484f53;
const STRIPE = 16;

/** @param {Uint8Array} bytes */
function wordsOf(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return (/** @type {number} */ index) => view.getUint32(4 * index, true);
}

/** @param {number} hash @param {number} word */
function hashWord(hash, word) {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** @param {Uint8Array} bytes */
function checksum(bytes) {
  const word = wordsOf(bytes);
  const striped = bytes.length - (bytes.length % STRIPE);
  const lanes = [HASH_START, 1, 2, 3];
  for (let i = 0; i < striped / 4; i++) lanes[i % 4] = hashWord(lanes[i % 4], word(i));
  const rest = [0, ...lanes.slice(1), ...bytes.subarray(striped), bytes.length];
  return rest.reduce(hashWord, lanes[0]);
}

/**
 * @param {Uint8Array} pack
 * @returns {Chunk[]}
 */
export function readPack(pack) {
  const word = wordsOf(pack);
  if (word(0) !== MAGIC || word(1) !== VERSION) throw new Error("This is not a pack.");
  const names = pack.subarray(4 * (HEADER_WORDS + word(3) * ENTRY_WORDS));
  return Array.from({ length: word(3) }, (_, index) => {
    const [id, part, type, name, offset, size] = [0, 1, 2, 3, 4, 5].map((field) =>
      word(HEADER_WORDS + index * ENTRY_WORDS + field),
    );
    const spelling = new TextDecoder().decode(names.subarray(name, names.indexOf(0, name)));
    return { id, part, type, name: spelling, bytes: pack.subarray(offset, offset + size) };
  });
}

/**
 * Of several chunks with one id and part, the last is kept.
 * @param {Chunk[]} given
 */
export function writePack(given) {
  const chunks = [...new Map(given.map((chunk) => [`${chunk.id} ${chunk.part}`, chunk])).values()];
  chunks.sort((a, b) => a.id - b.id || a.part - b.part);
  const names = chunks.map(({ name }) => new TextEncoder().encode(`${name}\0`));
  const namesAt = 4 * (HEADER_WORDS + chunks.length * ENTRY_WORDS);
  const chunksAt = names.reduce((sum, name) => sum + name.length, namesAt);
  const pack = new Uint8Array(chunks.reduce((sum, { bytes }) => sum + bytes.length, chunksAt));
  const words = new Uint32Array(pack.buffer, 0, namesAt / 4);
  let [name, offset] = [0, chunksAt];
  for (const [index, { id, part, type, bytes }] of chunks.entries()) {
    const entry = [id, part, type, name, offset, bytes.length, checksum(bytes)];
    words.set(entry, HEADER_WORDS + index * ENTRY_WORDS);
    pack.set(names[index], namesAt + name);
    pack.set(bytes, offset);
    name += names[index].length;
    offset += bytes.length;
  }
  const directory = pack.subarray(4 * HEADER_WORDS, chunksAt);
  words.set([MAGIC, VERSION, pack.length, chunks.length, name, checksum(directory)]);
  return pack;
}

/**
 * A copy of the settings that gives the game's saves another name.
 * @param {Chunk} settings
 * @param {string} folder
 */
export function withSavesFolder(settings, folder) {
  const [at, size] = [128, 64];
  const bytes = Uint8Array.from(settings.bytes).fill(0, at, at + size);
  new TextEncoder().encodeInto(folder, bytes.subarray(at, at + size - 1));
  return { ...settings, bytes };
}

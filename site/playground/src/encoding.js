// Gzip in base64, which is how both a link and a page hold their contents.

/** @param {BlobPart} contents */
export async function gzipInBase64(contents) {
  const packed = new Blob([contents]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Gives null as soon as there are more than `most` bytes. Throws if the text is damaged.
 * @param {string} text
 * @param {number} most
 */
export async function fromGzipInBase64(text, most) {
  const packed = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > most) return reader.cancel().then(() => null);
    parts.push(next.value);
  }
  return new Blob(parts);
}

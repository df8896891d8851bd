// The tool refuses a variable that is outside the state. It does not run here, so this finds such
// variables in a compiled object, which names a segment for each: .bss.score or .data.tick.count.

/** @param {Uint8Array} [object] */
export function variablesIn(object = new Uint8Array()) {
  const text = new TextDecoder("latin1").decode(object);
  const names = Array.from(text.matchAll(/\.(bss|data)\./g), ({ index }) => {
    // A name follows its length.
    const segment = text.slice(index, index + object[index - 1]);
    return segment.match(/^\.\w+\.(?:\w+\.)?([A-Za-z_]\w*)(\.\d+)*$/)?.[1] ?? "";
  });
  return [...new Set(names)].filter((name) => name && !name.startsWith("ph_"));
}

/**
 * The warning about a variable, as a compiler would write it.
 * @param {string} name
 * @param {string} source
 * @param {string} text of the source
 */
export function warningAbout(name, source, text) {
  const declaration = new RegExp(`(\\bstatic\\b|^\\w)[^(/]*\\b${name}\\b\\s*[=;,[]`);
  const index = text.split("\n").findIndex((line) => declaration.test(line));
  return (
    `${source}:${Math.max(index, 0) + 1}: warning: \`${name}\` is a writable global or static, ` +
    "which an edit resets, and which `phosphor run` refuses if the C can change it; " +
    "make it const, or a field in a PH_FIELDS\n"
  );
}

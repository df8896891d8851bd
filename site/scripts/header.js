// Reads a public header into what its page shows: each declaration with the comment above it, as a
// game sees it. Bodies, attributes and the engine's own names and fields are left out.

/**
 * @typedef {object} Entry
 * @property {string[]} names what it declares, with the members of its enums last
 * @property {string} code
 * @property {string} words
 */

const COMMENT = String.raw`/\*(?:[^*]|\*(?!/))*\*/`;
const COMMENTS = new RegExp(COMMENT, "g");
/** A comment, a directive, a function with its body, or a declaration and any comment after it. */
const ITEM = new RegExp(
  [
    COMMENT,
    String.raw`#(?:.*\\\n)*.*`,
    String.raw`[^\s][^;{}]*\) \{\n[^]*?\n\}`,
    String.raw`(?:typedef (?:struct|enum) \w+|struct \w+|enum) \{(?:.*\}.*;|[^]*?\n\}.*;)`,
    String.raw`[^\s](?:${COMMENT}|[^;])*?;(?: +${COMMENT})?`,
  ].join("|"),
  "g",
);
/** Helpers end in an underscore or its numbered forms. The rest are tables, and macros' parts. */
const INTERNAL =
  /_$|^PH_(FOR|MEMBER|DECLARE|ENTRY)_\d+$|^PH_WORD_|^ph_type_|^ph_registration$|^PHOSPHOR_/;

/** What `...` stands for, in the macros that do not pass it to a struct. */
const REST = new Map(
  Object.entries({
    PH_FIELDS: "(type, field), ...",
    PH_TABLE: "(type, field), ...",
    PH_WAS: "old_name, ...",
    PH_PUSH: "item",
    PH_INSERT: "item",
    PH_REQUIRE: "format, ...",
    PH_SHAPES: "shape, ...",
    PH_POSES: "{right, left}, ...",
  }),
);

/** @param {string} comment */
const wordsOf = (comment) => comment.replace(/^\/\*+<? ?|\s*\*\/$|^ \* ?/gm, "");

/** @param {string} code */
function namesOf(code) {
  const bare = code.replace(COMMENTS, "");
  const own = /^#define (\w+)|^PH_STRUCT_\((\w+)|^struct (\w+) \{|^typedef[^{]*\(\*?(\w+)\)\(/
    .exec(bare)
    ?.slice(1)
    .find(Boolean);
  if (own) return [own];
  const members = /^(?:typedef )?enum[^{]*\{([^}]*)/.exec(bare)?.[1].match(/(?<=(^|,)\s*)\w+/g);
  const type = /^typedef.*?(\w+);\s*$/s.exec(bare)?.[1];
  if (type || members) return [...(type ? [type] : []), ...(members ?? [])];
  return bare.match(/\bph_\w+(?=[(,;[])/)?.slice(0, 1) ?? [];
}

/**
 * Writes a PH_STRUCT_ as the struct that it defines. A field that is marked as the engine's stays
 * only if the header's comments speak of it.
 * @param {string} code
 * @param {string} header
 */
function plainStruct(code, header) {
  const [name] = namesOf(code);
  const [body] = code.slice(code.indexOf(",") + 1).split(/\/\* The (?:rest is the )?engine's/);
  const parts = new RegExp(String.raw`\(([^()]*)\)[,);]*(?: +(${COMMENT}))?|${COMMENT}`, "g");
  const lines = [...body.matchAll(parts)].flatMap(([whole, inside, comment = ""]) => {
    if (!inside) return [`${whole.startsWith("/**") ? "" : "\n"}    ${whole}`];
    const [type, field, ...rest] = inside.split(", ");
    const mark = rest.find((word) => word.endsWith("_"));
    if (mark && mark !== "PH_SETTABLE_" && !header.includes(`\`${field}\``)) return [];
    const counts = rest.filter((word) => word !== mark).map((count) => `[${count}]`);
    const note = mark === "PH_SETTABLE_" ? "/* settable */" : "";
    return [
      ["   ", `${type} ${field}${counts.join("")};`, note, comment].filter(Boolean).join(" "),
    ];
  });
  return `typedef struct ${name} {\n${lines.join("\n")}\n} ${name};`;
}

/**
 * A macro as it is called, or with its value if that is plain. Where `...` fills a struct, this
 * names the first field and the struct.
 * @param {string} code
 * @param {string} header
 */
function plainMacro(code, header) {
  const [, name, parameters] = /^#define (\w+)(\(.*?\))?/.exec(code) ?? [];
  if (!parameters) return /_\b/.test(code) ? `#define ${name}` : code;
  const helper = /\b(PH_\w+_)\(/.exec(code)?.[1];
  const body = code + (new RegExp(String.raw`#define ${helper}(.*\\\n)*.*`).exec(header) ?? "");
  const struct = /(?:&\(|PH_DEFINE_\()(ph_\w+)/.exec(body)?.[1];
  const first = /\.(\w+) = __VA_ARGS__/.exec(body)?.[1];
  const fields = struct && `${first ? `${first}, ` : ""}.field = value, ...`;
  const rest = REST.get(name) ?? fields;
  if (!rest || !parameters.includes("...")) return `#define ${name}${parameters}`;
  const note = rest === fields ? ` /* any fields of ${struct} */` : "";
  return `#define ${name}${parameters.replace("...", rest)}${note}`;
}

/**
 * @param {string} code
 * @param {string} header
 */
function plain(code, header) {
  if (code.startsWith("#")) return plainMacro(code, header);
  if (code.startsWith("PH_STRUCT_")) return plainStruct(code, header);
  return code
    .replace(/^static inline ([^{]*) \{.*/s, "$1;")
    .replace(/\s+(__attribute__\(\(\w+\)\)|PH_PRINTF\(.*?\))/g, "")
    .replace(/^.* \*own_fields;\n/m, "");
}

/**
 * @param {string} header its text
 * @param {string} all the text of every header
 */
export function readHeader(header, all) {
  const isOpaque = (/** @type {string} */ name) =>
    !all.includes(`struct ${name} {`) && !all.includes(`PH_STRUCT_(${name},`);
  const [opening, ...items] = header.matchAll(ITEM);
  /** @type {Entry[]} */
  const entries = [];
  /** The entries of which all that was declared is hidden. */
  const hidden = new Set();
  let entry;
  for (const { 0: item, index } of items) {
    if (/^\/\* (clang-format|NOLINT)|^#(?!define)/.test(item)) {
      if (header.startsWith("\n\n", index - 2)) entry = undefined;
      continue;
    }
    const isComment = item.startsWith("/*");
    if (!entry || isComment || header.startsWith("\n\n", index - 2)) {
      entry = /** @type {Entry} */ ({ names: [], code: "", words: isComment ? wordsOf(item) : "" });
      entries.push(entry);
    }
    if (isComment) continue;
    const names = namesOf(item);
    const isForward = /^(typedef )?struct[\w ]+;$/.test(item) && !isOpaque(names[0]);
    if (!names.length || INTERNAL.test(names[0]) || isForward || item.startsWith("extern"))
      hidden.add(entry);
    else if (!entry.names.includes(names[0])) {
      entry.names.push(...names);
      entry.code += `${entry.code && "\n"}${plain(item, header)}`;
    }
  }
  const concept = wordsOf(opening[0]);
  return {
    concept,
    summary: concept.split(/(?<=[.:])\s*\n\n|(?<=\.)\s/)[0].replace(/:$/, "."),
    entries: entries.filter((each) => each.code || !hidden.has(each)),
  };
}

// The website's API pages, against what clang finds in the headers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { pageAt, ROOT, read } from "./site-files.js";

/** @typedef {{ kind: string, name?: string, inner?: Declaration[] }} Declaration */

/** @param {string[]} flags */
const clang = (...flags) =>
  execFileSync("clang", ["-ffreestanding", "-xc", ...flags, `${ROOT}include/phosphor.h`], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });

/** @param {string} name */
const isPublic = (name) =>
  /^ph_.*[^_]$/i.test(name) &&
  !/^PH_(FOR|MEMBER|DECLARE|ENTRY|WORD)_|^ph_type_|^ph_registration$/.test(name);

/** @type {Declaration[]} */
const declarations = JSON.parse(clang("-fsyntax-only", "-Xclang", "-ast-dump=json")).inner;
const macros = [...clang("-E", "-dM").matchAll(/^#define (\w+)(?:\((.*?)\))?/gm)].filter(
  ([, name]) => isPublic(name),
);
const names = new Set(
  declarations
    .flatMap((each) => (each.kind === "EnumDecl" ? (each.inner ?? []) : each))
    .map(({ name }) => name ?? "")
    .concat(macros.map(([, name]) => name))
    .filter(isPublic),
);
const pages = readdirSync(`${ROOT}include/phosphor`).map((header) => ({
  header,
  article: pageAt(`api/${header}tml`).querySelectorAll("article")[0],
}));
const allText = pages.map(({ article }) => article.text).join("\n");

test("each public name has one anchor, on the page of a header that has it", () => {
  const anchors = pages.flatMap(({ header, article }) =>
    article.querySelectorAll(".entry, .entry [id]").map(({ id }) => {
      assert.match(read(`${ROOT}include/phosphor/${header}`), new RegExp(`\\b${id}\\b`));
      return id;
    }),
  );
  assert.deepEqual(anchors.sort(), [...names].sort());
  assert.ok(names.has("PH_KEY_SPACE") && names.has("ph_spawn") && names.has("PH_WAIT"));
});

test("a struct is filed under its own name, with its fields", () => {
  const structs = declarations.filter(
    ({ kind, name, inner }) => kind === "RecordDecl" && inner && names.has(name ?? ""),
  );
  const entries = pages
    .flatMap(({ article }) => article.querySelectorAll(".entry"))
    .map(({ id, text }) => ({ id, text }));
  for (const { name } of structs)
    assert.equal(entries.find(({ text }) => text.includes(`struct ${name} {`))?.id, name);
  assert.match(pageAt("api/kind.html").getElementById("ph_kind")?.text ?? "", /bool projectile;/);
  assert.match(
    pageAt("api/actor.html").getElementById("ph_actor")?.text ?? "",
    /ph_handle handle;/,
  );
});

test("no page shows a name or a field that is the engine's own", () => {
  const shown = new Set(allText.match(/\b(ph|PH)_\w+/g));
  assert.deepEqual(
    [...shown].filter((name) => !isPublic(name)),
    [],
  );
  assert.doesNotMatch(allText, /own_fields|stage_of_life|drop_line|__attribute__|NOLINT/);
});

test("a macro shows its arguments, and what its dots stand for", () => {
  for (const [, name, parameters] of macros) {
    if (parameters === undefined) continue;
    const wanted = parameters.replaceAll(",", ", ").replace("...", "(?!\\.\\.\\.\\)).+");
    assert.match(allText, new RegExp(`#define ${name}\\(${wanted}\\)`));
  }
  assert.match(allText, /#define ph_sound_play\(id, .*ph_sound\b/);
});

test("the manual links each name of the API to its entry", () => {
  let links = 0;
  for (const file of readdirSync(`${ROOT}docs`).filter((each) => each.endsWith(".md"))) {
    const [article] = pageAt(`docs/${file.replace(/md$/, "html")}`).querySelectorAll("article");
    for (const link of article.querySelectorAll("a.name")) {
      assert.match(link.attrs.href, new RegExp(`^\\.\\./api/\\w+\\.html#${link.text}$`));
      links++;
    }
    for (const each of article.querySelectorAll("a, h1, h2, h3")) each.replaceWith(" ");
    assert.deepEqual(
      article.text.match(/\w+/g)?.filter((word) => names.has(word)),
      [],
      file,
    );
  }
  assert.ok(links > 300);
});

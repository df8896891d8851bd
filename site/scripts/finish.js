// Goes through the pages that Hugo has written. It links each name of the API to its entry, and
// gathers the text that the search looks through.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { HTMLElement, parse } from "node-html-parser";

/** @import { Passage } from "../assets/search.js" */
/** @import { Entry } from "./header.js" */

const SITE = "build/site";
const NAME = /\b(?:ph|PH)_\w+/g;
/** How much a match counts, where the manual's is 1. */
const WEIGHTS = { name: 0.7, bareName: 0.3, example: 0.9, background: 0.3 };
const BACKGROUND = /^design\/|CHANGELOG|CONTRIBUTING|README|internals|architecture/;

/** @type {Record<string, { concept: string, entries: Entry[] }>} */
const api = JSON.parse(readFileSync("build/site-parts/data/api.json", "utf8"));
const homes = new Map(
  Object.entries(api).flatMap(([header, { entries }]) =>
    entries.flatMap((entry) => entry.names.map((name) => [name, { header, entry }])),
  ),
);

/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/**
 * In the entry that declares it, a name becomes an anchor instead of a link.
 * @param {HTMLElement} parent
 * @param {string} page
 * @param {Set<string>} anchored
 */
function linkNames(parent, page, anchored) {
  for (const node of parent.childNodes) {
    if (node instanceof HTMLElement) {
      if (!/^(a|h\d|summary|button|samp)$/.test(node.rawTagName)) linkNames(node, page, anchored);
      continue;
    }
    node.rawText = node.rawText.replace(NAME, (name) => {
      const home = homes.get(name);
      if (!home) return name;
      const [first] = home.entry.names;
      if (!page.startsWith("api/") || parent.closest(".entry")?.id !== first) {
        const address = relative(dirname(page), `api/${home.header}.html`);
        return `<a class="name" href="${address}#${name}">${name}</a>`;
      }
      if (name === first || anchored.has(name)) return name;
      anchored.add(name);
      return `<span id="${name}">${name}</span>`;
    });
  }
}

/**
 * @param {HTMLElement} article
 * @param {string} page
 */
function sectionsOf(article, page) {
  const weight = BACKGROUND.test(page) ? WEIGHTS.background : 1;
  /** @type {Passage[]} */
  const sections = [];
  for (const child of article.children) {
    const last = sections.at(-1);
    if (last && !/^h\d$/.test(child.rawTagName)) last.text += ` ${child.text}`;
    else
      sections.push({
        address: last ? `${page}#${child.id}` : page,
        title: child.text,
        place: `Manual: ${sections[0]?.title ?? child.text}`,
        text: "",
        weight: last ? weight : weight * 1.5,
      });
  }
  return sections;
}

/**
 * @param {HTMLElement} main
 * @param {string} page
 * @returns {Passage[]}
 */
function passagesOf(main, page) {
  const article = main.querySelector("article");
  if (article && !page.startsWith("api/"))
    return page === "docs/examples.html" ? [] : sectionsOf(article, page);
  const title = main.querySelector("h1")?.text ?? "";
  if (page === "downloads/index.html")
    return [{ address: page, title, place: "Download and install", text: main.text, weight: 1 }];
  const blurb = main.querySelector(".blurb");
  if (!blurb) return [];
  const files = main.querySelectorAll(".source code");
  const openings = files.map(({ text }) => /^\/\*(.*?)\*\//s.exec(text)?.[1] ?? "");
  const text = [blurb.text.replace(/\.?$/, "."), ...openings].join(" ").replaceAll("\n *", "");
  const place = page.replace(/^(.)(.*)s\/.*/, (_, first, rest) => first.toUpperCase() + rest);
  return [{ address: page, title, place, text, weight: WEIGHTS.example }];
}

/**
 * @param {string} name
 * @param {{ header: string, entry: Entry }} home
 * @returns {Passage}
 */
function passageOfName(name, { header, entry }) {
  const isMember = entry.names.length > 1 && !name.startsWith("ph_");
  const line = entry.code.split("\n").find((each) => each.match(NAME)?.includes(name));
  const text = isMember ? `${line} ${entry.words}` : `${entry.words} ${entry.code}`;
  return {
    address: `api/${header}.html#${name}`,
    title: name,
    place: `API: ${header}.h`,
    text: text.replace(/\/\*+<?|\*\/|^ *\* |`|#define/gm, ""),
    weight: isMember ? WEIGHTS.bareName : WEIGHTS.name,
  };
}

/** @type {Passage[]} */
const passages = [
  ...Array.from(homes, ([name, home]) => passageOfName(name, home)),
  ...Object.entries(api).map(([header, { concept }]) => ({
    address: `api/${header}.html`,
    title: `${header}.h`,
    place: "API",
    text: concept.replaceAll("`", ""),
    weight: WEIGHTS.name,
  })),
];
for (const page of readdirSync(SITE, { recursive: true, encoding: "utf8" }).sort()) {
  if (!/^(?!play(ground)?\/|source\/).*\.html$/.test(page)) continue;
  const html = parse(readFileSync(`${SITE}/${page}`, "utf8"), { blockTextElements: {} });
  const main = html.querySelector("main");
  if (!main) throw new Error(`${page} has no <main>`);
  passages.push(...passagesOf(main, page));
  linkNames(main, page, new Set());
  writeFileSync(`${SITE}/${page}`, html.toString());
}
const text = passages.map((passage) => ({ ...passage, text: oneLine(passage.text) }));
writeFileSync(`${SITE}/search-text.js`, `var searchText = ${JSON.stringify(text)};\n`);

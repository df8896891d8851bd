// Searches the manual, the API and the examples with MiniSearch.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { SYNONYMS } from "./synonyms.js";

/** @import { SearchOptions } from "minisearch" */

/**
 * A section of a page, or a name of the API.
 * @typedef {object} Passage
 * @property {string} address
 * @property {string} title
 * @property {string} place the page that it is on
 * @property {string} text
 * @property {number} weight
 */
/**
 * @typedef {object} Hit
 * @property {string} address
 * @property {string} title
 * @property {string} place
 * @property {string[]} excerpt every second piece matches the query
 */
/** @typedef {{ message: string, hits: Hit[] }} Answer */

const MOST_HITS = 20;
/** Where the first rank scores a half. */
const PHRASE_BONUS = 0.2;
const [EXCERPT_BEFORE, EXCERPT_LENGTH] = [40, 160];
const WORD = /([\p{L}\p{N}_]+)/gu;
const FILLERS = new Set(
  "a an and are can do does for how i in is it make my of on or ph the to use what with".split(" "),
);
/** @type {Hit[]} */
const STARTING_POINTS = [
  ["docs/cheatsheet.html", "Cheat sheet", "The common calls on one page"],
  ["examples/index.html", "Examples", "Small programs, one idea each"],
  ["api/index.html", "API reference", "Every name, by header"],
].map(([address, title, text]) => ({ address, title, place: "", excerpt: [text] }));

/** @type {Map<string, string>} */
const stems = new Map();

/**
 * A name stays whole. Other words lose their endings, and British spellings.
 * @param {string} word
 */
function stem(word) {
  if (!stems.has(word)) {
    const lower = word.toLowerCase();
    const plain = lower.replace(/(?<=\w{3})our/, "or").replace("centre", "center");
    stems.set(word, FILLERS.has(lower) ? "" : lower.includes("_") ? lower : stemmer(plain));
  }
  return stems.get(word) ?? "";
}

/**
 * A name is also found by its parts, as ph_sound_loop is by "looping sound".
 * @param {string} word
 */
const termsOf = (word) => [...new Set([word, ...word.split("_")].map(stem))].filter(Boolean);

/**
 * @param {string} text
 * @param {string[]} terms
 */
function excerptOf(text, terms) {
  const matches = (/** @type {string} */ word) =>
    termsOf(word).some((term) => terms.includes(term));
  const first = [...text.matchAll(WORD)].find(([word]) => matches(word))?.index ?? 0;
  const start = first > EXCERPT_BEFORE ? text.lastIndexOf(" ", first - EXCERPT_BEFORE) + 1 : 0;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  const pieces = [start ? "…" : ""];
  for (const part of text.slice(start, end < 0 ? undefined : end).split(WORD))
    if (matches(part)) pieces.push(part, "");
    else pieces[pieces.length - 1] += part;
  if (end >= 0) pieces[pieces.length - 1] += "…";
  return pieces;
}

/** @param {Passage[]} passages */
export function makeSearcher(passages) {
  const index = new MiniSearch({
    fields: ["title", "place", "file", "text"],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: termsOf,
    searchOptions: {
      processTerm: stem,
      combineWith: "AND",
      prefix: (term, i, terms) => i === terms.length - 1 && term.length > 2,
      weights: { prefix: 0.2, fuzzy: 0.45 },
      boost: { title: 4, place: 2, file: 2 },
      boostDocument: (id) => passages[id].weight,
    },
  });
  index.addAll(
    passages.map((passage, id) => ({
      ...passage,
      id,
      file: /([\w-]+)\.html$/.exec(passage.address)?.[1],
    })),
  );

  /**
   * Scores for different words cannot be compared, so the hits for the query and those for it in
   * the manual's words are merged by their ranks. A name or a phrase as it was typed goes first.
   * @param {string} query
   * @param {SearchOptions} options
   */
  function find(query, options) {
    const reworded = SYNONYMS.reduce((words, [theirs, ours]) => words.replace(theirs, ours), query);
    const typed = query.toLowerCase();
    /** @param {Passage} passage */
    const bonus = ({ title, text }) => {
      if (title.includes("_") && title.toLowerCase() === typed) return title === query ? 4 : 3;
      return typed.includes(" ")
        ? [title, text].filter((each) => each.toLowerCase().includes(typed)).length * PHRASE_BONUS
        : 0;
    };
    /** @type {Map<number, { passage: Passage, terms: string[], score: number }>} */
    const found = new Map();
    for (const words of new Set([reworded, query]))
      for (const [rank, { id, terms }] of index.search(words, options).entries()) {
        const hit = found.get(id) ?? { passage: passages[id], terms, score: bonus(passages[id]) };
        hit.score += 1 / (rank + 2);
        found.set(id, hit);
      }
    return [...found.values()].sort((a, b) => b.score - a.score);
  }

  /**
   * @param {string} query
   * @returns {Answer}
   */
  return (query) => {
    const inParts = query.replaceAll("_", " ");
    /** @type {[string, string, SearchOptions][]} */
    const attempts = [
      [`Results for “${query}”`, query, {}],
      [`Nothing matches “${query}”. These are spelt much like it:`, query, { fuzzy: 0.2 }],
      [`Nothing has all of “${query}”. These have part of it:`, inParts, { combineWith: "OR" }],
    ];
    for (const [message, words, options] of attempts) {
      const hits = find(words, options)
        .slice(0, MOST_HITS)
        .map(({ passage, terms }) => ({ ...passage, excerpt: excerptOf(passage.text, terms) }));
      if (hits.length) return { message, hits };
    }
    return {
      message: `Nothing matches “${query}”. Try another word for it, or look through these:`,
      hits: STARTING_POINTS,
    };
  };
}

Object.assign(globalThis, { makeSearcher });

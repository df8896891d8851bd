// CodeMirror, with a state for each file, and the row of files above it.
import { completeAnyWord, completeFromList, ifNotIn } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { element, make, notify } from "./dom.js";
import { fileNameMistake } from "./project.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { Message, Place } from "./messages.js" */
/** @import { Files } from "./project.js" */

const NEW_SOURCE = '#include "assets.h"\n\n#include <phosphor.h>\n\n';
const PROSE = ["String", "CharLiteral", "LineComment", "BlockComment"];

/**
 * The word at a place, or with no column its whole line.
 * @param {EditorState} state
 * @param {Place} place
 */
function rangeOf(state, { line, column }) {
  const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
  if (!column) return { from: to - text.trimStart().length, to };
  const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, column - 1));
  const at = from + before.length;
  return { from: at, to: state.wordAt(at)?.to ?? at };
}

export class Editor {
  #view = new EditorView({ parent: element("editor") });
  /** That of the file which shows is out of date. @type {Map<string, EditorState>} */
  #states = new Map();
  /** The project's own, which the editor changes. @type {Files} */
  #files = {};
  /** @type {Map<string, ReturnType<EditorView["scrollSnapshot"]>>} */
  #scrolls = new Map();
  #showing = "";
  /** @type {Message[]} */
  #messages = [];
  #changed;
  #extensions;

  /**
   * @param {() => void} changed
   * @param {() => Completion[]} names what there is to complete
   */
  constructor(changed, names) {
    this.#changed = changed;
    /** @param {CompletionContext} context */
    const complete = async (context) => {
      const known = await completeFromList(names())(context);
      const labels = new Set(known?.options.map(({ label }) => label));
      const words = (await completeAnyWord(context))?.options ?? [];
      const others = words.filter(({ label }) => !labels.has(label));
      return known && { ...known, options: [...known.options, ...others] };
    };
    const language = cpp();
    this.#extensions = [
      // The page has that key run the game.
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      basicSetup,
      keymap.of([indentWithTab]),
      language,
      language.language.data.of({ autocomplete: ifNotIn(PROSE, complete) }),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Code", "aria-describedby": "keys" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.#files[this.#showing] = state.doc.toString();
        changed();
      }),
    ];
    element("add-file").onclick = () => this.#addFile();
    element("delete-file").onclick = () => this.#deleteFile();
  }

  /** @param {Files} files */
  open(files) {
    const names = Object.keys(files);
    this.#files = files;
    this.#states = new Map(names.map((name) => [name, this.#stateFor(files[name])]));
    this.#showing = "";
    this.#scrolls.clear();
    this.#show("main.c" in files ? "main.c" : names[0]);
  }

  /** Marks these messages at their lines, in place of any others. @param {Message[]} messages */
  mark(messages) {
    this.#messages = messages;
    for (const [name, stored] of this.#states) {
      const state = name === this.#showing ? this.#view.state : stored;
      const diagnostics = messages.flatMap(({ severity, text, place }) =>
        place?.file === name ? { ...rangeOf(state, place), severity, message: text } : [],
      );
      const change = state.update(setDiagnostics(state, diagnostics));
      if (name === this.#showing) this.#view.dispatch(change);
      else this.#states.set(name, change.state);
    }
    this.#listFiles();
  }

  /** @param {Place} place */
  goTo(place) {
    if (!this.#states.has(place.file)) return;
    this.#show(place.file);
    const anchor = rangeOf(this.#view.state, place).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  /** Puts `name` at the cursor, in place of any id that is there. @param {string} name */
  insert(name) {
    const { state } = this.#view;
    const word = state.wordAt(state.selection.main.head);
    const isId = word && /^(SPRITE|FONT|SOUND|MUSIC)_/.test(state.sliceDoc(word.from, word.to));
    const { from, to } = isId ? word : state.selection.main;
    const selection = { anchor: from + name.length };
    this.#view.dispatch({ changes: { from, to, insert: name }, selection, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {string} doc */
  #stateFor(doc) {
    return EditorState.create({ doc, extensions: this.#extensions });
  }

  /** @param {string} name */
  #show(name) {
    if (this.#states.has(this.#showing)) this.#states.set(this.#showing, this.#view.state);
    this.#scrolls.set(this.#showing, this.#view.scrollSnapshot());
    this.#showing = name;
    this.#view.setState(this.#states.get(name) ?? this.#view.state);
    this.#view.scrollDOM.scrollTop = 0;
    this.#view.dispatch({ effects: this.#scrolls.get(name) });
    this.#listFiles();
  }

  #listFiles() {
    const buttons = Array.from(this.#states.keys(), (name) => {
      const wrong = this.#messages.some((m) => m.severity === "error" && m.place?.file === name);
      const onclick = () => {
        this.#show(name);
        this.#view.focus();
      };
      const button = make("button", { onclick, className: wrong ? "wrong" : "" }, name);
      button.setAttribute("aria-current", String(name === this.#showing));
      return button;
    });
    element("files").replaceChildren(...buttons);
    element("delete-file").hidden = buttons.length < 2;
  }

  #addFile() {
    const name = prompt("The new file's name, such as enemy.c or enemy.h")?.trim();
    if (!name) return;
    const mistake = fileNameMistake(name, Object.keys(this.#files));
    notify(mistake);
    if (mistake) return;
    this.#files[name] = name.endsWith(".c") ? NEW_SOURCE : "#pragma once\n\n";
    const state = this.#stateFor(this.#files[name]);
    this.#states.set(name, state.update({ selection: { anchor: state.doc.length } }).state);
    this.#show(name);
    this.#view.focus();
    this.#changed();
  }

  #deleteFile() {
    if (!confirm(`Delete ${this.#showing}? This cannot be undone.`)) return;
    delete this.#files[this.#showing];
    this.#states.delete(this.#showing);
    this.#show(Object.keys(this.#files)[0]);
    this.#view.focus();
    this.#changed();
  }
}

// Run, Restart and Stop: from the open project to a running game, and what comes back from it.
import { Compiler } from "./compiler.js";
import { element } from "./dom.js";
import { buildMessages, placeIn } from "./messages.js";
import { fillPage } from "./page.js";
import { Player } from "./player.js";
import { nameOf } from "./project.js";

/** @import { Mode } from "./builder.js" */
/** @import { Assets } from "./catalog.js" */
/** @import { Message } from "./messages.js" */
/** @import { Output } from "./output.js" */
/** @import { Report } from "./player.js" */
/** @import { Files, Project } from "./project.js" */

/** @typedef {{project: Project, assets: Assets}} Open */
/** @typedef {{page: string, program: Uint8Array, files: Files}} Version */
/** @typedef {{state: Uint8Array, waits: string}} Handover */

/** By playground_kept. */
const KEPT = [
  "",
  "Running. The edit did not fit the scene's state, so the scene has started again.",
  "Running the edit, with the game's state kept. Restart plays it from the start.",
];
const RESTARTED = "The edit cannot go on from the game's state, so the game starts again.";
/** By ph_log_level. @type {Message["severity"][]} */
const SEVERITIES = ["info", "info", "warning", "error"];

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(["'])(?:\\.|(?!\1).)*\1?/g;

/** A script's place is the number of its wait in the file. @param {Files} files */
const waitsOf = (files) =>
  Object.values(files)
    .map((text) => text.replace(COMMENT_OR_LITERAL, "").split("PH_WAIT").length)
    .join();

/** @param {number} bytes */
export const megabytes = (bytes) => `${Math.round(bytes / 1e6)}\u00a0MB`;

export class Runner {
  #compiler;
  #output;
  #player = new Player(element("game"), (report) => this.#hear(report));
  /** Counts what the user has asked for, so that a slow answer can tell that it is out of date. */
  #turns = { development: 0, release: 0 };
  /** The one in the frame. @type {Version | undefined} */
  #version;
  /**
   * The last run that was handed over. It is kept until a version has got going, so that a broken
   * edit does not cost the player's place.
   * @type {Handover | undefined}
   */
  #handover;
  /** Whether the version in the frame has only just taken over. */
  #onTrial = false;
  #live = false;
  #failed = false;
  /** Whether its log is left out, so that a later version's errors stay in sight. */
  #quiet = false;
  #wantsFocus = false;
  /** Keeps the log in order while a line is looked up. */
  #shown = Promise.resolve();

  /**
   * @param {Output} output
   * @param {number} compilerBytes
   */
  constructor(output, compilerBytes) {
    this.#output = output;
    this.#compiler = new Compiler((fetched) =>
      fetched < compilerBytes
        ? output.status(
            `Fetching the compiler, ${megabytes(compilerBytes)}…`,
            fetched / compilerBytes,
          )
        : output.status("Compiling…"),
    );
  }

  /**
   * Shows the build's messages. Gives nothing if there are errors, or if Stop or another build in
   * the same mode has come since.
   * @param {Open} open
   * @param {Mode} mode
   * @returns {Promise<Version | undefined>}
   */
  async build({ project, assets }, mode) {
    const turn = ++this.#turns[mode];
    const files = { ...project.files };
    this.#output.status("Compiling…");
    try {
      const [built, pack, additions] = await Promise.all([
        this.#compiler.build({ files, macros: assets.macros, mode }),
        assets.pack(),
        mode === "development" ? Player.additions() : "",
      ]);
      const { program } = built;
      const blank = built.page.replace("<head>", () => `<head>${additions}`);
      const page = program && (await fillPage(blank, nameOf(project), program, pack));
      if (turn !== this.#turns[mode]) return undefined;
      element("game").classList.add("used");
      const messages = buildMessages(built.messages, files);
      this.#output.replace(messages.map((message) => withAdvice(message, assets)));
      this.#quiet = !program;
      if (program && page) return { page, program, files };
      this.#output.status(
        `The code has errors.${this.#live ? " The last version is still running." : ""}`,
      );
    } catch (error) {
      if (turn === this.#turns[mode]) this.#output.status(/** @type {Error} */ (error).message);
    }
    return undefined;
  }

  /**
   * @param {Open} open
   * @param {{keepState: boolean, focus: boolean}} how
   */
  async run(open, { keepState, focus }) {
    if (focus) this.#output.reveal();
    const version = await this.build(open, "development");
    if (!version) return focus ? this.#output.reveal() : undefined;
    const turn = this.#turns.development;
    const waits = waitsOf(this.#version?.files ?? {});
    const state = keepState && this.#live ? await this.#player.state() : undefined;
    if (turn !== this.#turns.development) return;
    if (state || !keepState) this.#handover = state && { state, waits };
    this.#wantsFocus = focus || this.#player.hasFocus;
    this.#play(version, this.#handover);
  }

  stop() {
    this.#turns.development++;
    this.#turns.release++;
    this.#compiler.cancel();
    this.#player.stop();
    this.#version = this.#handover = undefined;
    this.#setLive(false);
  }

  get live() {
    return this.#live;
  }

  /** For when another project is opened. */
  forget() {
    this.stop();
    this.#player.saves = {};
  }

  /** @param {boolean} live */
  #setLive(live) {
    this.#live = live;
    element("game").classList.toggle("live", live);
  }

  /** @param {Version} version @param {Handover} [handover] */
  #play(version, handover) {
    this.#version = version;
    this.#failed = this.#live = false;
    this.#onTrial = Boolean(handover);
    const restartScripts = handover?.waits !== waitsOf(version.files);
    this.#player.play(version.page, { state: handover?.state, restartScripts });
  }

  /** @param {Report} report */
  #hear({ lines, started, kept, settled, ended, hung }) {
    const version = this.#version;
    if (!version) return;
    for (const line of lines ?? []) this.#show(line, version);
    if (started || kept) {
      this.#setLive(true);
      this.#output.status(KEPT[kept ?? 0] || "Running.");
      if (this.#wantsFocus) this.#player.focus();
    } else if (settled) {
      [this.#handover, this.#onTrial] = [undefined, false];
    } else if (ended && this.#onTrial && !hung) {
      // The edit may count on something that a `start` hook now does.
      this.#show({ level: 1, text: RESTARTED }, version);
      this.#play(version);
    } else if (ended) {
      if (this.#player.hasFocus) element("run").focus({ preventScroll: true });
      if (this.#wantsFocus) this.#output.reveal();
      this.#setLive(false);
      this.#output.status(
        this.#failed ? "The game has stopped at an error." : "The game has ended.",
      );
    }
  }

  /**
   * An error is put at the innermost line of the game's own that led to it.
   * @param {NonNullable<Report["lines"]>[number]} line
   * @param {Version} version
   */
  #show({ level, text, offsets }, { program, files }) {
    const severity = SEVERITIES[level] ?? "info";
    if (this.#quiet && severity === "info") return;
    const traced = offsets?.length && !this.#failed;
    this.#failed ||= severity === "error";
    const list = this.#output.edition;
    const callers = traced ? this.#compiler.lines(program, offsets).catch(() => []) : [];
    this.#shown = Promise.all([callers, this.#shown]).then(([found]) => {
      const place = [String(text), ...found].map((each) => placeIn(each, files)).find(Boolean);
      const rest = placeIn(String(text), files) ? String(text).replace(/^\S+ /, "") : String(text);
      if (list === this.#output.edition) this.#output.add({ severity, text: rest, place });
    });
  }
}

/**
 * @param {Message} message
 * @param {Assets} assets
 */
function withAdvice(message, assets) {
  if (/^variable .* uninitialized/.test(message.text))
    return {
      ...message,
      text: `${message.text}; set it, or if it must outlast a wait make it a field`,
    };
  const called = message.text.match(/^call to undeclared (?:library )?function '(\w+)'/)?.[1];
  if (called)
    return {
      ...message,
      text: `\`${called}\` is not declared above this line. A game has no C library; API lists the engine's calls`,
    };
  const id = /undeclared identifier '((SPRITE|ANIM|EVENT|SHAPE|FONT|SOUND|MUSIC|LEVEL|DATA)_\w+)'/;
  const name = message.text.match(id)?.[1];
  if (!name) return message;
  const others = assets.elsewhere(name).slice(0, 3).join(" or ");
  const advice = others ? `did you mean ${others}?` : "Assets lists what there is";
  return { ...message, text: `this project has no ${name}; ${advice}` };
}

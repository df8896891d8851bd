// Where a page keeps its saves, when it writes them, and the dialog that exports and imports them.
import { SavesLock } from "./lock.js";
import { downloadLink, element, notify } from "./shell.js";
import {
  carryOverReload,
  openStorage,
  storageEndsWithBrowser,
  takeCarriedFiles,
} from "./storage.js";

/** @import { Files } from "./files.js" */
/** @import { Program } from "./program.js" */

/** From platform.h. */
const LOCK_TRY = 1;
/** PH_SAVE_FILE_LIMIT */
const LARGEST_FILE = 16 << 20;
/** The name under which a file passes between the page and the engine. */
const TRANSFER = "transfer";
const CURRENT = "SAVES.DAT";

const NO_STORAGE = "The browser allows this page no storage, so saves last only until it closes.";
const FORGETFUL = "When Safari quits, it erases the saves of a game that is inside another site.";
const ADVICE = "To keep them, press Saves and export them.";

const dialog = /** @type {HTMLDialogElement} */ (element("saves"));

/** @param {string} text */
function report(text) {
  Object.assign(element("saves-status"), { textContent: text, className: "done" });
}

/** @param {string} reason */
function refuse(reason) {
  const textContent = `${reason}. Your saves have not changed.`;
  Object.assign(element("saves-status"), { textContent, className: "urgent" });
}

/**
 * @param {string} label
 * @param {(button: HTMLButtonElement) => void} action
 */
function makeButton(label, action) {
  const button = document.createElement("button");
  button.textContent = label;
  button.onclick = () => action(button);
  return button;
}

export class Saves {
  #program;
  #files;
  #folder = "";
  /** @type {SavesLock | undefined} */
  #lock;
  #warning = "";
  #hasSaved = false;

  /**
   * @param {Program} program
   * @param {Files} files
   */
  constructor(program, files) {
    this.#program = program;
    this.#files = files;
  }

  /** The game stands still while this is true. */
  get showing() {
    return dialog.open;
  }

  /** @param {string} folder */
  open(folder) {
    this.#folder = folder;
    const prefix = `phosphor/${folder}/`;
    const storage = openStorage(prefix);
    if (storage) this.#lock = new SavesLock(prefix);
    this.#lock?.takeTurn();
    this.#files.saves = storage ?? takeCarriedFiles(folder);
    this.#warning = !storage ? NO_STORAGE : storageEndsWithBrowser() ? FORGETFUL : "";
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => this.#flushInTurn());
  }

  /** Shows the Saves button, and warns the player if saves will not last. */
  offer() {
    const button = element("open-saves");
    button.hidden = false;
    button.classList.toggle("urgent", Boolean(this.#warning));
    button.onclick = () => this.#show();
    const chooser = /** @type {HTMLInputElement} */ (element("saves-file"));
    chooser.onchange = async () => {
      const [file] = chooser.files ?? [];
      if (file) await this.#import(file);
      chooser.value = "";
    };
    element("import").onclick = () => chooser.click();
    element("export").onclick = () => this.#export();
    element("restart").onclick = () => this.#restart();
    element("close-saves").onclick = () => dialog.close();
    this.#warn();
  }

  /**
   * ph_platform_lock_saves. When a try fails, the page has the engine write as soon as this tab's
   * turn has come. A page cannot wait, so any other request is granted.
   * @param {number} request
   */
  lock(request) {
    if (request !== LOCK_TRY) return true;
    if (!this.#hasSaved) this.#warn();
    this.#hasSaved = true;
    if (!this.#lock || this.#lock.held) return true;
    this.#flushInTurn();
    return false;
  }

  #warn() {
    if (this.#warning) notify(`${this.#warning} ${ADVICE}`);
  }

  #flush() {
    this.#program.exports.flushSaves();
  }

  async #flushInTurn() {
    await this.#lock?.takeTurn();
    this.#flush();
    // The browser may freeze a hidden tab, which could then not be asked for its turn.
    if (document.hidden) this.#lock?.endTurn();
  }

  #show() {
    element("saves-warning").textContent = this.#warning;
    report("");
    dialog.showModal();
    this.#listVersions();
  }

  #restart() {
    const { saves } = this.#files;
    this.#flush();
    if (saves instanceof Map) carryOverReload(this.#folder, saves);
    location.reload();
  }

  #export() {
    const program = this.#program;
    program.exports.exportSaves(program.keepText(this.#folder), program.keepText(TRANSFER));
    const bytes = this.#files.paths.get(TRANSFER) ?? new Uint8Array();
    this.#files.paths.delete(TRANSFER);
    const name = `${this.#folder}.sav`;
    downloadLink(name, bytes).click();
    report(`Exported as ${name}.`);
  }

  /** @param {File} file */
  async #import(file) {
    const program = this.#program;
    const contents = await file
      .slice(0, LARGEST_FILE + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    await this.#lock?.takeTurn();
    this.#files.paths.set(TRANSFER, new Uint8Array(contents));
    const [game, path] = [this.#folder, TRANSFER].map((text) => program.keepText(text));
    const error = program.exports.importSaves(game, path);
    this.#files.paths.delete(TRANSFER);
    if (error) return refuse(program.text(error));
    report("Imported, and combined with the saves that were here. Restart to play with them.");
    element("restart").hidden = false;
    this.#listVersions();
  }

  /** The numbered files of save/disk.h. */
  #listVersions() {
    const names = [...this.#files.saves.keys()].filter((name) => /^SAVES\.\d+$/.test(name)).sort();
    element("versions").hidden = names.length === 0;
    element("version-list").replaceChildren(...names.map((name) => this.#versionRow(name)));
  }

  /** @param {string} name */
  #versionRow(name) {
    const row = document.createElement("li");
    const confirmed = makeButton("Delete for good", () => {
      this.#files.saves.delete(name);
      this.#listVersions();
    });
    row.append(
      name,
      makeButton("Swap in", () => this.#swapIn(name)),
      makeButton("Delete", (button) => button.replaceWith(confirmed)),
    );
    return row;
  }

  /**
   * Exchanges a numbered file with the current one, so that doing it again undoes it.
   * @param {string} name
   */
  async #swapIn(name) {
    await this.#lock?.takeTurn();
    this.#flush();
    const { saves } = this.#files;
    const [current, wanted] = [saves.get(CURRENT), saves.get(name)];
    if (!wanted) return this.#listVersions();
    try {
      if (current) saves.set(name, current);
      saves.set(CURRENT, wanted);
    } catch {
      saves.set(name, wanted);
      return refuse("The browser's storage is full");
    }
    this.#restart();
  }
}

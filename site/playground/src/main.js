// Joins the playground's parts to its buttons. docs/playground.md has the outline.
import { BLANK, openAddress, openStarter } from "./address.js";
import { showAssets } from "./asset-list.js";
import { Assets } from "./catalog.js";
import { dialog, element, input, notify } from "./dom.js";
import { download, zipOf } from "./downloads.js";
import { Editor } from "./editor.js";
import { fetchText } from "./fetch.js";
import { fragmentFor } from "./link.js";
import { Output } from "./output.js";
import { nameOf } from "./project.js";
import { showProjects } from "./project-list.js";
import { megabytes, Runner } from "./runner.js";

/** @import { Catalog } from "./catalog.js" */
/** @import { Open } from "./runner.js" */
/** @import { Keeper } from "./work.js" */

const UNSAVED =
  "This browser cannot store your work: its storage is full or turned off. Use Share or " +
  "Download to keep it, or delete older work under Open.";

/** @type {Catalog} */
let catalog;
/** @type {Runner} */
let runner;
/** @type {Open & {keeper: Keeper}} */
let open;
let unsaved = false;
/** The address that `open` belongs to. */
let address = "";

const editor = new Editor(keep, completions);
const output = new Output(editor);

/** @param {Error} error */
const complain = (error) => notify(error.message);

function completions() {
  const { choices, macros } = open.assets;
  const ids = new Set([...choices.map(({ name }) => name), ...Object.keys(macros)]);
  return [
    ...catalog.api,
    ...Array.from(ids, (label) => ({ label, type: "constant", boost: label in macros ? 0 : -9 })),
  ];
}

function keep() {
  try {
    const { id, copied } = open.keeper.keep(open.project);
    if (location.search !== `?work=${id}` || location.hash)
      history.replaceState(null, "", `?work=${id}`);
    address = location.href;
    if (copied) notify("Another tab has changed this work, so yours is now a copy. Open has both.");
    else if (unsaved) notify("");
    unsaved = false;
  } catch {
    unsaved = true;
    notify(UNSAVED);
  }
}

async function followAddress() {
  if (unsaved && !confirm("Your work has not been stored. Leave it?"))
    return history.pushState(null, "", address);
  address = location.href;
  const wanted = address;
  const { project, starter, keeper, note } = await openAddress(catalog.starters).catch(
    async (error) => ({ ...(await openStarter(BLANK, catalog.starters)), note: error.message }),
  );
  if (wanted !== address) return;
  open = { project, keeper, assets: new Assets(catalog.library, project, starter) };
  unsaved = false;
  runner.forget();
  editor.open(project.files);
  output.replace([]);
  output.status("Ready.");
  notify(note);
  element("name").textContent = nameOf(project);
  document.title = `${nameOf(project)} · Playground · Phosphor`;
}

async function share() {
  const link = new URL(await fragmentFor(open.project), location.origin + location.pathname).href;
  input("link").value = link;
  element("copy").textContent = "Copy";
  dialog("share").showModal();
  input("link").select();
}

async function copyLink() {
  input("link").select();
  // A page that is served over plain HTTP has no clipboard.
  const copied = await navigator.clipboard?.writeText(input("link").value).then(
    () => true,
    () => false,
  );
  element("copy").textContent = copied ? "Copied" : "Press Ctrl+C";
}

async function downloadPage() {
  dialog("download").close();
  const name = `${nameOf(open.project)}.html`;
  output.reveal();
  const version = await runner.build(open, "release");
  if (!version) return output.reveal();
  download(name, version.page);
  output.status(`Made ${name}, which plays with no server.`);
}

async function downloadProject() {
  dialog("download").close();
  download(`${nameOf(open.project)}.zip`, await zipOf(open));
}

/** @param {string} href */
function go(href) {
  history.pushState(null, "", href);
  followAddress().catch(complain);
}

function listen() {
  /** @param {boolean} keepState */
  const run = (keepState) => runner.run(open, { keepState, focus: true });
  /** @type {Record<string, () => unknown>} */
  const buttons = {
    run: () => run(true),
    start: () => run(true),
    restart: () => run(false),
    stop() {
      runner.stop();
      output.status("Stopped.");
    },
    "show-projects": () => showProjects(catalog.starters, go, () => unsaved && keep()),
    "show-assets": () => showAssets(open.assets, (name) => editor.insert(name)),
    "show-share": share,
    "show-download": () => dialog("download").showModal(),
    copy: copyLink,
    "download-page": downloadPage,
    "download-project": downloadProject,
  };
  for (const [id, action] of Object.entries(buttons))
    element(id).onclick = () => Promise.resolve().then(action).catch(complain);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^(Enter|s)$/.test(event.key)) return;
    event.preventDefault();
    // Saving reloads a game that is running, as under `phosphor run`, but never starts one.
    if (event.key === "s") keep();
    if (event.key === "s" && !runner.live) return;
    void runner.run(open, { keepState: !event.shiftKey, focus: false });
  });
  addEventListener("popstate", () => followAddress().catch(complain));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
}

async function main() {
  element("dismiss").onclick = () => notify("");
  if (location.protocol === "file:")
    throw new Error("A browser runs the playground only from a web server; serve this folder.");
  catalog = JSON.parse(await fetchText("catalog.json"));
  runner = new Runner(output, catalog.compilerBytes);
  element("compiler-size").textContent = megabytes(catalog.compilerBytes);
  await followAddress();
  listen();
}

main().catch(complain);

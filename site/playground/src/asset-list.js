// The dialog that lists every id, with its picture or its sound.
import { dialog, element, input, make } from "./dom.js";

/** @import { Assets, LibraryAsset } from "./catalog.js" */

const audio = new Audio();

/** @param {string} group such as "game/escape" */
const headingOf = (group) => group.replace(/(.*)\/(.*)/, "From the $1 $2");

/** @param {string} name @param {LibraryAsset} [asset] */
function previewOf(name, asset) {
  const path = `library/${asset?.paths[0]}`;
  if (path.endsWith(".png")) return make("img", { loading: "lazy", alt: "", src: path });
  if (!/\.(wav|ogg)$/.test(path)) return make("span", {}, name.split("_")[0].toLowerCase());
  const onclick = () => {
    if (!audio.paused && audio.src.endsWith(path)) return audio.pause();
    audio.src = path;
    audio.play().catch((cause) => console.debug("No preview:", cause));
  };
  return make("button", { onclick, ariaLabel: `Listen to ${name}` }, "▶ Listen");
}

/**
 * @param {Assets} assets
 * @param {(name: string) => void} choose
 */
export function showAssets(assets, choose) {
  /** @type {Map<string, HTMLElement[]>} */
  const groups = new Map();
  for (const { name, group, asset } of assets.choices) {
    const onclick = () => {
      dialog("assets").close();
      choose(name);
    };
    const inside = Object.keys(asset?.macros ?? {}).slice(1);
    const card = make(
      "li",
      {},
      make("div", { className: "preview" }, previewOf(name, asset)),
      make("button", { onclick, className: "id" }, name),
      make("small", {}, inside.join(" ")),
    );
    groups.set(group, [...(groups.get(group) ?? []), card]);
  }
  const filter = () => {
    const words = input("asset-filter").value.toUpperCase().split(/\s+/);
    const sections = Array.from(groups).flatMap(([group, cards]) => {
      const shown = cards.filter((card) =>
        words.every((word) => card.children[1].textContent?.includes(word)),
      );
      return shown.length ? [make("h3", {}, headingOf(group)), make("ul", {}, ...shown)] : [];
    });
    element("asset-list").replaceChildren(
      ...(sections.length ? sections : ["No id has that in it."]),
    );
  };
  filter();
  input("asset-filter").oninput = filter;
  dialog("assets").onclose = () => audio.pause();
  dialog("assets").showModal();
}

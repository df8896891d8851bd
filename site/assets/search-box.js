// The search box of every page. The library and the text are fetched when it is first used.
import { element, make } from "./elements.js";

/** @import { Answer, Hit } from "./search.js" */

/**
 * Scripts, unlike other files, load in a site that is opened from disk.
 * @param {URL} address
 */
const load = (address) =>
  new Promise((onload, onerror) =>
    document.head.append(make("script", { src: address.href, onload, onerror })),
  );

/** @param {URL} root the site's folder */
export function addSearchBox(root) {
  const form = element("search");
  const query = /** @type {HTMLInputElement} */ (element("query"));
  const results = element("results");
  /** @type {Promise<(query: string) => Answer> | undefined} */
  let searcher;

  function prepare() {
    searcher ??= Promise.all([
      load(new URL("search.js", root)),
      load(new URL("search-text.js", root)),
    ]).then(() => Reflect.get(window, "makeSearcher")(Reflect.get(window, "searchText")));
    return searcher;
  }

  /** @param {Hit} hit */
  const item = ({ address, title, place, excerpt }) =>
    make(
      "li",
      {},
      make(
        "a",
        { href: new URL(address, root).href },
        make("strong", {}, title),
        make("small", {}, place),
        make("span", {}, ...excerpt.map((text, i) => (i % 2 ? make("mark", {}, text) : text))),
      ),
    );

  async function show() {
    results.hidden = !query.value.trim();
    if (results.hidden) return;
    element("found").textContent = "Searching…";
    try {
      const { message, hits } = (await prepare())(query.value.trim());
      element("found").textContent = message;
      element("hits").replaceChildren(...hits.map(item));
      results.scrollTop = 0;
    } catch {
      searcher = undefined;
      element("found").textContent =
        "The search did not load; check your connection, and try again.";
    }
  }

  /** @param {number} step */
  function moveFocus(step) {
    const stops = [query, ...results.querySelectorAll("a")];
    stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
  }

  form.hidden = false;
  query.oninput = query.onfocus = show;
  form.onsubmit = async (event) => {
    event.preventDefault();
    await show();
    moveFocus(1);
  };
  form.onkeydown = (event) => {
    if (event.key === "Escape") {
      query.focus();
      results.hidden = true;
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      moveFocus(event.key === "ArrowDown" ? 1 : -1);
    } else return;
    event.preventDefault();
  };
  element("hits").onclick = () => results.toggleAttribute("hidden", true);
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Node && form.contains(target))) results.hidden = true;
    });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === query || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    query.focus();
  });
}

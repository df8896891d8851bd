// The dialog that lists the user's work, the templates and the examples.
import { dialog, element, make } from "./dom.js";
import { nameOf } from "./project.js";
import { deleteWork, listWork } from "./work.js";

/**
 * @param {string[]} starters
 * @param {(address: string) => void} go
 * @param {() => void} madeRoom called when work has been deleted
 */
export function showProjects(starters, go, madeRoom) {
  /** @param {string} href @param {string} text */
  const link = (href, text) => {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      dialog("projects").close();
      go(href);
    };
    return make("a", { href, onclick }, text);
  };
  const work = listWork().map((kept) => {
    const when = new Date(kept.changed).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const title = `${nameOf(kept)}, ${when}`;
    const onclick = () => {
      if (!confirm(`Delete your work on ${title}? This cannot be undone.`)) return;
      deleteWork(kept.id);
      row.remove();
      madeRoom();
    };
    const remove = make("button", { onclick, ariaLabel: `Delete ${title}` }, "Delete");
    const row = make("li", {}, link(`?work=${kept.id}`, title), remove);
    return row;
  });
  element("work-list").replaceChildren(...work);
  for (const sort of ["template", "example"])
    element(`${sort}-list`).replaceChildren(
      ...starters
        .filter((starter) => starter.startsWith(`${sort}/`))
        .map((starter) => nameOf({ starter }))
        .map((name) => make("li", {}, link(`?${sort}=${name}`, name))),
    );
  dialog("projects").showModal();
}

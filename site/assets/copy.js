import { make } from "./elements.js";

/** How long a button says what it has done, in milliseconds. */
const NOTICE = 2000;

/**
 * A page on plain HTTP has no clipboard, so there the code is selected for the reader to copy.
 * @param {HTMLElement} code
 */
async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return "Copied";
  } catch {
    getSelection()?.selectAllChildren(code);
    return document.execCommand("copy") ? "Copied" : "Selected";
  }
}

export function addCopyButtons() {
  for (const code of document.querySelectorAll("pre")) {
    const button = make(
      "button",
      { type: "button", className: "copy", ariaLive: "polite" },
      "Copy",
    );
    button.onclick = async () => {
      button.textContent = await copy(code);
      setTimeout(() => button.replaceChildren("Copy"), NOTICE);
    };
    const block = make("div", { className: "code" }, button);
    code.replaceWith(block);
    block.append(code);
  }
}

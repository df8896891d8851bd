// Plays a game in a frame. On a phone the frame fills the window, to have room for touch controls.
import { element, make } from "./elements.js";

const IS_PHONE = matchMedia("(pointer: coarse)").matches;

/** @param {string} device */
function showControlsOf(device) {
  const choice = document.getElementById(`use-${device}`);
  if (choice instanceof HTMLInputElement) choice.checked = true;
}

export function addPlayer() {
  const player = element("player");
  const poster = /** @type {HTMLAnchorElement} */ (element("play"));
  const frame = () => player.querySelector("iframe");

  // A new frame, since a reload would be refused on a page from disk.
  function start() {
    const fresh = make("iframe", {
      className: "screen",
      title: player.ariaLabel ?? "",
      allow: "autoplay; fullscreen; gamepad",
      src: poster.href,
      onload: () => fresh.contentWindow?.focus(),
    });
    (frame() ?? poster).replaceWith(fresh);
  }

  /** @param {boolean} filled */
  function setFilled(filled) {
    document.body.classList.toggle("filled", filled);
    if (filled && !frame()) start();
    if (!filled && IS_PHONE) frame()?.replaceWith(poster);
    frame()?.contentWindow?.focus();
  }

  // It is a step in the history, so that the browser's own Back leaves it too.
  function fill() {
    history.pushState("filled", "");
    setFilled(true);
  }

  poster.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (IS_PHONE) fill();
    else start();
  };
  element("restart").onclick = start;
  element("enlarge").onclick = fill;
  element("leave").onclick = () => history.back();
  element("player-buttons").hidden = false;
  addEventListener("popstate", () => setFilled(history.state === "filled"));
  if (history.state === "filled") setFilled(true);

  if (IS_PHONE) showControlsOf("touch");
  addEventListener("gamepadconnected", () => showControlsOf("gamepad"));
}

// Every page can be read without this: a game then opens as a page of its own, and the reel waits.
import { addCopyButtons } from "./copy.js";
import { addPlayer } from "./player.js";
import { addSearchBox } from "./search-box.js";

const reel = document.getElementById("reel");
if (reel instanceof HTMLVideoElement && !matchMedia("(prefers-reduced-motion)").matches)
  reel.play().catch(() => console.debug("The reel waits for its play button"));

const sidebar = document.querySelector(".sidebar");
const current = sidebar?.querySelector("[aria-current]");
if (matchMedia("(max-width: 800px)").matches) sidebar?.removeAttribute("open");
else if (sidebar && current instanceof HTMLElement)
  sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 2;

if (document.getElementById("player")) addPlayer();
addCopyButtons();
addSearchBox(new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src));

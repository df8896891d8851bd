// Every page works without this: a game then opens in the whole window, and the reel waits.

const reel = document.getElementById("reel");
if (reel instanceof HTMLVideoElement && !matchMedia("(prefers-reduced-motion)").matches)
  reel.play().catch(() => console.debug("The reel waits for its play button"));

// A phone needs the whole window, to have room for the touch controls.
const play = document.getElementById("play");
if (play instanceof HTMLAnchorElement && !matchMedia("(pointer: coarse)").matches)
  play.addEventListener("click", (event) => {
    event.preventDefault();
    const frame = Object.assign(document.createElement("iframe"), {
      className: "screen",
      title: play.getAttribute("aria-label"),
      allow: "autoplay; fullscreen; gamepad",
      src: play.href,
      onload: () => frame.contentWindow?.focus(),
    });
    play.replaceWith(frame);
  });

if (matchMedia("(max-width: 800px)").matches)
  document.querySelector(".sidebar")?.removeAttribute("open");

const filter = document.getElementById("filter");
if (filter instanceof HTMLInputElement) {
  filter.closest("p")?.removeAttribute("hidden");
  filter.addEventListener("input", () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const name of document.querySelectorAll(".names li"))
      name.toggleAttribute("hidden", !name.textContent.toLowerCase().includes(wanted));
    for (const header of document.querySelectorAll(".names"))
      header.toggleAttribute("hidden", !header.querySelector("li:not([hidden])"));
  });
}

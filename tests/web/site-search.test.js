// What the website's search finds, run on its own script and text with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { read, SITE } from "./site-files.js";

/** @type {(query: string) => import("../../site/assets/search.js").Answer} */
const search = runInNewContext(
  `${read(`${SITE}search.js`)};${read(`${SITE}search-text.js`)};makeSearcher(searchText)`,
);

/** What a newcomer types, and an address that must be among the first five. */
const QUERIES = {
  "looping sound": /sound\.html#(loop|ph_sound_loop)/,
  "high score": /saves?\.html/,
  highscores: /saves?\.html/,
  collision: /collision\.html|#touching/,
  hitbox: /collision\.html|shape\.html/,
  "how do I play music": /music/,
  "save game": /saves?\.html/,
  gravity: /movement\.html|body\.html/,
  "moving platforms": /movement\.html|lifts/,
  "coyote time": /movement\.html|body\.html|platformer/,
  tilemap: /levels?\.html/,
  LDtk: /ldtk\.html/,
  spritesheet: /sprites?\.html/,
  animation: /anim/,
  controller: /input\.html/,
  multiplayer: /online\.html|players?\b/,
  "screen shake": /camera/,
  pathfinding: /pathfinding|worlds\.html/,
  raycast: /#rays|ph_ray/,
  "random number": /random/,
  "draw text": /text\.html/,
  localization: /#translations/,
  "color blend": /drawing\.html|color\.html|blend/,
  "itch.io": /web\.html|shipping\.html|tutorial\.html/,
  "hot reload": /live\.html/,
  "pause menu": /pause/,
  install: /downloads|#installing/,
  "getting started": /tutorial\.html/,
  particles: /particle|fireworks/,
  colision: /collision\.html|#touching/,
  ph_spwan: /#ph_spawn$/,
  ph_camera_fol: /#ph_camera_follow$/,
};

test("a newcomer's words find the page for them", () => {
  const missed = Object.entries(QUERIES).flatMap(([query, wanted]) => {
    const first = search(query).hits.slice(0, 5);
    return first.some(({ address }) => wanted.test(address)) ? [] : query;
  });
  assert.deepEqual(missed, []);
});

test("a name finds its own entry first, in any case", () => {
  for (const [query, address] of [
    ["PH_JUMP", "api/input.html#PH_JUMP"],
    ["ph_key_space", "api/button.html#PH_KEY_SPACE"],
    ["ph_kind", "api/kind.html#ph_kind"],
    ["PH_KIND", "api/kind.html#PH_KIND"],
    ["ph_spawn()", "api/actor.html#ph_spawn"],
  ])
    assert.equal(search(query).hits[0].address, address);
});

test("where nothing matches, it says so and offers places to look", () => {
  for (const query of ["xyzzyq", "<>", "the"]) {
    const { message, hits } = search(query);
    assert.match(message, /^Nothing matches/);
    assert.equal(hits[0].address, "docs/cheatsheet.html");
  }
});

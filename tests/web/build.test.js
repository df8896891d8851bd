// What the build makes, checked with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./browser.js";

test("a blank game's page is under 350 KB", (t) => {
  const page = readFileSync(`${ROOT}build/web/bin/template_blank/index.html`);
  t.diagnostic(`${page.length} bytes`);
  assert.ok(page.length < 350_000);
});

test("the vector resampler agrees with the plain one", async () => {
  const { instance } = await WebAssembly.instantiate(readFileSync(`${ROOT}build/web/cubic.wasm`));
  const agreements = /** @type {(trials: number) => number} */ (instance.exports.agreements);
  assert.equal(agreements(2000), 2000);
});

// Gamepads, which are made up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, served } from "./games.js";
import { madeUpDisplay, madeUpGamepads } from "./stand-ins.js";

test("a gamepad's buttons and stick arrive, and unplugging lets go", async (t) => {
  const { page, logged } = await open(t, served("probe"), { scripts: [madeUpGamepads] });
  await page.evaluate(() =>
    standIns.pads.push({
      index: 5,
      connected: true,
      mapping: "standard",
      axes: [0, 0],
      buttons: [false, false, true].map((pressed) => ({ pressed })),
    }),
  );
  await logged("+fire");
  await page.evaluate(() => standIns.pads[0].axes.fill(-1, 0, 1));
  await logged("+left");
  await page.evaluate(() => standIns.pads.pop());
  await logged("-fire");
});

test("an unmapped gamepad steers by its hat, and not by a pedal or a late button", async (t) => {
  const { page } = await open(t, served("probe"), { scripts: [madeUpGamepads, madeUpDisplay] });
  const presses = await page.evaluate(async () => {
    const rest = 9 / 7;
    /** @param {number} value */
    const hat = (value) => [0, -1, 0, 0, 0, 0, 0, 0, 0, value];
    /** @type {string[]} */
    const lines = [];
    console.log = (line) => line.startsWith("+") && lines.push(line);
    for (const [index, states] of [
      [0, rest, -1, rest, -1 / 7, rest, 5 / 7].map(hat),
      [0, 1].map((x) => [0, 0, -1, 0, 0, -1, x, 0]),
    ].entries())
      for (const axes of states) {
        const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === 12 }));
        standIns.pads = [{ index, connected: true, mapping: "", axes, buttons }];
        await standIns.refresh(60, 0.2);
      }
    return lines;
  });
  assert.deepEqual(presses, ["+up", "+right", "+down", "+left", "+right"]);
});

test("a second gamepad joins, pulls a trigger and rumbles", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=devices`, {
    scripts: [madeUpGamepads],
  });
  /** @param {number} index */
  const plugIn = (index) =>
    standIns.pads.push({
      index,
      id: "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
      connected: true,
      mapping: "standard",
      axes: [0, 0, 0, index - 1],
      buttons: Array.from({ length: 16 }, (_, i) => ({
        pressed: index === 1 && i === 9,
        value: i === 6 ? index * 0.8 : 0,
      })),
      vibrationActuator: { playEffect: async () => console.log(`pad ${index} rumbles`) },
    });
  await page.evaluate(plugIn, 0);
  await logged("aims up");
  await logged("prompt Square");
  await page.evaluate(plugIn, 1);
  await logged("player 2 pulls");
  await logged("pad 1 rumbles");
});

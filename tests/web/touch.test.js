// Games on phones and tablets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until } from "./browser.js";
import { open, served } from "./games.js";
import { madeUpDisplay } from "./stand-ins.js";

/** @import { Page } from "playwright-core" */

test("on a phone, one finger steers while another fires or clicks", async (t) => {
  const { page, logged } = await open(t, served("probe"), PHONE);
  await page.waitForSelector("#stick");
  const stick = await page.locator("#stick").boundingBox();
  const fire = await page.getByText("Fire", { exact: true }).boundingBox();
  assert.ok(stick && fire);
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [
    { id: 1, x: stick.x + stick.width - 10, y: stick.y + stick.height / 2 },
    { id: 2, x: fire.x + fire.width / 2, y: fire.y + fire.height / 2 },
  ];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await logged("+right");
  await logged("+fire");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await logged("-right");
  await logged("-fire");

  const picture = await page.locator("#screen").boundingBox();
  assert.ok(picture);
  const onPicture = { id: 3, x: picture.x + picture.width / 2 + 1, y: picture.y + 1 };
  for (const fingers of [[touchPoints[0]], [touchPoints[0], onPicture]])
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
  await logged("+click");
});

test("a phone gets a second stick, its own prompts, and its keyboard for a field", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=devices`, PHONE);
  await logged("prompt Fire");
  const stick = await page.locator("#right-stick").boundingBox();
  assert.ok(stick);
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [{ x: stick.x + stick.width / 2, y: stick.y + 10 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await logged("aims up");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.goto(`${served("probe")}?level=form`);
  await page.waitForSelector("#keyboard");
  await page.locator("#screen").tap();
  await page.waitForSelector("#typing:focus");
  await page.keyboard.insertText("Zoë");
  await page.keyboard.press("Enter");
  await logged("named Zoë");
  assert.ok(await page.locator("#stick").isVisible());
});

/**
 * Waits until a page offers just these controls. A stick has no text.
 * @param {Page} page
 * @param {string[]} labels
 */
async function offers(page, labels) {
  const shown = page.locator(":is(.control, .stick):visible");
  const sorted = async () => (await shown.allTextContents()).sort().join();
  await until(async () => (await sorted()) === labels.join(), `the controls ${labels}`);
}

test("a phone gets the controls that a scene reads, and OK and Back in a menu", async (t) => {
  const { page } = await open(t, `${served("endless")}?level=1`, PHONE);
  await offers(page, ["", "Fire", "Pause"]);
  await page.getByText("Pause").tap();
  await offers(page, ["", "Back", "OK", "Pause"]);
  await page.getByText("Back").tap();
  await offers(page, ["", "Fire", "Pause"]);
  // Losing the focus pauses the game too.
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await offers(page, ["", "Back", "OK", "Pause"]);
});

test("a game that reads only the mouse gets no controls", async (t) => {
  const { page } = await open(t, served("gems"), { ...PHONE, scripts: [madeUpDisplay] });
  await page.evaluate(() => standIns.refresh(60, 1));
  assert.equal(await page.locator("body.touching").count(), 1);
  await offers(page, []);
});

test("on any screen, controls are whole and cover neither the picture nor each other", async (t) => {
  const { page, logged } = await open(t, `${served("probe")}?level=all`, PHONE);
  await logged("reads all");
  await page.waitForSelector("#right-stick");
  for (const [width, height] of [
    [568, 320],
    [320, 568],
    [390, 844],
    [844, 390],
    [768, 1024],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const parts = page.locator(":is(#screen, .control, .stick, #corner button):visible");
    const boxes = await parts.evaluateAll(async (all) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return all.map((part) => part.getBoundingClientRect().toJSON());
    });
    assert.equal(boxes.length, 11);
    assert.ok(boxes[0].width > width / 2);
    for (const [i, a] of boxes.entries()) {
      const where = `part ${i} at ${width}x${height}`;
      assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, where);
      assert.ok(Math.min(a.width, a.height) >= 42, where);
      for (const b of boxes.slice(0, i))
        assert.ok(
          a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom,
          where,
        );
    }
  }
});

// Opens pages that the built program writes in headless Chromium, and uses them as a reader would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const NAME = "</script><img src=x onerror=alert(1)> Zoë";
const COMMENT = "<b>bold?</b> & <!-- /* review.js */";
// White could win at ply 13, and lets Black's queen walk away instead.
const GAME = String.raw`[GameType "Base"]
[White "${NAME}"]
1. wS1 2. bS1 wS1- 3. wQ -wS1 4. bQ bS1- 5. wA1 -wQ 6. bG1 bQ/ 7. wA2 \wQ 8. bG2 bQ-
9. wA3 /wQ 10. bG3 bQ\ 11. wA1 \bQ 12. bA1 bG2- 13. wA1 bA1- {${COMMENT}}
14. bB1 bG1/ 15. wB1 -wQ 16. bB1 bG1`;

/**
 * Fails if the page has an error or asks for anything but itself.
 * @param {string} game
 * @param {{width: number, height: number}} viewport
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 */
async function withReview(game, viewport, use) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const folder = mkdtempSync(join(tmpdir(), "waggle-"));
  try {
    const file = join(folder, "review.html");
    const url = pathToFileURL(file).href;
    execFileSync(process.env.WAGGLE ?? "waggle", ["review", "-", "--depth=2", "--html", file], {
      input: game,
    });
    const page = await browser.newPage({ viewport });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url() === url || faults.push(request.url()));
    await page.goto(url);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

test("steps through a game by key and click, with the file's text as text", () =>
  withReview(GAME, { width: 1280, height: 800 }, async (page) => {
    const count = (/** @type {string} */ selector) => page.locator(selector).count();
    const tilesShown = "#board > :not(.mark) .tile";
    assert.equal(await page.textContent("h1"), `${NAME} (White) against Black`);

    await page.keyboard.press("ArrowRight");
    assert.equal(await page.textContent("#played"), "2. bS1 wS1-");
    assert.deepEqual([await count(tilesShown), await count(".hand .tile")], [2, 20]);
    await page.click("#last");
    assert.equal(await count('#board > g:has([data-piece="bB1"]) [data-piece="bG1"]'), 1);
    await page.keyboard.press("Home");
    assert.equal(await count(tilesShown), 0);
    await page.click("#plot");
    assert.match((await page.textContent("#played")) ?? "", /^8\. /);

    await page.click("#moves li:nth-child(13) button");
    assert.equal(await page.textContent("#fault"), "missed win");
    assert.equal(await page.textContent("#better-outlook"), "White wins");
    assert.equal(await page.textContent("#comment"), COMMENT);
    assert.deepEqual([await count(".played .arrow"), await count(".better .arrow")], [1, 1]);
    await page.keyboard.press("b");
    assert.deepEqual([await count(".mark.played"), await count(".mark.better")], [0, 1]);
    assert.equal(await count("img, b"), 0);
  }));

test("fits a phone, with artwork for every kind", () =>
  withReview("Base+MLPTWIKZUDHE;;;wE;bT wE-", { width: 360, height: 740 }, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const button = await page.locator("#next").boundingBox();
    assert.ok(button && button.y + button.height < 740);

    await page.click("summary");
    const widths = await page
      .locator("#key use:not(.face)")
      .evaluateAll((emblems) => emblems.map((emblem) => emblem.getBoundingClientRect().width));
    assert.equal(widths.filter((width) => width > 0).length, 17);
  }));

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { click, count, eventually, folder, isInSight, nqueens, visit } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/** @param {string[]} words */
const trace = (...words) => nqueens(["trace", ...words]);

/**
 * @param {string[]} words What follows `nqueens trace`.
 * @param {import("./harness.js").Options} [options]
 */
function open(words, options) {
  const file = join(folder, "trace.html");
  trace(...words, "-o", file);
  return visit(file, "", options);
}

/** @type {(page: Page, pattern: RegExp) => Promise<void>} */
const says = async (page, pattern) => assert.match(await page.innerText("#sentence"), pattern);

/** @param {Page} page */
const masks = (page) => page.locator("#masks .across").allTextContents();

/** @param {Page} page */
const position = async (page) => Number(await page.inputValue("#scrubber"));

test("steps to the first solution and back", async () => {
  const page = await open(["4"]);
  await says(page, /^The search starts.* Row 1 has 4 open squares\.$/);
  while ((await count(page, "#solutions li")) === 0 && (await position(page)) < 20) {
    await click(page, "Forward");
  }
  await says(page, /^Solution 1:/);
  assert.equal(await count(page, "#board .queen"), 4);
  assert.deepEqual(await page.locator("#stack td:last-child").allTextContents(), [
    "1111",
    "0001",
    "1000",
    "0010",
    "0000",
  ]);
  await click(page, "Back");
  await says(page, /^Place a queen in row 4, column 3\. Every row has a queen\.$/);
  assert.equal(await count(page, "#solutions li:not(.later)"), 0);
  await click(page, "Back");
  assert.equal(await count(page, "#board .queen"), 3);
});

test("shows the masks of the text trace at every step of a puzzle", async () => {
  const puzzle = ["5", "--queen", "3,2", "--block", "2,4"];
  const lines = trace(...puzzle).split("\n\n")[0];
  const page = await open(puzzle);
  for (const line of lines.split("\n").slice(1)) {
    assert.deepEqual(await masks(page), line.match(/[01]{5}/g), line);
    await page.keyboard.press("ArrowRight");
  }
  await says(page, /The search is over/);
  assert.equal(await count(page, "#board .given"), 1);
});

test("marks attacked, open and tried squares", async () => {
  const page = await open(["4"]);
  await page.fill("#scrubber", "4");
  await says(page, /^Backtrack: lift the queen from row 2, column 3\. The row has 1 square left/);
  assert.equal(await count(page, "#board .tried"), 1);
  assert.equal(await count(page, "#board .dot"), 3 + 1);
  const shaded = await page.getAttribute("#board .attacked", "d");
  assert.equal(shaded?.match(/M\d \d/g)?.join(), "M0 1,M1 1,M0 2,M2 2,M0 3,M3 3");
});

test("works by keyboard", async () => {
  const page = await open(["8"]);
  await page.keyboard.press("n");
  await page.keyboard.press("n");
  await says(page, /^Solution 2:/);
  await page.keyboard.press("End");
  await says(page, /92 solutions in 2057 calls\.$/);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await position(page), 0);
  await page.focus("#scrubber");
  await page.keyboard.press("ArrowRight");
  assert.equal(await position(page), 1);
  await page.focus("#forward");
  await page.keyboard.press("Space");
  assert.deepEqual([await position(page), await page.innerText("#play")], [2, "Play"]);
  await page.keyboard.press("+");
  assert.equal(await page.inputValue("#speed"), "5");
});

test("plays at the chosen speed, pauses, and stops at the end", async () => {
  const page = await open(["6"]);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.selectOption("#speed", "5");
  await page.keyboard.press("Space");
  await page.clock.runFor(2100);
  await page.keyboard.press("Space");
  await page.clock.runFor(1000);
  assert.equal(await position(page), 1 + 10);
  await page.selectOption("#speed", "10000");
  await click(page, "Play");
  await page.clock.runFor(200);
  await says(page, /4 solutions in 153 calls\.$/);
  assert.equal(await page.innerText("#play"), "Play");
});

test("holds all of N = 10, and jumps to any solution", async () => {
  const page = await open(["10"]);
  assert.equal(await page.isVisible("#cut"), false);
  await page.keyboard.press("End");
  await says(page, /724 solutions in 35539 calls\.$/);
  await page.click("#solutions li:nth-child(700) button");
  await says(page, /^Solution 700:/);
  await click(page, "Next solution");
  assert.equal(await count(page, "#solutions li:not(.later)"), 701);
});

test("says that a long trace was cut", async () => {
  const page = await open(["32"]);
  assert.match(await page.innerText("#cut"), /cut after 100000 steps/);
  await page.keyboard.press("ArrowRight");
  assert.equal((await masks(page))[0], "1".padEnd(32, "0"));
  await page.keyboard.press("End");
  await says(page, /The trace was cut here\.$/);
});

test("shows the smallest boards", async () => {
  for (const [size, ending] of [
    "1 solution in 1 call",
    "1 solution in 2",
    "0 solutions",
  ].entries()) {
    const page = await open([String(size)]);
    await page.keyboard.press("End");
    await says(page, new RegExp(`The search is over: ${ending}`));
  }
});

test("speaks Chinese to a Chinese browser, and switches", async () => {
  const page = await open(["4", "--base", "0"], { locale: "zh-CN" });
  await click(page, "下一步");
  await says(page, /^在第 0 行第 0 列放一个皇后。/);
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
  for (const label of await page.locator("[data-word]").allTextContents()) {
    assert.match(label, /\p{Script=Han}/u);
  }
  await click(page, "English");
  await says(page, /^Place a queen in row 0, column 0\./);
});

test("fits a phone, with each bit under its column", async () => {
  const page = await open(["10"], { viewport: { width: 360, height: 640 } });
  await click(page, "Next solution");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const board = await page.locator("#board").boundingBox();
  const bit = await page.locator("#masks .left .across > :nth-child(8)").boundingBox();
  assert(board && bit);
  assert(Math.abs(bit.x - (board.x + 0.7 * board.width)) < 1);
  assert(Math.abs(bit.width - board.width / 10) < 1);
});

test("keeps a file's name as text", async () => {
  const name = `<!--<script><b id="bold">&amp;\\'八皇后.txt`;
  writeFileSync(join(folder, name), "Q...\n....\n....\n....\n");
  const page = await open(["--puzzle", join(folder, name)]);
  assert.equal(await page.textContent("#title"), name);
  assert.equal(await count(page, "#bold"), 0);
});

test("says why a puzzle allows nothing, and shows no square as safe", async () => {
  const page = await open(["4", "--queen", "1,1", "--queen", "3,3"]);
  assert.match(await page.innerText("#contradiction"), /\(1,1\) and \(3,3\) share a diagonal/);
  assert.equal((await page.getAttribute("#board .attacked", "d"))?.match(/M/g)?.length, 16);
  await click(page, "中文");
  assert.doesNotMatch(await page.innerText("#contradiction"), /[a-z]/);
  assert.doesNotMatch(await page.innerText("pre"), /solution|each/);
});

test("opens the solution that was double-clicked", async () => {
  const page = await open(["8"]);
  await page.keyboard.press("End");
  await page.dblclick("#solutions li:nth-child(86) button");
  await says(page, /^Solution 86:/);
  assert.equal(await count(page, "#solutions li"), 92);
});

test("plays on Space after a button was clicked", async () => {
  const page = await open(["8"]);
  await click(page, "Next solution");
  await page.keyboard.press("Space");
  assert.equal(await page.innerText("#play"), "Pause");
});

test("keeps the stack's last column in sight, and scrolls it by keyboard", async () => {
  for (const size of ["12", "32"]) {
    const page = await open([size], { viewport: { width: 1280, height: 800 } });
    assert(await isInSight(page, "#stack tr:first-child td:last-child"));
    const overflow = await page.$eval("#calls", (calls) => calls.scrollWidth - calls.clientWidth);
    assert.equal(overflow > 0, size === "32");
    if (overflow === 0) continue;
    await page.press("#calls", "ArrowRight");
    await eventually(async () => assert(await page.$eval("#calls", (calls) => calls.scrollLeft)));
  }
});

test("keeps the board and controls in sight on a phone, either way up", async () => {
  const page = await open(["8"], { viewport: { width: 640, height: 360 } });
  for (const id of ["#board", "#masks", "#controls"]) assert(await isInSight(page, id), id);
  await page.setViewportSize({ width: 360, height: 640 });
  await click(page, "Next solution");
  await page.evaluate(() => scrollTo(0, 700));
  await page.click("#solutions button");
  await eventually(async () => assert(await isInSight(page, "#board")));
});

test("keeps its step and language through a reload", async () => {
  const page = await open(["6"]);
  await click(page, "Next solution");
  await click(page, "中文");
  const step = await position(page);
  await eventually(async () =>
    assert.match(await page.evaluate(() => location.hash), /step.*lang/),
  );
  await page.reload();
  assert.equal(await position(page), step);
  await says(page, /^第 1 个解/);
});

test("makes an attacked light square darker than a safe dark one", async () => {
  const page = await open(["4"]);
  const [light, dark, tint, opacity] = await page.$eval("#board", (board) => {
    const [dark, attacked] = [...board.children].map((child) => getComputedStyle(child));
    return [getComputedStyle(board).backgroundColor, dark.fill, attacked.fill, attacked.opacity];
  });
  const grey = (/** @type {string} */ colour) => {
    const [red, green, blue] = (colour.match(/\d+/g) ?? []).map(Number);
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  };
  const attacked = grey(light) + Number(opacity) * (grey(tint) - grey(light));
  assert(grey(dark) - attacked > grey(light) - grey(dark));
});

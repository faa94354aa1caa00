import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { NQUEENS, CHROMIUM } = process.env;
assert(NQUEENS && CHROMIUM, "start these tests with tests/page/run");

const folder = mkdtempSync(join(tmpdir(), "nqueens-page-"));
const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});

/** @type {string[]} Console messages, exceptions, and requests for anything but the page. */
const complaints = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
const trace = (...words) => execFileSync(NQUEENS, ["trace", ...words], { encoding: "utf8" });

/**
 * @param {string[]} words What follows `nqueens trace`.
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function open(words, options) {
  const file = join(folder, "trace.html");
  const address = pathToFileURL(file).href;
  trace(...words, "-o", file);
  const context = await browser.newContext({ offline: true, locale: "en-GB", ...options });
  const page = await context.newPage();
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === address || complaints.push(request.url()));
  await page.goto(address);
  return page;
}

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, pattern: RegExp) => Promise<void>} */
const says = async (page, pattern) => assert.match(await page.innerText("#sentence"), pattern);

/** @type {(page: Page, selector: string) => Promise<number>} */
const count = (page, selector) => page.locator(selector).count();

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
  assert.equal(await count(page, "#solutions li"), 0);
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
  assert.equal(await count(page, "#solutions li"), 701);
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

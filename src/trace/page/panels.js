"use strict";
/* exported drawLabels, drawMasks, shiftMasks, drawStack, drawSolutions */

/** @type {(mask: number, size: number) => string} */
const binary = (mask, size) => (size === 0 ? "" : mask.toString(2).padStart(size, "0"));

/** @param {TraceData} data */
function drawLabels({ size, base }) {
  for (const id of ["row-labels", "column-labels"]) {
    const labels = Array.from({ length: size }, (_, i) => element("span", "", String(i + base)));
    part(id).replaceChildren(...labels);
  }
}

/**
 * @param {MaskName[]} names
 * @param {Masks} masks
 * @param {number} size
 * @param {Words} words
 */
function drawMasks(names, masks, size, words) {
  const rows = names.map((name) => {
    const digits = [...binary(masks[name], size)];
    const bits = digits.map((digit) => element("span", digit === "1" ? "set" : "", digit));
    return element(
      "div",
      `mask ${name}`,
      element("span", "name", words.labels[name]),
      element("div", "window", element("div", "across", ...bits)),
    );
  });
  part("masks").replaceChildren(...rows);
}

/**
 * Slides the diagonal masks in from where they stood a row before.
 * @param {number} rowsDown 1 or -1.
 * @param {number} size
 * @param {number} duration In milliseconds.
 */
function shiftMasks(rowsDown, size, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [name, from] of Object.entries({ left: rowsDown, right: -rowsDown })) {
    const transform = [`translateX(${(100 * from) / size}%)`, "none"];
    part("masks")
      .querySelector(`.${name} .across`)
      ?.animate({ transform }, { duration, easing: "ease-out" });
  }
}

/**
 * Every depth has a line, used or not, so that what follows the table holds still.
 * @param {Moment} moment
 * @param {TraceData} data
 */
function drawStack(moment, { size, base }) {
  const { calls, queens } = moment;
  const lines = Array.from({ length: size + 1 }, (_, row) => {
    if (row >= calls.length) return element("tr", "", element("td", ""));
    const { columns, left, right, open } = calls[row];
    const bits = [...binary(open, size)].map((digit, column) => {
      if (column === queens[row]) return element("mark", "", digit);
      return digit === "1" && wasTried(moment, row, column) ? element("s", "", digit) : digit;
    });
    const line = element(
      "tr",
      "",
      element("td", "", String(row + base)),
      ...[columns, left, right].map((mask) => element("td", "", binary(mask, size))),
      element("td", "", ...bits),
    );
    if (row === queens.length) line.setAttribute("aria-current", "true");
    return line;
  });
  part("stack").replaceChildren(...lines);
}

/**
 * A solution stays in the list once it has been reached, so that a click moves no other. Only what
 * has changed is drawn, since there may be hundreds.
 * @param {number} found
 * @param {number} reached
 * @param {Recording} recording
 * @param {Words} words
 */
function drawSolutions(found, reached, recording, words) {
  const list = part("solutions");
  const shown = list.childElementCount;
  recording.solutions.slice(shown, reached).forEach((index, i) => {
    const number = shown + i + 1;
    const picture = thumbnail(recording.momentAt(index).queens);
    const button = element("button", "", picture, String(number));
    button.setAttribute("aria-label", words.phrases.solutionName(number));
    button.dataset.step = String(index);
    list.append(element("li", "", button));
  });
  [...list.children].forEach((item, i) => item.classList.toggle("later", i >= found));
  if (reached > shown) list.scrollTop = list.scrollHeight;
  part("found").textContent = words.phrases.found(found);
}

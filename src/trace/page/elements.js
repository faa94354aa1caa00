"use strict";
/* exported part, element, shape, squaresWhere, chequers, disc, crownAt, crosses */

// What both pages draw with. Boards are SVG, with squares of side 1.

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
function part(id, kind) {
  const found = document.querySelector(`#${id}`);
  if (!(found instanceof (kind ?? Element))) throw new Error(`the page lacks #${id}`);
  return /** @type {Kind} */ (found);
}

/**
 * Strings among the children become text, never markup.
 * @param {string} tag
 * @param {string} look
 * @param {(Node | string)[]} children
 */
function element(tag, look, ...children) {
  const made = document.createElement(tag);
  if (look) made.className = look;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * One path that fills every square which passes a test.
 * @param {string} look
 * @param {number} size
 * @param {(row: number, column: number) => boolean} passes
 */
function squaresWhere(look, size, passes) {
  let d = "";
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if (passes(row, column)) d += `M${column} ${row}h1v1h-1z`;
    }
  }
  return shape("path", { class: look, d });
}

/** @type {(look: string, row: number, column: number, radius: number) => SVGElement} */
const disc = (look, row, column, r) =>
  shape("circle", { class: look, cx: column + 0.5, cy: row + 0.5, r });

/** @type {(crown: string, row: number, column: number, scale: number) => SVGElement} */
const crownAt = (crown, row, column, scale) => {
  const inset = (1 - scale) / 2;
  const transform = `translate(${column + inset} ${row + inset}) scale(${scale})`;
  return shape("path", { class: "queen", d: crown, transform });
};

/** @type {(size: number) => SVGElement} */
const chequers = (size) =>
  squaresWhere("dark", size, (row, column) => (size - row + column) % 2 === 1);

/** @param {number[][]} squares */
function crosses(squares) {
  const marks = squares.map(([row, column]) => `M${column + 0.3} ${row + 0.3}l.4 .4m0-.4l-.4 .4`);
  return shape("path", { class: "blocked", d: marks.join("") });
}

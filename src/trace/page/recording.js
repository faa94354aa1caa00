"use strict";
/* exported Recording, columnsIn, wasTried */

/**
 * What the program puts in the page.
 * @typedef {object} TraceData
 * @property {number} size
 * @property {number} base The label of the first row and column.
 * @property {string} title
 * @property {number[][]} given Rows and columns, from 0.
 * @property {number[][]} blocked
 * @property {string} crown A path that fills a square of side 1.
 * @property {Record<Language, string> | null} contradiction Why the puzzle allows no square.
 * @property {boolean} cut Whether the search goes on past the last step.
 * @property {number[][]} steps Each is a kind, a column, and the masks as `stepAt` names them.
 */

/** @typedef {"columns" | "left" | "right" | "allowed" | "open"} MaskName */
/** @typedef {Record<MaskName, number>} Masks */
/** @typedef {{kind: (typeof KINDS)[number], column: number, masks: Masks}} Step */

/**
 * The state that a step leaves.
 * @typedef {object} Moment
 * @property {number} index
 * @property {Step} step
 * @property {Masks[]} calls The masks that each call on the stack began with, outermost first.
 * @property {number[]} queens The column of the queen in each filled row.
 * @property {number} found Solutions so far.
 */

const KINDS = /** @type {const} */ (["start", "place", "dead-end", "solution", "backtrack"]);

/**
 * The columns whose bits are set. The highest bit is the leftmost column.
 * @param {number} mask
 * @param {number} size
 */
function columnsIn(mask, size) {
  return [...Array(size).keys()].filter((column) => (mask >>> (size - 1 - column)) & 1);
}

/**
 * Whether the call for a row is done with one of its open squares. It works from the left.
 * @param {Moment} moment
 * @param {number} row
 * @param {number} column
 */
function wasTried({ step, queens }, row, column) {
  if (row < queens.length) return column < queens[row];
  return step.kind === "backtrack" && column <= step.column;
}

/** The steps of a search, indexed so that any moment is as quick to reach as the next. */
class Recording {
  /** @param {TraceData} data */
  constructor(data) {
    this.data = data;
    this.last = data.steps.length - 1;
    /** For each step, the step that began the call which it leaves innermost. */
    this.callOf = new Int32Array(data.steps.length);
    /** @type {number[]} The steps that are solutions. */
    this.solutions = [];
    this.nodes = 0;

    const stack = [];
    for (let index = 0; index <= this.last; index++) {
      const kind = KINDS[data.steps[index][0]];
      if (kind === "start" || kind === "place") {
        stack.push(index);
        this.nodes++;
      }
      if (kind === "backtrack") stack.pop();
      if (kind === "solution") this.solutions.push(index);
      this.callOf[index] = stack[stack.length - 1];
    }
  }

  /**
   * @param {number} index
   * @returns {Step}
   */
  stepAt(index) {
    const [kind, column, columns, left, right, allowed, open] = this.data.steps[index];
    return { kind: KINDS[kind], column, masks: { columns, left, right, allowed, open } };
  }

  /**
   * @param {number} index
   * @returns {Moment}
   */
  momentAt(index) {
    const placements = [];
    // The step before a placement belongs to its caller.
    for (let call = this.callOf[index]; call > 0; call = this.callOf[call - 1]) {
      placements.unshift(this.stepAt(call));
    }
    return {
      index,
      step: this.stepAt(index),
      calls: [this.stepAt(0), ...placements].map((step) => step.masks),
      queens: placements.map((step) => step.column),
      found: this.solutions.filter((solution) => solution <= index).length,
    };
  }

  /** @param {number} index */
  solutionAfter(index) {
    return this.solutions.find((solution) => solution > index);
  }
}

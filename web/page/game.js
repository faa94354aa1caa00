"use strict";
/* exported Game, puzzleOf, linkOf, boardInLink, LARGEST_BOARD, emptyBoard */

// The board that is being played, its history, and its form in a link.

/** @typedef {{size: number, given: Square[], placed: Square[], blocked: Square[]}} Board */

const LARGEST_BOARD = 32;
// A board with every square named is under 6,000 characters.
const LONGEST_LINK = 10_000;
const SQUARE_LISTS = /** @type {const} */ (["given", "placed", "blocked"]);

/** @type {(size: number) => Board} */
const emptyBoard = (size) => ({ size, given: [], placed: [], blocked: [] });

/** @type {(board: Board) => Puzzle} */
const puzzleOf = ({ size, given, placed, blocked }) => ({
  size,
  queens: [...given, ...placed],
  blocked,
});

/** @type {(board: Board) => Record<string, string>} */
function linkOf(board) {
  const spell = (/** @type {Square} */ [row, column]) => `${row + 1}.${column + 1}`;
  const lists = SQUARE_LISTS.map((name) => [name, board[name].map(spell).join("_")]);
  return { n: String(board.size), ...Object.fromEntries(lists) };
}

/**
 * The board in the page's address.
 * @returns {Board}
 */
function boardInLink() {
  if (location.hash.length > LONGEST_LINK) throw new Refusal(() => phrase.longLink(LONGEST_LINK));
  const broken = () => new Refusal(() => phrase.brokenLink(LARGEST_BOARD));
  const numberIn = (/** @type {string} */ text, /** @type {number} */ largest) => {
    if (!/^[1-9]\d?$/.test(text) || Number(text) > largest) throw broken();
    return Number(text);
  };
  const board = emptyBoard(numberIn(recall("n") || "8", LARGEST_BOARD));
  /** @type {Square[]} */
  const seen = [];
  for (const name of SQUARE_LISTS.filter(recall)) {
    for (const word of recall(name).split("_")) {
      const square = word.split(".").map((number) => numberIn(number, board.size) - 1);
      if (!recall("n") || square.length !== 2 || indexOfSquare(seen, square) >= 0) throw broken();
      seen.push(square);
      board[name].push(square);
    }
  }
  return board;
}

class Game {
  board = emptyBoard(8);
  /** @type {Board[]} */
  past = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {Board} board */
  set(board) {
    if (JSON.stringify(board) !== JSON.stringify(this.board)) this.past.push(this.board);
    this.board = board;
    this.onChange();
  }

  undo() {
    this.board = this.past.pop() ?? this.board;
    this.onChange();
  }

  /**
   * Puts a queen or a block on a square, or takes it off if it is there.
   * @param {Square} square
   * @param {"placed" | "blocked"} [kind] By default, the square is emptied.
   */
  toggle(square, kind) {
    const others = (/** @type {Square[]} */ all) => all.filter((one) => `${one}` !== `${square}`);
    const { board } = this;
    const next = { ...board, placed: others(board.placed), blocked: others(board.blocked) };
    if (kind && indexOfSquare(board[kind], square) < 0) next[kind].push(square);
    this.set(next);
  }

  /** Whether clearing would go back to a puzzle, and not to an empty board. */
  canRestart() {
    const { given, placed, blocked } = this.board;
    return placed.length > 0 && given.length + blocked.length > 0;
  }

  clear() {
    this.set(this.canRestart() ? { ...this.board, placed: [] } : emptyBoard(this.board.size));
  }
}

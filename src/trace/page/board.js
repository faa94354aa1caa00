"use strict";
/* exported drawBoard, thumbnail */

/**
 * The lines that each placed queen attacks along, in the colours of their masks.
 * @param {number[]} queens
 * @param {number} size
 */
function rays(queens, size) {
  return Object.entries({ columns: 0, left: -1, right: 1 }).map(([mask, slope]) => {
    const lines = queens.map(
      (column, row) => `M${column + 0.5} ${row + 0.5}l${slope * size} ${size}`,
    );
    return shape("path", { class: `ray ${mask}`, d: lines.join("") });
  });
}

/**
 * Shades the empty rows' squares that a placed or given queen attacks. No square is safe in a
 * puzzle that contradicts itself.
 * @param {number[]} queens
 * @param {TraceData} data
 */
function attackedSquares(queens, { size, given, contradiction }) {
  const attackers = [...queens.entries(), ...given];
  return squaresWhere("attacked", size, (row, column) => {
    if (row < queens.length) return false;
    if (contradiction) return true;
    return attackers.some(([queenRow, queenColumn]) => {
      const down = Math.abs(row - queenRow);
      const across = Math.abs(column - queenColumn);
      return down + across > 0 && (down === 0 || across === 0 || down === across);
    });
  });
}

/**
 * A dot on each square that a call has still to try, and a ring on each that it has tried.
 * @param {Moment} moment
 * @param {number} size
 */
function choices(moment, size) {
  const { calls, queens } = moment;
  return calls.flatMap((masks, row) =>
    columnsIn(masks.open, size)
      .filter((column) => column !== queens[row])
      .map((column) =>
        wasTried(moment, row, column)
          ? disc("tried", row, column, 0.12)
          : disc("dot", row, column, row < queens.length ? 0.1 : 0.19),
      ),
  );
}

/**
 * @param {number[]} queens
 * @param {TraceData} data
 */
function pieces(queens, { given, blocked, crown }) {
  const givenRows = new Set(given.map(([row]) => row));
  return [
    crosses(blocked),
    ...queens.flatMap((column, row) => (givenRows.has(row) ? [] : crownAt(crown, row, column, 1))),
    ...given.map(([row, column]) =>
      shape(
        "g",
        { class: row < queens.length ? "" : "waiting" },
        disc("given", row, column, 0.46),
        crownAt(crown, row, column, 0.78),
      ),
    ),
  ];
}

/**
 * @param {Element} board
 * @param {Moment} moment
 * @param {TraceData} data
 */
function drawBoard(board, moment, data) {
  const { size } = data;
  const { step, queens } = moment;
  const full = queens.length === size;
  const frame = full ? { y: 0, height: size } : { y: queens.length, height: 1 };
  board.setAttribute("viewBox", `0 0 ${size} ${size}`);
  board.replaceChildren(
    chequers(size),
    attackedSquares(queens, data),
    ...rays(full ? [] : queens, size),
    shape("rect", { class: `current ${step.kind}`, width: size, ...frame }),
    ...choices(moment, size),
    ...pieces(queens, data),
  );
}

/** @param {number[]} queens */
function thumbnail(queens) {
  const size = queens.length;
  const squares = squaresWhere("queen", size, (row, column) => queens[row] === column);
  return shape("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, squares);
}

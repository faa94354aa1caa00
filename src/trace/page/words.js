"use strict";
/* exported WORDS, sentenceFor */

/** @typedef {typeof ENGLISH} Words */
/** @typedef {(...numbers: number[]) => string} Phrase */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(ending: string, loop: string) => string} */
const pseudocode = (ending, loop) => `search(row, columns, left, right):
  ${ending}
  open = allowed & ~(columns | left | right)
  ${loop}
    search(row + 1, columns | queen,
           (left | queen) << 1,
           (right | queen) >> 1)`;

const ENGLISH = {
  space: " ",
  labels: {
    back: "Back",
    forward: "Forward",
    next: "Next solution",
    play: "Play",
    pause: "Pause",
    speed: "Steps a second",
    stack: "Call stack",
    row: "row",
    columns: "columns",
    left: "left ↙",
    right: "right ↘",
    allowed: "allowed",
    open: "open",
    contradiction: "No square is allowed: ",
    reading: "How to read it",
    masksHelp:
      "The masks describe the framed row. A 1 in columns, left or right is a square attacked " +
      "from above or along a diagonal. Each row down shifts the diagonal masks by one place.",
    pseudocode: pseudocode("if row is past the last: a solution", "for each bit queen of open:"),
    boardHelp:
      "Orange squares are attacked. A dot is a square still to try, and a ring is one that has " +
      "been tried. In the stack, each call's queen is marked, and tried bits are struck out.",
    puzzleHelp:
      "A queen on a disc is given, and a cross is a blocked square. A square is allowed unless " +
      "it is blocked or a given queen attacks it.",
    keys: "Keys: Space plays or pauses, ← and → step, N finds the next solution, + and − set the speed, Home and End jump.",
  },
  phrases: /** @satisfies {Record<string, Phrase>} */ ({
    heading: (size) => `Backtracking, N = ${size}`,
    cut: (steps) => `This trace was cut after ${steps} steps. The search goes on past them.`,
    position: (step, steps) => `Step ${step} of ${steps}`,
    found: (count) => `Solutions so far: ${count}`,
    solutionName: (number) => `Solution ${number}`,
    start: () => "The search starts with no queen placed.",
    place: (row, column) => `Place a queen in row ${row}, column ${column}.`,
    placeGiven: (row, column) => `Take the given queen in row ${row}, column ${column}.`,
    choices: (row, count) =>
      `Row ${row} has ${count === 0 ? "no open square" : counted(count, "open square")}.`,
    full: () => "Every row has a queen.",
    deadEnd: (row) => `Dead end: no square of row ${row} can take a queen, so this call returns.`,
    solution: (number) => `Solution ${number}: no queen attacks another.`,
    backtrack: (row, column) => `Backtrack: lift the queen from row ${row}, column ${column}.`,
    untried: (count) =>
      count === 0
        ? "The row has nothing left to try."
        : `The row has ${counted(count, "square")} left to try.`,
    over: (solutions, nodes) =>
      `The search is over: ${counted(solutions, "solution")} in ${counted(nodes, "call")}.`,
    cutHere: () => "The trace was cut here.",
  }),
};

/** @type {Words} */
const CHINESE = {
  space: "",
  labels: {
    back: "上一步",
    forward: "下一步",
    next: "下一个解",
    play: "播放",
    pause: "暂停",
    speed: "每秒步数",
    stack: "调用栈",
    row: "行",
    columns: "列",
    left: "左斜 ↙",
    right: "右斜 ↘",
    allowed: "允许",
    open: "可放",
    contradiction: "没有允许的格子：",
    reading: "如何看图",
    masksHelp:
      "掩码描述的是框出的那一行。列（columns）、左斜（left）、右斜（right）中的 1，" +
      "表示该格受到来自上方或斜线的攻击。每往下一行，两个斜线掩码各移一位。",
    pseudocode: pseudocode("若 row 已过最后一行：得到一个解", "对 open 中的每一位 queen："),
    boardHelp:
      "橙色格受到攻击。圆点是还没试的可放（open）格，圆圈是已经试过的格子。" +
      "调用栈中标出的那一位，是该层调用放下的皇后，划掉的位已经试过。",
    puzzleHelp:
      "圆盘上的皇后是给定的，叉号是禁放格。未被禁放、也不受给定皇后攻击的格子，才是允许（allowed）的。",
    keys: "按键：空格播放或暂停，← 和 → 单步，N 跳到下一个解，+ 和 − 调速，Home 和 End 跳到首尾。",
  },
  phrases: {
    heading: (size) => `回溯法，N = ${size}`,
    cut: (steps) => `记录在 ${steps} 步之后被截断，搜索并未结束。`,
    position: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
    found: (count) => `已找到的解：${count}`,
    solutionName: (number) => `第 ${number} 个解`,
    start: () => "搜索开始，还没有放下皇后。",
    place: (row, column) => `在第 ${row} 行第 ${column} 列放一个皇后。`,
    placeGiven: (row, column) => `采用第 ${row} 行第 ${column} 列给定的皇后。`,
    choices: (row, count) => `第 ${row} 行${count === 0 ? "没有" : `有 ${count} 个`}可放的格子。`,
    full: () => "每一行都有皇后了。",
    deadEnd: (row) => `死路：第 ${row} 行没有格子能放皇后，本层调用返回。`,
    solution: (number) => `第 ${number} 个解：皇后互不攻击。`,
    backtrack: (row, column) => `回溯：拿走第 ${row} 行第 ${column} 列的皇后。`,
    untried: (count) => (count === 0 ? "这一行已经试完。" : `这一行还有 ${count} 个格子没试。`),
    over: (solutions, nodes) => `搜索结束：共 ${solutions} 个解，${nodes} 次调用。`,
    cutHere: () => "记录在此截断。",
  },
};

const WORDS = { en: ENGLISH, zh: CHINESE };

/**
 * @param {Moment} moment
 * @param {TraceData} data
 * @param {Words["phrases"]} say
 */
function phrasesFor({ step, queens, found }, { size, base, given }, say) {
  const row = queens.length;
  const open = columnsIn(step.masks.open, size).length;
  const outlook = row === size ? say.full() : say.choices(row + base, open);
  switch (step.kind) {
    case "start":
      return [say.start(), outlook];
    case "place": {
      const place = given.some(([givenRow]) => givenRow === row - 1) ? say.placeGiven : say.place;
      return [place(row - 1 + base, step.column + base), outlook];
    }
    case "dead-end":
      return [say.deadEnd(row + base)];
    case "solution":
      return [say.solution(found)];
    case "backtrack":
      return [say.backtrack(row + base, step.column + base), say.untried(open)];
  }
}

/**
 * @param {Moment} moment
 * @param {Recording} recording
 * @param {Words} words
 */
function sentenceFor(moment, { data, last, nodes }, { phrases: say, space }) {
  const phrases = phrasesFor(moment, data, say);
  if (moment.index === last) phrases[1] = data.cut ? say.cutHere() : say.over(moment.found, nodes);
  return phrases.join(space);
}

"use strict";
/* exported PlayView */

class PlayView {
  game = new Game(() => this.changed());
  grid = new Grid((square, move) => this.act(square, move));
  outlook = new Outlook();
  helper = new Job("play-job", "advice");
  sharing = new Sharing(this.game);
  size = part("size", HTMLSelectElement);
  shading = part("shading", HTMLInputElement);
  /** @type {Position} */
  position = { size: 0, queens: [] };

  constructor() {
    for (let size = 1; size <= LARGEST_BOARD; size++)
      this.size.add(new Option(`${size} × ${size}`, String(size)));
    this.size.addEventListener("change", () => this.game.set(emptyBoard(Number(this.size.value))));
    this.shading.addEventListener("change", () => this.refresh());
    onClicks({
      undo: () => this.game.undo(),
      clear: () => this.game.clear(),
      hint: () => this.hint(),
      finish: () => this.finish(),
      deal: () => this.deal(),
    });
    document.addEventListener("keydown", (event) => {
      if (part("view-play").hidden || event.altKey || event.shiftKey) return;
      const isChord = event.ctrlKey || event.metaKey;
      const key = event.key.toLowerCase();
      const isOnBoard = event.target instanceof HTMLTableCellElement && !isChord;
      if ((isChord && key === "z") || (isOnBoard && key === "u")) this.game.undo();
      if (isOnBoard && key === "h") this.hint();
    });
  }

  /**
   * @param {Square} square
   * @param {Move} move
   */
  act(square, move) {
    const { given, blocked } = this.game.board;
    if (move === "tool") move = part("tool-block", HTMLInputElement).checked ? "blocked" : "placed";
    if (indexOfSquare(given, square) >= 0) return tell("advice", () => say.isGiven);
    if (move === "placed" && indexOfSquare(blocked, square) >= 0)
      return tell("advice", () => say.isBlocked);
    this.game.toggle(square, move);
  }

  changed() {
    this.helper.stop();
    tell("complaint");
    // A step of the search belongs to the last board.
    remember({ ...linkOf(this.game.board), step: "" });
    this.refresh();
  }

  /** Nothing may change the board while another view shows answers for it. */
  leave() {
    this.helper.stop();
    this.outlook.stop();
  }

  async refresh() {
    const { board, past } = this.game;
    const puzzle = puzzleOf(board);
    this.outlook.stop();
    tell("advice");
    if (part("view-play").hidden) return;
    this.size.value = String(board.size);
    part("undo").setAttribute("aria-disabled", String(past.length === 0));
    tell("clear", () => (this.game.canRestart() ? say.restart : say.clear));
    const { solved, ...marks } = await quick.call("inspect", { puzzle });
    if (board !== this.game.board) return;
    this.position = { ...puzzle, given: board.given, ...marks };
    drawRulers(part("play-frame"), board.size, 1);
    this.draw({});
    this.sharing.refresh();
    for (const id of ["hint", "finish"]) part(id).setAttribute("aria-disabled", String(solved));
    const shade = (/** @type {number[][]} */ uses) => this.draw({ uses });
    if (solved) this.outlook.showSolved();
    else if (marks.clashes.length > 0) this.outlook.showClash(marks.clashes[0]);
    else this.outlook.update(puzzle, this.shading.checked ? shade : undefined);
  }

  /** @param {Partial<Position>} marks */
  draw(marks) {
    drawPosition(part("play-board"), Object.assign(this.position, marks));
    this.grid.describe(this.position);
  }

  hint() {
    const { board } = this.game;
    if (part("outlook").dataset.mood === "solved") return;
    this.helper.run(async (engine) => {
      const { place, remove } = await engine.call("hint", {
        puzzle: puzzleOf(board),
        given: board.given.length,
      });
      const square = place ?? remove;
      if (!square) return tell("advice", () => say.hopeless);
      tell("advice", () => (place ? phrase.tryQueen(square) : phrase.takeBack(square)));
      this.draw({ ringed: [square] });
    });
  }

  finish() {
    const { board } = this.game;
    const puzzle = puzzleOf(board);
    this.helper.run(async (engine) => {
      const queens = await engine.call("finish", { puzzle, seed: newSeed() });
      if (!queens)
        return tell("advice", () => (board.placed.length > 0 ? say.cannotFinish : say.hopeless));
      const added = queens.filter((queen) => indexOfSquare(puzzle.queens, queen) < 0);
      this.game.set({ ...board, placed: [...board.placed, ...added] });
    });
  }

  deal() {
    const { size } = this.game.board;
    const [difficulty, clues] = ["difficulty", "clues"].map(
      (id) => part(id, HTMLSelectElement).value,
    );
    for (const id of ["play-frame", "outlook"]) part(id).scrollIntoView({ block: "nearest" });
    this.helper.run(async (engine) => {
      const dealt = await engine.call("deal", { size, difficulty, clues, seed: newSeed() });
      if (!dealt) return tell("advice", () => say.noSuchPuzzle);
      part("tool-queen", HTMLInputElement).checked = true;
      this.game.set({ ...emptyBoard(size), ...dealt });
      tell("advice", () => say.dealt);
    });
  }
}

"use strict";
/* exported CountView */

// Each size takes about six times as long as the last, so 24 already takes a day or more.
const LARGEST_TO_COUNT = 24;
const LARGEST_TO_ESTIMATE = 2000;

/** @typedef {{puzzle: Puzzle, unique: boolean}} Question */

class CountView {
  job = new Job("count-job", "count-note");
  usesBoard = part("count-board", HTMLInputElement);
  unique = part("unique", HTMLInputElement);
  /** The board that the results on show are for. Empty until the first visit. */
  asked = "";

  /**
   * @param {Game} game
   * @param {(board: Board) => void} open Shows a board in the view for playing.
   */
  constructor(game, open) {
    this.game = game;
    this.gallery = new Gallery(open);
    onSubmit("count-form", () => this.start(false));
    onClicks({ estimate: () => this.start(true) });
    part("count-form").addEventListener("input", () => this.reset());
  }

  /** Takes away results that no longer answer the form. */
  reset() {
    part("count-size", HTMLInputElement).disabled = this.unique.disabled = this.usesBoard.checked;
    if (this.usesBoard.checked) {
      part("count-size", HTMLInputElement).value = String(this.game.board.size);
      this.unique.checked = false;
    }
    this.job.stop();
    this.gallery.show(undefined);
    tell("total");
    tell("count-note");
    this.asked = this.state();
  }

  state() {
    return JSON.stringify(this.usesBoard.checked && this.game.board);
  }

  refresh() {
    if (this.asked !== this.state()) this.start(false);
    else this.gallery.draw();
  }

  /** @returns {Question} */
  question() {
    if (this.usesBoard.checked) return { puzzle: puzzleOf(this.game.board), unique: false };
    const size = sizeIn("count-size", LARGEST_TO_ESTIMATE);
    return { puzzle: puzzleOf(emptyBoard(size)), unique: this.unique.checked };
  }

  /** @param {boolean} wantsEstimate */
  start(wantsEstimate) {
    this.reset();
    this.job.run(async (engine) => {
      const question = this.question();
      const { puzzle, unique } = question;
      const isTooLarge = puzzle.size - puzzle.queens.length > LARGEST_TO_COUNT;
      if (puzzle.size <= LARGEST_BOARD) this.gallery.show(question);
      if (wantsEstimate || isTooLarge) {
        if (unique) throw new Refusal(() => phrase.noUniqueEstimate(LARGEST_TO_COUNT));
        const estimate = await engine.call("estimate", { puzzle, seed: newSeed() });
        // With no samples there was so little to search that it can be counted.
        if (estimate.samples > 0) return this.showEstimate(estimate, isTooLarge);
      }
      const count = BigInt(await engine.call("count", question));
      const seconds = (performance.now() - this.job.began) / 1000;
      tell("total", () => grouped(count));
      tell("count-note", () => phrase.counted(count, unique, seconds));
      this.gallery.setTotal(count);
    });
  }

  /**
   * @param {Estimate} estimate
   * @param {boolean} isTooLarge
   */
  showEstimate({ log10, error, samples, reliable }, isTooLarge) {
    tell("total", () => phrase.about(roughly(log10, 3)));
    tell("count-note", () => {
      const margin = reliable
        ? phrase.margin(Number((200 * error).toPrecision(2)), samples)
        : say.unreliable;
      return isTooLarge ? say.tooLargeToCount + margin : margin;
    });
  }
}

"use strict";
/* exported Outlook */

// How many solutions remain. A quick estimate comes first, and says whether counting is worth it.

const MOST_TO_COUNT = { empty: 1e9, puzzle: 1e8 };
const MOST_TO_SHADE = 2e7;
const PATIENCE_MS = 15_000;

class Outlook {
  job = new Job("outlook-job", "outlook-note", () => {
    this.stop();
    if (part("remaining").textContent === say.counting) tell("remaining", () => say.stopped);
  });
  patience = 0;

  /**
   * @param {"solved" | "none" | "some"} mood
   * @param {() => string} headline
   * @param {() => string} [note]
   */
  show(mood, headline, note) {
    part("outlook").dataset.mood = mood;
    tell("remaining", headline);
    tell("outlook-note", note);
  }

  stop() {
    clearTimeout(this.patience);
    this.job.stop();
  }

  /** @param {Square[]} clash */
  showClash([first, second]) {
    this.stop();
    this.show(
      "none",
      () => say.noneRemain,
      () => phrase.clash(first, second),
    );
  }

  showSolved() {
    this.stop();
    this.show(
      "solved",
      () => say.solved,
      () => say.solvedNote,
    );
  }

  /**
   * @param {Puzzle} puzzle
   * @param {(uses: number[][]) => void} [shade] Takes each square's count, if that is wanted.
   */
  update(puzzle, shade) {
    this.stop();
    // The last board's figure must not stand beside this one for long.
    this.patience = window.setTimeout(() => this.show("some", () => say.counting), 150);
    return this.job.run(async (engine) => {
      const reason = await engine.call("explain", { puzzle });
      const count = reason ? 0 : await this.count(engine, puzzle);
      clearTimeout(this.patience);
      if (count === 0)
        return this.show(
          "none",
          () => say.noneRemain,
          () => reason && phrase.sentence(reason),
        );
      if (count !== undefined) this.show("some", () => phrase.remain(count));
      if (!shade) return;
      if (count !== undefined && count <= MOST_TO_SHADE)
        shade(await engine.call("tally", { puzzle }));
      else tell("outlook-note", () => say.tooManyToShade);
    });
  }

  /**
   * Shows an estimate while it counts. Gives nothing if there are too many.
   * @param {Engine} engine
   * @param {Puzzle} puzzle
   */
  async count(engine, puzzle) {
    const { log10, reliable } = await engine.call("estimate", { puzzle, seed: 1, samples: 400 });
    const about = () =>
      log10 === -Infinity ? say.fewRemain : phrase.aboutRemain(roughly(log10, 2));
    const showEstimate = () =>
      this.show("some", about, () => (reliable ? say.estimated : say.unreliable));
    const isEmpty = puzzle.queens.length + puzzle.blocked.length === 0;
    clearTimeout(this.patience);
    if (10 ** log10 > MOST_TO_COUNT[isEmpty ? "empty" : "puzzle"]) {
      showEstimate();
      return undefined;
    }
    this.patience = window.setTimeout(() => {
      showEstimate();
      this.patience = window.setTimeout(() => this.job.stop(), PATIENCE_MS);
    }, 150);
    return Number(await engine.call("count", { puzzle, unique: false }));
  }
}

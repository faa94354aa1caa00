"use strict";
/* exported WatchView */

/** The player of `nqueens trace`, for the board that is being played. */
class WatchView {
  job = new Job("watch-job", "watch-note");
  /** @type {Player | undefined} */
  player;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  refresh() {
    const { board } = this.game;
    const step = Number(recall("step"));
    this.leave();
    part("player").hidden = true;
    tell("watch-note", () => phrase.watching(board.size, board.given.length + board.placed.length));
    this.job.run(async (engine) => {
      const data = JSON.parse(await engine.call("trace", { puzzle: puzzleOf(board) }));
      part("player").hidden = false;
      this.player = new Player(data, language, step);
    });
  }

  leave() {
    this.job.stop();
    this.player?.close();
    this.player = undefined;
  }
}

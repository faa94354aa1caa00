"use strict";

/** Joins the four views to the navigation, the language and the address. */
class Playground {
  play = new PlayView();
  views = {
    play: this.play,
    count: new CountView(this.play.game, (board) => {
      this.play.game.set(board);
      this.open("play");
    }),
    check: new HomeworkView(),
    watch: new WatchView(this.play.game),
  };
  names = /** @type {(keyof Playground["views"])[]} */ (Object.keys(this.views));
  /** @type {keyof Playground["views"] | undefined} */
  current;
  followLanguage = () => {};

  async start() {
    this.followLanguage = offerLanguages((chosen) => {
      speakAll(chosen);
      if (this.current) this.views[this.current].refresh();
    });
    this.views.check.reset();
    try {
      await learnCrown();
    } catch {
      return tell("complaint", () => say.oldBrowser);
    }
    part("logo").append(crownAt(crown, 0, 0, 1));
    for (const name of this.names)
      part(`to-${name}`).addEventListener("click", () => this.open(name));
    addEventListener("unhandledrejection", ({ reason }) =>
      tell("complaint", () => phrase.failed(reason.message)),
    );
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  followAddress() {
    const { game } = this.play;
    this.views.watch.leave();
    readAddress();
    const [view, step, lang] = ["view", "step", "lang"].map(recall);
    try {
      game.set(boardInLink());
      remember({ step });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      readAddress("");
      remember({ ...linkOf(game.board), lang: lang in LANGUAGES ? lang : "" });
      tell("complaint", error.reason);
    }
    if (!this.current) game.past = [];
    this.followLanguage();
    this.show(this.names.find((name) => name === view) ?? "play");
  }

  /** @param {keyof Playground["views"]} name */
  open(name) {
    tell("complaint");
    this.show(name);
    part(`view-${name}`).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {keyof Playground["views"]} chosen */
  show(chosen) {
    this.current = chosen;
    for (const name of this.names) {
      part(`view-${name}`).hidden = name !== chosen;
      part(`to-${name}`).setAttribute("aria-current", name === chosen ? "page" : "false");
    }
    remember({ view: chosen === "play" ? "" : chosen });
    if (chosen !== "watch") this.views.watch.leave();
    this.play.leave();
    this.views[chosen].refresh();
  }
}

new Playground().start();

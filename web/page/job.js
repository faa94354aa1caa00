"use strict";
/* exported Job, Refusal */

/** Input that cannot be used, with the reason in whichever language is spoken. */
class Refusal extends Error {
  /** @param {() => string} reason */
  constructor(reason) {
    super(reason());
    this.reason = reason;
  }
}

/** Work that may be slow. It has its own engine, a progress bar and a button to stop it. */
class Job {
  engine = new Engine((progress) => this.showProgress(progress));
  bar = document.createElement("progress");
  timeLeft = element("span", "");
  began = 0;
  timer = 0;

  /**
   * @param {string} id The element that holds the bar.
   * @param {string} outlet The element that says why the work failed or ended.
   * @param {() => void} onStop What follows a press of the button.
   */
  constructor(id, outlet, onStop = () => tell(outlet, () => say.stopped)) {
    this.outlet = outlet;
    this.holder = part(id);
    this.button = element("button", "");
    this.button.dataset.text = "stop";
    this.button.addEventListener("click", () => {
      this.stop();
      onStop();
    });
    this.bar.dataset.label = "working";
    this.holder.append(this.bar, this.timeLeft, this.button);
    this.holder.hidden = true;
  }

  /**
   * Replaces any work that is under way.
   * @param {(engine: Engine) => Promise<void>} work
   */
  async run(work) {
    this.stop();
    this.began = performance.now();
    this.showProgress({ done: 0, total: 0 });
    // Most work is over before a bar could be read.
    const timer = (this.timer = window.setTimeout(() => (this.holder.hidden = false), 250));
    try {
      await work(this.engine);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      tell(this.outlet, error instanceof Refusal ? error.reason : () => phrase.failed(reason));
      part(this.outlet).scrollIntoView({ block: "nearest" });
    }
    if (timer === this.timer) this.stop();
  }

  stop() {
    this.engine.stop();
    clearTimeout(this.timer);
    // The keyboard's place would be lost with the button.
    if (document.activeElement === this.button) part(this.outlet).focus();
    this.holder.hidden = true;
  }

  /** @param {Progress} progress */
  showProgress({ done, total }) {
    const isKnown = total > 1 && done > 0;
    if (isKnown) this.bar.value = done / total;
    else this.bar.removeAttribute("value");
    const seconds = (performance.now() - this.began) / 1000;
    const left = (seconds * (total - done)) / done;
    this.timeLeft.textContent = isKnown && seconds > 1 ? phrase.timeLeft(left) : "";
  }
}

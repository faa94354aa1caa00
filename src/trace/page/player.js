"use strict";
/* exported Player */

/** Holds the position, and joins the controls of player.html to the drawing. */
class Player {
  scrubber = part("scrubber", HTMLInputElement);
  speed = part("speed", HTMLSelectElement);
  /** The pending animation frame, or 0 when paused. */
  frame = 0;
  /** The most solutions that have been passed. */
  reached = 0;
  /** Ends this player's hold on the controls. */
  hold = new AbortController();

  /**
   * @param {TraceData} data
   * @param {Language} language
   * @param {number} step Counted from 1, as the page shows it.
   */
  constructor(data, language, step) {
    this.data = data;
    this.recording = new Recording(data);
    this.moment = this.recording.momentAt(0);
    this.words = WORDS[language];

    const isPuzzle = data.given.length + data.blocked.length > 0;
    /** @type {MaskName[]} */
    this.maskNames = ["columns", "left", "right", "open"];
    if (isPuzzle) this.maskNames.splice(-1, 0, "allowed");
    part("player").style.setProperty("--size", String(Math.max(data.size, 1)));
    part("player").style.setProperty("--masks", String(this.maskNames.length));
    part("puzzle-help").hidden = !isPuzzle;
    part("cut").hidden = !data.cut;
    part("contradiction").hidden = !data.contradiction;
    this.scrubber.max = String(this.recording.last);
    drawLabels(data);
    this.listen();
    this.speak(language);
    this.jump(Number.isInteger(step) ? step - 1 : 0);
  }

  listen() {
    const options = { signal: this.hold.signal };
    const clicks = {
      back: () => this.stepBy(-1),
      forward: () => this.stepBy(1),
      play: () => this.toggle(),
      next: () => this.nextSolution(),
    };
    for (const [id, act] of Object.entries(clicks))
      part(id).addEventListener("click", act, options);
    this.scrubber.addEventListener("input", () => this.jump(this.scrubber.valueAsNumber), options);
    document.addEventListener("keydown", (event) => this.press(event), options);
    document.addEventListener("click", (event) => this.afterClick(event), options);
  }

  /** Pauses, and lets go of the controls for another player. */
  close() {
    this.jump(this.moment.index);
    this.hold.abort();
  }

  /** @param {MouseEvent} event */
  afterClick({ target, detail }) {
    const button = target instanceof Element ? target.closest("button") : null;
    // Space is for playing, unless the keyboard itself chose the button.
    if (detail > 0) button?.blur();
    if (!button?.dataset.step) return;
    this.jump(Number(button.dataset.step));
    // Scrolling waits out a double click, whose second half would land on something else.
    setTimeout(() => part("board").scrollIntoView({ block: "nearest" }), detail > 0 ? 300 : 0);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A control that has the focus keeps the keys that it needs.
    if (event.target === this.speed && [" ", "Home", "End"].includes(event.key)) return;
    if (event.target instanceof HTMLButtonElement && event.key === " ") return;
    const calls = part("calls");
    const canScroll = event.target === calls && calls.scrollWidth > calls.clientWidth;
    if (canScroll && event.key.startsWith("Arrow")) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      " ": () => this.toggle(),
      arrowleft: () => this.stepBy(-1),
      arrowright: () => this.stepBy(1),
      home: () => this.jump(0),
      end: () => this.jump(this.recording.last),
      n: () => this.nextSolution(),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    const act = keys[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  }

  /** @param {Language} language */
  speak(language) {
    this.words = WORDS[language];
    const { labels, phrases } = this.words;
    part("cut").textContent = phrases.cut(this.recording.last + 1);
    part("contradiction").textContent = labels.contradiction + this.data.contradiction?.[language];
    writeLabels("data-word", labels);
    part("solutions").replaceChildren();
    this.show(this.moment.index);
  }

  /** @param {number} by */
  changeSpeed(by) {
    const index = this.speed.selectedIndex + by;
    if (index >= 0 && index < this.speed.length) this.speed.selectedIndex = index;
  }

  /** @param {number} by */
  stepBy(by) {
    this.jump(this.moment.index + by);
  }

  nextSolution() {
    this.jump(this.recording.solutionAfter(this.moment.index) ?? this.moment.index);
  }

  /**
   * Pauses at a step.
   * @param {number} index
   */
  jump(index) {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.show(index);
  }

  toggle() {
    const { index } = this.moment;
    if (this.frame !== 0) return this.jump(index);
    this.playOn(performance.now(), 0);
    this.show(index === this.recording.last ? 0 : index + 1);
  }

  /**
   * @param {number} then When the last frame was, in milliseconds.
   * @param {number} owed The part of a step that was due then and not taken.
   */
  playOn(then, owed) {
    this.frame = requestAnimationFrame((now) => {
      // A hidden tab gets no frames, and must not leap ahead when it is shown again.
      const seconds = Math.min(Math.max(now - then, 0) / 1000, 0.25);
      const due = owed + seconds * Number(this.speed.value);
      const index = this.moment.index + Math.floor(due);
      if (index >= this.recording.last) return this.jump(index);
      this.playOn(now, due % 1);
      if (due >= 1) this.show(index);
    });
  }

  /** @param {number} wanted */
  show(wanted) {
    const { data, recording, words, moment: before } = this;
    const moment = recording.momentAt(Math.min(Math.max(wanted, 0), recording.last));
    this.moment = moment;
    this.showControls();
    part("sentence").textContent = sentenceFor(moment, recording, words);
    drawBoard(part("board"), moment, data);
    drawMasks(this.maskNames, moment.step.masks, data.size, words);
    drawStack(moment, data);
    this.reached = Math.max(this.reached, moment.found);
    drawSolutions(moment.found, this.reached, recording, words);
    remember({ step: moment.index > 0 ? String(moment.index + 1) : "" });

    const rowsDown = moment.queens.length - before.queens.length;
    if (rowsDown !== 0 && Math.abs(moment.index - before.index) === 1) {
      const pace = this.frame === 0 ? 1 : Number(this.speed.value);
      shiftMasks(rowsDown, data.size, Math.min(350, 700 / pace));
    }
  }

  showControls() {
    const { recording, words } = this;
    const { index } = this.moment;
    const playing = this.frame !== 0;
    part("play").textContent = playing ? words.labels.pause : words.labels.play;
    // A screen reader could not keep up with play.
    part("sentence").setAttribute("aria-live", playing ? "off" : "polite");
    part("position").textContent = words.phrases.position(index + 1, recording.last + 1);
    this.scrubber.value = String(index);
    // A button that was truly disabled would drop the keyboard's focus.
    const spent = {
      back: index === 0,
      forward: index === recording.last,
      next: recording.solutionAfter(index) === undefined,
    };
    for (const [id, is] of Object.entries(spent))
      part(id).setAttribute("aria-disabled", String(is));
  }
}

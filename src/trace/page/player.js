"use strict";

/** Holds the position and the language, and joins the controls to the drawing. */
class Player {
  scrubber = part("scrubber", HTMLInputElement);
  speed = part("speed", HTMLSelectElement);
  /** The pending animation frame, or 0 when paused. */
  frame = 0;

  /** @param {TraceData} data */
  constructor(data) {
    this.data = data;
    this.recording = new Recording(data);
    this.moment = this.recording.momentAt(0);
    this.words = LANGUAGES[navigator.language.startsWith("zh") ? 1 : 0];

    const isPuzzle = data.given.length + data.blocked.length > 0;
    /** @type {MaskName[]} */
    this.maskNames = ["columns", "left", "right", "open"];
    if (isPuzzle) this.maskNames.splice(-1, 0, "allowed");
    document.documentElement.style.setProperty("--size", String(Math.max(data.size, 1)));
    document.documentElement.style.setProperty("--masks", String(this.maskNames.length));
    part("puzzle-help").hidden = !isPuzzle;
    part("cut").hidden = !data.cut;
    part("title").textContent = data.title;
    this.scrubber.max = String(this.recording.last);
    drawLabels(data);
  }

  listen() {
    const clicks = {
      back: () => this.stepBy(-1),
      forward: () => this.stepBy(1),
      play: () => this.toggle(),
      next: () => this.nextSolution(),
      language: () => this.speak(this.otherLanguage()),
    };
    for (const [id, act] of Object.entries(clicks)) part(id).addEventListener("click", act);
    this.scrubber.addEventListener("input", () => this.jump(this.scrubber.valueAsNumber));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A control that has the focus keeps the keys that it needs.
    if (event.target === this.speed && [" ", "Home", "End"].includes(event.key)) return;
    if (event.target instanceof HTMLButtonElement && event.key === " ") return;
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

  otherLanguage() {
    return LANGUAGES[1 - LANGUAGES.indexOf(this.words)];
  }

  /** @param {Words} words */
  speak(words) {
    this.words = words;
    const heading = words.phrases.heading(this.data.size);
    document.documentElement.lang = words.tag;
    document.title = heading;
    part("heading").textContent = heading;
    part("cut").textContent = words.phrases.cut(this.recording.last + 1);
    part("language").textContent = this.otherLanguage().name;
    part("language").lang = this.otherLanguage().tag;
    for (const [key, text] of Object.entries(words.labels)) {
      for (const label of document.querySelectorAll(`[data-word="${key}"]`))
        label.textContent = text;
    }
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
    drawSolutions(moment.found, recording, words, (index) => this.jump(index));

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

const player = new Player(JSON.parse(part("trace").textContent));
player.listen();
player.speak(player.words);

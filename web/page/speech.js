"use strict";
/* exported language, say, phrase, tell, speakAll, roughly, wholeNumberIn, sizeIn */

// The language of the page, and numbers as people read and type them.

/** @type {Language} */
let language = "en";
let say = ENGLISH_TEXT.labels;
let phrase = ENGLISH_TEXT.phrases;

/** @type {Map<string, () => string>} */
const told = new Map();

/**
 * Shows a message, and words it again if the language changes.
 * @param {string} id
 * @param {() => string} [message] By default, none.
 */
function tell(id, message = () => "") {
  told.set(id, message);
  // A screen reader would repeat a text that was set again.
  if (part(id).textContent !== message()) part(id).textContent = message();
}

/** @param {Language} chosen */
function speakAll(chosen) {
  language = chosen;
  ({ labels: say, phrases: phrase } = { en: ENGLISH_TEXT, zh: CHINESE_TEXT }[chosen]);
  document.title = say.title;
  writeLabels("data-text", say);
  for (const named of document.querySelectorAll("[data-label]")) {
    const key = /** @type {keyof typeof say} */ (named.getAttribute("data-label"));
    named.setAttribute("aria-label", say[key]);
  }
  for (const [id, message] of told) tell(id, message);
}

/**
 * A number from its logarithm, which may be past the range of a double.
 * @param {number} log10
 * @param {number} digits
 */
function roughly(log10, digits) {
  if (log10 < 9) return grouped(Number((10 ** log10).toPrecision(digits)));
  const [mantissa, carry] = (10 ** (log10 % 1)).toExponential(digits - 1).split("e");
  const power = [...String(Math.floor(log10) + Number(carry))];
  return `${mantissa} × 10${power.map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}

/**
 * What is typed in a field, with full-width digits and thousands separators understood.
 * @param {string} id
 */
function wholeNumberIn(id) {
  const typed = part(id, HTMLInputElement).value.normalize("NFKC").trim();
  if (!/^(\d{1,30}|\d{1,3}([, ]\d{3}){1,9})$/.test(typed)) return undefined;
  return BigInt(typed.replace(/\D/g, ""));
}

/**
 * @param {string} id
 * @param {number} largest
 */
function sizeIn(id, largest) {
  const size = Number(wholeNumberIn(id));
  if (!(size >= 1 && size <= largest)) throw new Refusal(() => phrase.badSize(largest));
  return size;
}

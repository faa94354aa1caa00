"use strict";
/* exported LANGUAGES, offerLanguages, writeLabels */

/** @typedef {keyof typeof LANGUAGES} Language */

const LANGUAGES = {
  en: { tag: "en", name: "English" },
  zh: { tag: "zh-Hans", name: "中文" },
};

/**
 * Calls `speak` with the user's language now, and again whenever the button changes it.
 * @param {(language: Language) => void} speak
 * @returns What to call when the address may ask for another.
 */
function offerLanguages(speak) {
  const button = part("language");
  let isChinese = (recall("lang") || navigator.language).startsWith("zh");
  const show = () => {
    const [language, other] = /** @type {Language[]} */ (isChinese ? ["zh", "en"] : ["en", "zh"]);
    document.documentElement.lang = LANGUAGES[language].tag;
    button.textContent = LANGUAGES[other].name;
    button.lang = LANGUAGES[other].tag;
    speak(language);
  };
  button.addEventListener("click", () => {
    isChinese = !isChinese;
    remember({ lang: isChinese ? "zh" : "en" });
    show();
  });
  show();
  return () => {
    if (recall("lang") !== (isChinese ? "en" : "zh")) return;
    isChinese = !isChinese;
    show();
  };
}

/**
 * Gives each element the label that one of its attributes names.
 * @param {string} attribute
 * @param {Record<string, string>} labels
 */
function writeLabels(attribute, labels) {
  for (const label of document.querySelectorAll(`[${attribute}]`)) {
    label.textContent = labels[label.getAttribute(attribute) ?? ""];
  }
}

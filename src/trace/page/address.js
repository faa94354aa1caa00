"use strict";
/* exported recall, remember, fragmentOf, readAddress */

// What should outlast a reload is kept after the # of the address, which no server is sent.

let remembered = new URLSearchParams(location.hash.slice(1));
let addressTimer = 0;

/** Takes up an address that the user has changed. */
function readAddress() {
  window.clearTimeout(addressTimer);
  addressTimer = 0;
  remembered = new URLSearchParams(location.hash.slice(1));
}

/** @type {(key: string) => string} */
const recall = (key) => remembered.get(key) ?? "";

/** @param {Iterable<[string, string]>} entries */
function fragmentOf(entries) {
  return `#${new URLSearchParams([...entries].filter(([, value]) => value !== ""))}`;
}

/**
 * An empty value is forgotten.
 * @param {Record<string, string>} values
 */
function remember(values) {
  if (Object.entries(values).every(([key, value]) => recall(key) === value)) return;
  for (const [key, value] of Object.entries(values)) remembered.set(key, value);
  // Browsers refuse an address that changes many times a second.
  addressTimer ||= window.setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", fragmentOf(remembered));
  }, 350);
}

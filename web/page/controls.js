"use strict";
/* exported onClicks, onSubmit */

/** @param {Record<string, () => unknown>} actions By the id of a button. */
function onClicks(actions) {
  for (const [id, act] of Object.entries(actions)) part(id).addEventListener("click", act);
}

/**
 * @param {string} id
 * @param {() => void} act
 */
function onSubmit(id, act) {
  part(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

// Asks before typed work is thrown away.

/** @type {Set<object>} whatever holds work that is not saved */
const holders = new Set();

/** @param {object} holder */
export const hold = (holder) => void holders.add(holder);

/** @param {object} holder */
export const release = (holder) => void holders.delete(holder);

/** @param {object} holder */
export const mayDiscard = (holder) => !holders.has(holder) || confirm("Throw away what you have typed?");

/**
 * Make Escape ask first, once something has been typed in a dialog.
 * @param {HTMLDialogElement} dialog
 * @returns {() => void} for its Close button
 */
export function guardDialog(dialog) {
  const close = () => mayDiscard(dialog) && dialog.close();
  dialog.addEventListener("input", ({ target }) => {
    if (/** @type {Element} */ (target).matches("form :not([type=radio], [type=checkbox])")) hold(dialog);
  });
  // A second Escape cannot be stopped once it has become `cancel`, which is also how a phone's Back comes.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  });
  dialog.addEventListener("cancel", (event) => mayDiscard(dialog) || event.preventDefault());
  dialog.addEventListener("close", () => {
    release(dialog);
    dialog.remove();
  });
  return close;
}

addEventListener("beforeunload", (event) => holders.size && event.preventDefault());

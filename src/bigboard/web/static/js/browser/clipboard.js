// Copies text to the clipboard.

/**
 * Returns whether it worked. `navigator.clipboard` needs HTTPS, which a studio at home does not have.
 * @param {string} text
 */
export function copyText(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const worked = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return worked;
}

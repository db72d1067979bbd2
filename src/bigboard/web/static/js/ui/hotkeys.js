// Keyboard shortcuts: pressing the key in a button's `data-hotkey` clicks the button.

const SECOND_DIGIT_MS = 900;

let digits = "";
let timer = 0;
/** @type {Element | null} A toggle that has the focus only because it was clicked does not take Enter. */
let clicked = null;

addEventListener("click", ({ target, detail }) => {
  clicked = detail ? /** @type {Element} */ (target).closest("[aria-pressed]") : null;
});
addEventListener("focusout", () => {
  clicked = null;
});

/** Last on the page first, so that the controls and anything that covers them win a shared key. */
const buttons = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-hotkey]:not(:disabled)")]).reverse();

/** @param {string} key */
function press(key) {
  digits = "";
  const button = buttons().find(({ dataset }) => dataset.hotkey?.toLowerCase() === key.toLowerCase());
  button?.click();
  return Boolean(button);
}

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const taken =
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.repeat ||
    target.closest("input, select, textarea, dialog");
  const isActivating = event.key === " " || (event.key === "Enter" && target !== clicked);
  const activates = isActivating && !digits && target.closest("button, a");
  if (taken || activates) return;
  clearTimeout(timer);
  if (/^\d$/.test(event.key)) {
    digits += event.key;
    const couldGrow = buttons().some(
      ({ dataset: { hotkey = "" } }) => hotkey !== digits && hotkey.startsWith(digits),
    );
    if (couldGrow) timer = setTimeout(() => press(digits), SECOND_DIGIT_MS);
    else press(digits);
  } else if (press(event.key === "Enter" && digits ? digits : event.key)) event.preventDefault();
});

// Guards every control against double taps. A control is blocked, and ignores taps and keys, while its handler
// is busy and for a moment after it has appeared, changed or been tapped.

const BLOCK_MS = 400;
const SAME_SPOT_PX = 40;
const CONTROL = "button, a[href], input:is([type=checkbox], [type=radio])";

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {WeakSet<Element>} */
const busy = new WeakSet();
/** The last accepted tap. Each repeat renews it, so a whole burst of taps counts once. */
let lastTap = { at: -Infinity, x: 0, y: 0 };
let isRepeat = false;

/** @param {Element} control */
export const isBlocked = (control) => busy.has(control) || timers.has(control);

/** @param {Element} control */
function unblock(control) {
  clearTimeout(timers.get(control));
  timers.delete(control);
  if (!busy.has(control)) control.removeAttribute("aria-disabled");
}

/** @param {Element} control */
function block(control) {
  clearTimeout(timers.get(control));
  timers.set(control, setTimeout(unblock, BLOCK_MS, control));
  control.setAttribute("aria-disabled", "true");
}

/**
 * A handler whose controls are busy until the promise that it returns has settled.
 * @param {(event: Event) => unknown} handler
 */
export const busyWhile = (handler) => (/** @type {Event} */ event) => {
  const target = /** @type {Element} */ (event.currentTarget);
  const controls = event.type === "submit" ? [...target.querySelectorAll("button")] : [target];
  if (controls.some((control) => busy.has(control))) return event.preventDefault();
  const work = handler(event);
  if (!(work instanceof Promise)) return;
  for (const control of controls) {
    busy.add(control);
    block(control);
  }
  return work.finally(() => {
    for (const control of controls) {
      busy.delete(control);
      if (!timers.has(control)) unblock(control);
    }
  });
};

/**
 * Leave for another page. Return this from a handler, and its control is busy until the page is back.
 * @param {string} url
 */
export function goTo(url) {
  location.assign(url);
  return new Promise((done) => addEventListener("pageshow", done, { once: true }));
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {EventTarget | null} target */
const controlAt = (target) =>
  target instanceof Element ? target.closest(`${CONTROL}, summary, label`) : null;

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { timeStamp: at, clientX: x, clientY: y } = event;
  const control = controlAt(event.target);
  isRepeat = at - lastTap.at < BLOCK_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX;
  if (isRepeat || (control && !isBlocked(control))) lastTap = { at, x, y };
  // A buzzer fires on pointerdown, so that is stopped too.
  if (control && isBlocked(control)) event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlAt(event.target);
  if (!control) return;
  const isATap = event.detail > 0;
  if (isBlocked(control) || (isATap && isRepeat)) ignore(event);
  else if (isATap && control.matches(CONTROL)) block(control);
}

/**
 * Typing in a form unblocks its buttons, so that Enter works at once.
 * @param {Event} event
 */
function onInput({ target }) {
  if (
    !(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) ||
    target.matches(CONTROL)
  )
    return;
  target.form?.querySelectorAll("button").forEach(unblock);
}

/** @param {MutationRecord} change */
function blockChangedControls({ target, addedNodes }) {
  const changed = (target instanceof Element ? target : target.parentElement)?.closest(CONTROL);
  if (changed) block(changed);
  for (const node of addedNodes) {
    if (!(node instanceof Element)) continue;
    if (node.matches(CONTROL)) block(node);
    node.querySelectorAll(CONTROL).forEach(block);
  }
}

export function guardTaps() {
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("input", onInput, { capture: true });
  new MutationObserver((changes) => changes.forEach(blockChangedControls)).observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["disabled", "data-prompt"],
  });
}

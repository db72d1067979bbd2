// Builds DOM nodes, and patches each new drawing into the page, so that focus and animations survive.

import { markContents } from "./contents.js";
import { busyWhile, guardTaps, isBlocked } from "./one_tap.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/** @typedef {Record<string, unknown>} Props */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "g", "path", "rect", "circle", "text"]);
const HANDLERS = ["onclick", "onsubmit", "onchange", "oninput", "onpointerdown"];
const MAY_BE_BUSY = ["onclick", "onsubmit"];

if (globalThis.document) guardTaps();

/**
 * Make an element. Strings become text nodes, so nothing that anyone typed can become markup.
 * @param {string} selector a tag and its classes, such as "p.caption"
 * @param {Props} props attributes, handlers, `key` to match it up between drawings, and `--custom` properties
 * @param {...(Child | Child[])} children
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = /** @type {HTMLElement} */ (
    SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag || "div")
  );
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(props)) {
    if (value === false || value === null || value === undefined) continue;
    if (MAY_BE_BUSY.includes(name)) Reflect.set(node, name, busyWhile(/** @type {() => unknown} */ (value)));
    else if (HANDLERS.includes(name)) Reflect.set(node, name, value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : String(value));
  }
  const shown = children.flat().filter((child) => child || child === 0);
  node.append(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/**
 * Make `parent` hold `children`. Anything marked `data-glides` slides to its new place.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function render(parent, ...children) {
  const gliders = [...parent.querySelectorAll("[data-glides]")];
  const before = gliders.map((node) => node.getBoundingClientRect());
  const focused = pathToFocus(parent);
  const fresh = h("div", {}, ...children);
  markContents(fresh);
  parent.setAttribute("data-has", fresh.dataset.has ?? "");
  patchChildren(parent, fresh);
  if (focused.length) keepFocus([...focused, ...parent.children]);
  if (prefersReducedMotion()) return;
  gliders.forEach((node, index) => {
    if (!node.isConnected || node.getAnimations().some(({ id }) => id === "glide")) return;
    const now = node.getBoundingClientRect();
    const [x, y] = [before[index].x - now.x, before[index].y - now.y];
    if (Math.hypot(x, y) < now.width / 4) return;
    node.animate(
      { transform: [`translate(${x}px, ${y}px)`, "none"] },
      { id: "glide", duration: 900, easing: "ease-in-out" },
    );
  });
}

/**
 * The focused element and its ancestors, up to `parent`.
 * @param {Element} parent
 */
function pathToFocus(parent) {
  const path = [];
  for (let node = document.activeElement; node && node !== parent; node = node.parentElement) path.push(node);
  return parent.contains(document.activeElement) ? path : [];
}

/**
 * When a control goes or is disabled, the focus stays as near as it can, and Tab carries on from there.
 * @param {Element[]} places the nearest first
 */
function keepFocus(places) {
  for (const place of places) {
    if (!(place instanceof HTMLElement) || !place.isConnected || place.matches(":disabled")) continue;
    if (place === document.activeElement) return;
    if (place.tabIndex < 0) place.tabIndex = -1;
    place.focus({ preventScroll: true });
    if (place === document.activeElement) return;
  }
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Node} node */
const identity = (node) =>
  `${node.nodeName} ${node instanceof Element ? (node.getAttribute("data-key") ?? node.classList[0]) : ""}`;

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchChildren(old, fresh) {
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const index = spare.findIndex((candidate) => identity(candidate) === identity(child));
    return index < 0 ? child : patch(spare.splice(index, 1)[0], child);
  });
  for (const leftover of spare) leftover.remove();
  wanted.forEach((child, index) => {
    if (old.childNodes[index] !== child) old.insertBefore(child, old.childNodes[index] ?? null);
  });
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function patch(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  // A <details> stays as the user left it, open or closed.
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  if (isBlocked(old)) fresh.setAttribute("aria-disabled", "true");
  if (old === document.activeElement && old.matches('[tabindex="-1"]')) fresh.setAttribute("tabindex", "-1");
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy allows styles only through the object model.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  // A custom element draws its own children.
  if (!old.localName.includes("-")) patchChildren(old, fresh);
  return old;
}

/**
 * A submit handler that is given the form's fields.
 * @param {(fields: Record<string, string>) => unknown} use
 */
export const submitting = (use) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const fields = new FormData(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  return use(/** @type {Record<string, string>} */ (Object.fromEntries(fields)));
};

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

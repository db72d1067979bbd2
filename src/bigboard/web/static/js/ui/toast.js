// A short message at the top of the page, which goes away by itself.

import { h } from "./dom.js";

const TOAST_MS = 5000;

/** @param {Error | string} content */
export function toast(content) {
  document.querySelector(".toast")?.remove();
  const note = h("p.toast", { role: "alert" }, typeof content === "string" ? content : content.message);
  // Outside the body, so that a redraw does not remove it. To show above a modal dialog, it must be inside it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.documentElement).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

// A message that covers the whole page.

import { h, render } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {string} headline
 * @param {string} text
 * @param {Child} action
 */
export const interruption = (headline, text, action) =>
  h("section.interruption", { role: "alert" }, h("h2.display", {}, headline), h("p", {}, text), action);

/**
 * Replace the page with an error, when there is no room to show.
 * @param {Error} error
 */
export const showErrorPage = (error) =>
  showMessagePage("Off the air", error.message, "Go to the home page", "./");

/**
 * Replace the page with a message and one link.
 * @param {string} headline
 * @param {string} text
 * @param {string} label
 * @param {string} href
 */
export function showMessagePage(headline, text, label, href) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  render(document.body, h("main", {}, interruption(headline, text, h("a.button.primary", { href }, label))));
}

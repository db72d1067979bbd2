// Applies a show's stylesheet, title and currency to the page.

import { h } from "../ui/dom.js";

/** @import {View} from "../types.js" */

/**
 * Put the show's own set on the page, or the one that it has borrowed for this game.
 * @param {View} view
 */
export function applyTheme(view) {
  document.title = view.options.hide_code ? view.title : `${view.title} · ${view.code}`;
  document.documentElement.dataset.currency = view.currency;
  document.documentElement.dataset.edition = view.edition ?? "";
  const borrowed = view.scene.backdrop.theme;
  const href = borrowed ? `themes/${borrowed}/set.css` : `themes/${view.show}/theme.css`;
  if (!document.querySelector(`link[href="${href}"]`))
    document.head.append(h("link", { rel: "stylesheet", href }));
  // A sheet that is out of use stays loaded, so that coming back to it does not flash.
  for (const link of document.querySelectorAll('link[href^="themes/"]'))
    link.setAttribute("media", link.getAttribute("href") === href ? "all" : "not all");
}

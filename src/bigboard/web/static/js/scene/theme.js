// Applies a show's stylesheet, title and currency to the page.

import { h } from "../ui/dom.js";

/** @import {View} from "../types.js" */

/**
 * Put the show's own set on the page.
 * @param {View} view
 */
export function applyTheme(view) {
  document.title = view.options.hide_code ? view.title : `${view.title} · ${view.code}`;
  document.documentElement.dataset.currency = view.currency;
  document.documentElement.dataset.edition = view.edition ?? "";
  const href = `themes/${view.show}/theme.css`;
  if (!document.querySelector(`link[href="${href}"]`))
    document.head.append(h("link", { rel: "stylesheet", href }));
}

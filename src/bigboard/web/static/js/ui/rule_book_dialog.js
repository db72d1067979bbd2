// A show's rules, in a dialog.

import { api } from "../api/client.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/** @param {string} show */
export function openRuleBook(show) {
  api(`shows/${show}/rules`).then(({ html }) => {
    const book = h("article.rule-book", { tabindex: 0 });
    book.innerHTML = html; // the show's own page, rendered by the server with raw HTML turned off
    openDialog("Rules", book);
  }, toast);
}

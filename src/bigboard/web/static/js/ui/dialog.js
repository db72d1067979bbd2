// Modal dialogs: a plain one, and one that holds a form.

import { h, submitting } from "./dom.js";
import { guardDialog } from "./unsaved_work.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {string} label
 * @param {...Child} content
 */
export function openDialog(label, ...content) {
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": label }));
  dialog.append(
    h("button.button.close", { onclick: guardDialog(dialog) }, "Close"),
    ...h("div", {}, ...content).childNodes,
  );
  document.documentElement.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog that shows its label as a heading.
 * @param {string} title
 * @param {...Child} content
 */
export const openTitledDialog = (title, ...content) =>
  openDialog(title, h("h2.display", {}, title), ...content);

/**
 * A form in a dialog, which closes if `send` resolves to a truthy value.
 * @param {string} title
 * @param {string} action
 * @param {(fields: Record<string, string>) => Promise<unknown>} send
 * @param {...Child} content
 */
export function openForm(title, action, send, ...content) {
  const onsubmit = submitting(async (fields) => (await send(fields)) && dialog.close());
  const dialog = openTitledDialog(
    title,
    h("div", {}, h("form.fields", { onsubmit }, ...content, h("button.button.primary", {}, action))),
  );
  /** @type {HTMLElement} */ (dialog.querySelector(".fields :is(input, button)")).focus();
}

// A form in a dialog. It stays open, with what was typed, if the server refuses it.

import { h, render, submitting } from "../../ui/dom.js";
import { guardDialog, release } from "../../ui/unsaved_work.js";

/** @import {Child} from "../../ui/dom.js" */

export class FormDialog {
  #dialog = /** @type {HTMLDialogElement} */ (h("dialog.form-dialog", { "aria-labelledby": "dialog-title" }));
  #askToClose = guardDialog(this.#dialog);
  #busy = false;
  #error = "";
  #parts;

  /**
   * @param {object} parts
   * @param {() => string} parts.title
   * @param {() => (Child | Child[])[]} parts.content
   * @param {() => Child[]} parts.buttons
   * @param {(fields: Record<string, string>) => unknown} parts.submit
   * @param {(file?: File) => unknown} [parts.drop]
   */
  constructor(parts) {
    this.#parts = parts;
    this.#dialog.ondrop = (event) => parts.drop?.(event.dataTransfer?.files[0]);
    this.#dialog.onpaste = ({ clipboardData }) =>
      clipboardData?.files[0] && parts.drop?.(clipboardData.files[0]);
  }

  open() {
    this.draw();
    // Outside the body, so that redrawing the page does not remove it.
    document.documentElement.append(this.#dialog);
    this.#dialog.showModal();
    this.focusFirstField();
  }

  /** Put the cursor where something is missing, or else where typing begins. */
  focusFirstField() {
    const first =
      this.#dialog.querySelector(":is(textarea, input):invalid:not([type=radio])") ??
      this.#dialog.querySelector(":is(textarea, input):enabled:not([type=radio])");
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  /** What was typed has been saved, and the dialog stays open for more. */
  markSaved() {
    release(this.#dialog);
  }

  close() {
    this.#dialog.close();
  }

  /**
   * One thing at a time: nothing is saved while a picture is on its way.
   * @param {() => unknown} action
   */
  async attempt(action) {
    if (this.#busy) return;
    [this.#busy, this.#error] = [true, ""];
    this.draw();
    try {
      await action();
    } catch (error) {
      this.#error = /** @type {Error} */ (error).message;
    }
    this.#busy = false;
    this.draw();
  }

  draw() {
    const { title, content, buttons, submit } = this.#parts;
    const close = h("button.button", { type: "button", onclick: this.#askToClose }, "Close");
    render(
      this.#dialog,
      h(
        "form",
        {
          onsubmit: submitting((fields) => this.attempt(() => submit(fields))),
          "aria-busy": String(this.#busy),
        },
        h("div.dialog-header", {}, h("h2.display", { id: "dialog-title" }, title()), close),
        ...content(),
        h(
          "div.dialog-footer",
          {},
          h("p.form-error", { role: "alert" }, this.#error),
          h("div.actions", {}, buttons()),
        ),
      ),
    );
  }
}

/**
 * A dialog with fixed content and one button: a short form, or a confirmation.
 * @param {string} title
 * @param {Child[]} content
 * @param {HTMLElement} button
 * @param {(fields: Record<string, string>) => unknown} use
 */
export function openSimpleForm(title, content, button, use) {
  const copy = (/** @type {Child} */ child) => (child instanceof Node ? child.cloneNode(true) : child);
  const dialog = new FormDialog({
    title: () => title,
    content: () => content.map(copy),
    buttons: () => [copy(button)],
    async submit(fields) {
      await use(fields);
      dialog.close();
    },
  });
  dialog.open();
}

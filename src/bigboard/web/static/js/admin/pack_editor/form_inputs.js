// The inputs that the pack editor's forms share.

import { h } from "../../ui/dom.js";

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) =>
  h("label.field", { key: label }, h("span.eyebrow", {}, label), control);

/**
 * A button that opens the file chooser.
 * @param {string} selector
 * @param {string} label
 * @param {(file?: File) => unknown} use
 * @param {string} [accept]
 */
export function fileButton(selector, label, use, accept) {
  const onchange = (/** @type {Event} */ event) => {
    use(inputOf(event).files?.[0]);
    inputOf(event).value = ""; // or the same file could not be chosen twice
  };
  return h(
    `label.chooser${selector}`,
    {},
    label,
    h("input.visually-hidden", { type: "file", accept, onchange }),
  );
}

/**
 * @param {string[][]} options pairs of value and label
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export const select = (options, chosen, choose, props = {}) =>
  h(
    "select",
    { ...props, onchange: (/** @type {Event} */ event) => choose(inputOf(event).value) },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

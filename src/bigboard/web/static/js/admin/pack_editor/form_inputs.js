// The inputs that the pack editor's forms share.

import { h, inputOf } from "../../ui/dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) =>
  h("label.field", { key: label }, h("span.eyebrow", {}, label), control);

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

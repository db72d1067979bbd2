// Form fields that several pages use.

import { h } from "./dom.js";

/**
 * A row of radio buttons.
 * @param {string} legend
 * @param {Record<string, string> | string[][]} labels by value; pairs keep their order when values are numbers
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export const chips = (legend, labels, chosen, choose) =>
  h(
    "fieldset.chips",
    { key: legend },
    h("legend", {}, legend),
    (Array.isArray(labels) ? labels : Object.entries(labels)).map(([value, label]) =>
      h(
        "label",
        { key: value },
        h("input", { type: "radio", name: legend, checked: value === chosen, onchange: () => choose(value) }),
        label,
      ),
    ),
  );

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} set
 */
export const checkbox = (label, checked, set) =>
  h(
    "label.switch",
    { key: label },
    h("input", { type: "checkbox", checked, onchange: () => set(!checked) }),
    label,
  );

/**
 * @param {string} label
 * @param {string} link
 */
export function linkToCopy(label, link) {
  const select = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  return h("label.field", {}, label, h("input", { readonly: true, value: link, onclick: select }));
}

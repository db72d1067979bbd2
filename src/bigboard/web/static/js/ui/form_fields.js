// Form fields that several pages use.

import { h, inputOf } from "./dom.js";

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
 * Buttons of which any number may be pressed. The first stands for pressing none.
 * @param {string} noneLabel
 * @param {string[][]} labels pairs of value and label
 * @param {string[]} chosen
 * @param {(values: string[]) => unknown} choose
 */
export function toggleChips(noneLabel, labels, chosen, choose) {
  /** @type {(label: string, isPressed: boolean, next: string[]) => HTMLElement} */
  const chip = (label, isPressed, next) =>
    h(
      "button",
      { key: label, type: "button", "aria-pressed": String(isPressed), onclick: () => choose(next) },
      label,
    );
  const toggles = labels.map(([value, label]) =>
    chosen.includes(value)
      ? chip(
          label,
          true,
          chosen.filter((one) => one !== value),
        )
      : chip(label, false, [...chosen, value]),
  );
  return [chip(noneLabel, !chosen.length, []), ...toggles];
}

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
  const select = (/** @type {Event} */ event) => inputOf(event).select();
  return h("label.field", {}, label, h("input", { readonly: true, value: link, onclick: select }));
}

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

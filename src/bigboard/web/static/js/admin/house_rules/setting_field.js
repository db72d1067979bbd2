// The form field for each kind of setting.

import { h, inputOf } from "../../ui/dom.js";
import { labelOf } from "./setting_values.js";

/** @import {Setting, Value} from "../../api/catalog_types.js" */

/**
 * @param {Setting} setting
 * @param {Value} value
 * @param {string} sign
 * @param {(value: Value) => void} change
 */
function control({ name, kind, min, max, options = [] }, value, sign, change) {
  const described = { "aria-describedby": `about-${name}` };
  /** @param {(input: HTMLInputElement) => Value} read */
  const reading = (read) => (/** @type {Event} */ event) => change(read(inputOf(event)));
  const first = { id: name, ...described };
  if (kind === "switch")
    return h("input", {
      ...first,
      type: "checkbox",
      role: "switch",
      checked: value,
      onchange: reading((input) => input.checked),
    });
  if (kind === "text")
    return h("input", { ...first, value, maxlength: 4, oninput: reading((input) => input.value) });
  if (kind === "one-of")
    return h(
      "select",
      { ...first, onchange: reading((input) => options.find((one) => String(one) === input.value) ?? "") },
      options.map((one) => h("option", { selected: one === value }, one)),
    );
  if (kind === "some-of") return someOf(name, options.map(String), [value].flat().map(String), change);
  const number = { type: "number", min, max, step: kind === "share" ? "any" : 1 };
  if (!Array.isArray(value)) {
    const input = h("input", {
      ...first,
      ...number,
      value,
      oninput: reading((input) => input.valueAsNumber),
    });
    return kind === "money" ? h("span.amount", { "data-sign": sign }, input) : input;
  }
  return value.map((amount, n) => {
    const oninput = reading((input) => value.map((one, m) => (m === n ? input.valueAsNumber : Number(one))));
    const label = `${labelOf(name)}, ${kind === "band" ? ["from", "to"][n] : n + 1}`;
    const input = h("input", { ...(n ? { "aria-label": label } : first), ...number, value: amount, oninput });
    return h("span.amount", { key: n, "data-sign": sign, "data-to": kind === "band" && n > 0 }, input);
  });
}

/**
 * They are kept in the order in which they were ticked.
 * @param {string} name
 * @param {string[]} options
 * @param {string[]} ticked
 * @param {(value: Value) => void} change
 */
const someOf = (name, options, ticked, change) =>
  h(
    "div.chips",
    { role: "group", "aria-label": labelOf(name) },
    options.map((option, n) => {
      const place = ticked.indexOf(option) + 1;
      const onchange = () => change(place ? ticked.filter((one) => one !== option) : [...ticked, option]);
      const input = h("input", { id: !n && name, type: "checkbox", checked: place > 0, onchange });
      return h("label", { key: `${option} ${place > 0}` }, input, place > 0 && `${place}. `, option);
    }),
  );

/**
 * @param {Setting} setting
 * @param {{value: Value | undefined, sign: string, faulty: boolean}} state with no value, the default applies
 * @param {{change(value: Value): void, reset(): void}} on
 */
export function settingField(setting, { value, sign, faulty }, on) {
  const { name, description, kind, min, max } = setting;
  const usual =
    kind === "switch"
      ? setting.default
        ? "on"
        : "off"
      : [setting.default]
          .flat()
          .map((one) => one.toLocaleString("en-US"))
          .join(kind === "band" ? " to " : " · ");
  return h(
    "div.setting",
    { key: name, "data-changed": value !== undefined, "data-faulty": faulty },
    h(
      "div.about",
      {},
      h("label", { for: name }, labelOf(name)),
      h("p", { id: `about-${name}` }, description, kind === "whole" && ` From ${min} to ${max}.`),
    ),
    h("div.control", {}, control(setting, value ?? setting.default, sign, on.change)),
    value !== undefined &&
      h("button.link", { type: "button", onclick: on.reset }, `Back to the rule book's: ${usual || "none"}`),
  );
}

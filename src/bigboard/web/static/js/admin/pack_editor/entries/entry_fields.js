// The fields of an entry's form. Each writes what is typed straight into the draft.

import { h, inputOf } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/form_fields.js";
import { labelled } from "../form_inputs.js";

/** @import {Fields} from "../editor_types.js" */
/** @import {Field} from "./entry_kinds.js" */

/** @typedef {{fields: Fields, set: (name: string, value: unknown) => void, upload: (file?: File) => void,
 *   crop?: () => unknown}} Draft */

/**
 * @param {Field} field
 * @param {Draft} draft
 * @param {(typed: string) => unknown} read
 */
const inputProps = ({ name, example, required }, draft, read = (typed) => typed) => ({
  name,
  required,
  placeholder: example,
  autocomplete: "off",
  dir: "auto",
  oninput: (/** @type {Event} */ event) => draft.set(name, read(inputOf(event).value)),
});

/** @type {Record<Field["control"], (field: Field, draft: Draft) => HTMLElement>} */
const CONTROLS = {
  line(field, draft) {
    const list = field.name === "category" && "categories";
    return labelled(
      field.label,
      h("input", { ...inputProps(field, draft), list, value: draft.fields[field.name] }),
    );
  },

  lines: (field, draft) =>
    labelled(field.label, h("textarea", { ...inputProps(field, draft), rows: 2 }, draft.fields[field.name])),

  amount(field, draft) {
    const number = { type: "number", min: 0, value: draft.fields[field.name] };
    return labelled(field.label, h("input", { ...inputProps(field, draft), ...number }));
  },

  price(field, draft) {
    const cents = draft.fields[field.name];
    const number = {
      type: "number",
      min: 0.01,
      max: 1000,
      step: 0.01,
      value: cents && (cents / 100).toFixed(2),
    };
    const inCents = (/** @type {string} */ typed) => typed && Math.round(Number(typed) * 100);
    return labelled(field.label, h("input", { ...inputProps(field, draft, inCents), ...number }));
  },

  // There is always one more box than has been filled in, up to the most.
  list({ name, label, most, required }, draft) {
    /** @type {string[]} */
    const items = [draft.fields[name] ?? []].flat();
    const boxes = items.at(-1) === "" || items.length >= (most ?? 0) ? items : [...items, ""];
    const box = (/** @type {string} */ value, /** @type {number} */ n) =>
      h("input", {
        key: n,
        name,
        value,
        dir: "auto",
        autocomplete: "off",
        required: required && !n && !items.some(Boolean),
        "aria-label": `${label} ${n + 1}`,
        placeholder: n > 0 && "Another?",
        oninput: (/** @type {Event} */ event) =>
          draft.set(name, Object.assign([...items], { [n]: inputOf(event).value })),
      });
    const legend = Number.isFinite(most) ? `${label}s` : label;
    return h("fieldset.list-field", { key: name, name }, h("legend.eyebrow", {}, legend), boxes.map(box));
  },

  choice({ name, label, options = {}, usual, required }, draft) {
    const chosen = String(draft.fields[name] ?? usual).toLowerCase();
    const chip = (/** @type {string[]} */ [value, words]) => {
      const radio = { type: "radio", name, value, required, checked: value === chosen };
      return h("label", {}, h("input", { ...radio, onchange: () => draft.set(name, value) }), words);
    };
    return h("fieldset.chips", { key: name }, h("legend", {}, label), Object.entries(options).map(chip));
  },

  switch({ name, label }, draft) {
    const onchange = (/** @type {Event} */ event) => draft.set(name, inputOf(event).checked);
    return h(
      "label.check-field",
      {},
      h("input", { type: "checkbox", checked: !!draft.fields[name], onchange }),
      label,
    );
  },

  file: ({ name, required }, draft) =>
    h(
      "p.actions",
      { key: name },
      fileButton(".button", `Choose a ${name}`, draft.upload, name === "sound" ? "audio/*" : "image/*"),
      name === "picture" && draft.crop && h("button.button", { type: "button", onclick: draft.crop }, "Crop"),
      draft.fields[name] && !required
        ? h("button.button", { type: "button", onclick: () => draft.set(name, "") }, `Remove the ${name}`)
        : h("span.aside", {}, "Or drop or paste one here."),
    ),
};

/**
 * @param {Field} field
 * @param {Draft} draft
 */
export const fieldControl = (field, draft) => CONTROLS[field.control](field, draft);

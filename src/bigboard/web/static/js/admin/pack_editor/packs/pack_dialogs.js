// Creates, renames, deletes and exports a pack.

import { download } from "../../../api/download.js";
import { h } from "../../../ui/dom.js";
import { formatNumber } from "../../../util/format.js";
import { studioKey } from "../../studio_key.js";
import { editorApi, total } from "../editor_api.js";
import { openSimpleForm } from "../form_dialog.js";
import { labelled } from "../form_inputs.js";

/** @import {Editor, Pack} from "../editor_types.js" */

const EXPORTS = [
  ["toml", "A pack file", "Everything, pictures too. For another Big Board."],
  ["zip", "A workbook with its files", "Everything, as a zip. To edit in a spreadsheet."],
  ["xlsx", "An Excel workbook alone", "It leaves faces, pictures and sounds behind."],
  ["csv", "A CSV sheet", "For any other program. It leaves faces, pictures and sounds behind."],
];

/** @param {string} label */
const submitButton = (label) => h("button.button.primary", {}, label);

/** @param {Partial<Pack>} pack */
export const nameField = ({ name }) =>
  labelled(
    "Pack name",
    h("input", { name: "name", value: name, required: true, maxlength: 80, dir: "auto" }),
  );

/** @param {Partial<Pack>} pack */
export const creditFields = ({ credit, licence }) => [
  labelled("Credit", h("input", { name: "credit", value: credit, placeholder: "Who wrote it?" })),
  labelled("Licence", h("input", { name: "licence", value: licence, placeholder: "Such as CC BY 4.0" })),
];

/**
 * @param {Editor} editor
 * @param {Pack} [original] to copy
 */
export function newPack(editor, original) {
  const start = original ? { ...original, name: `${original.name} (copy)` } : {};
  const title = original ? "Make a copy" : "A new pack";
  openSimpleForm(
    title,
    [nameField(start), ...creditFields(start)],
    submitButton("Make the pack"),
    async (about) => {
      const { name } = await editorApi("packs", {}, { ...about, copy_of: original?.name });
      await editor.visit(name);
    },
  );
}

/**
 * @param {Editor} editor
 * @param {Pack} pack
 */
export function editDetails(editor, pack) {
  openSimpleForm(
    "Name and credit",
    [nameField(pack), ...creditFields(pack)],
    submitButton("Save"),
    async (about) => {
      // Only what changed, so as not to undo what another tab did.
      const changed = Object.entries(about).filter(([key, value]) => value !== Reflect.get(pack, key));
      const { name } = await editorApi("pack", { name: pack.name }, Object.fromEntries(changed), "PATCH");
      await editor.visit(name);
    },
  );
}

/**
 * @param {Editor} editor
 * @param {Pack} pack
 */
export function deletePack(editor, { name, counts }) {
  const warning = `“${name}” and all that is in it (${formatNumber(total(counts))}) will be gone for good.`;
  openSimpleForm(
    "Delete this pack?",
    [h("p", {}, warning)],
    h("button.button.danger", {}, "Delete it"),
    async () => {
      await editorApi("pack", { name }, undefined, "DELETE");
      await editor.visit(null, `Deleted “${name}”.`);
    },
  );
}

/** @param {Pack} pack */
export function exportPack({ name }) {
  const formats = EXPORTS.map(([value, label, about], n) =>
    h(
      "label.check-field",
      {},
      h("input", { type: "radio", name: "to", value, checked: !n }),
      h("span", {}, h("b", {}, label), h("span.aside", {}, about)),
    ),
  );
  openSimpleForm(
    "Export",
    [h("fieldset", { "aria-label": "Format" }, formats)],
    submitButton("Download"),
    ({ to }) => download(`${name}.${to}`, `pack/export?${new URLSearchParams({ name, to })}`, studioKey),
  );
}

// The buttons that start an import, from a file or from pasted text.

import { h } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/form_fields.js";
import { openSimpleForm } from "../form_dialog.js";
import { labelled } from "../form_inputs.js";

/** @import {Editor} from "../editor_types.js" */

/**
 * @param {Editor} editor
 * @param {boolean} [isPrimary]
 */
export function importButtons(editor, isPrimary) {
  const box = h("textarea", { name: "text", rows: 10, required: true, spellcheck: "false" });
  const paste = () =>
    openSimpleForm(
      "Paste questions",
      [labelled("Cells from a spreadsheet, flashcards, or a quiz as text", box)],
      h("button.button.primary", {}, "Read them"),
      ({ text }) => void editor.importFile(new File([text], "Pasted questions"), true),
    );
  return [
    fileButton(
      isPrimary ? ".button.primary" : ".button",
      "Import a file",
      (file) => file && editor.importFile(file),
    ),
    h("button.button", { onclick: paste }, "Paste text"),
  ];
}

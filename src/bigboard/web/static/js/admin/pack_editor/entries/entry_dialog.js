// The dialog for writing or changing one entry, with a preview of it on the stage.

import { h } from "../../../ui/dom.js";
import { chips } from "../../../ui/form_fields.js";
import { editorApi } from "../editor_api.js";
import { FormDialog, openSimpleForm } from "../form_dialog.js";
import { Attachments } from "./attachments.js";
import { openCrop } from "./crop_dialog.js";
import { fieldControl } from "./entry_fields.js";
import { KINDS } from "./entry_kinds.js";
import { stagePreview } from "./stage_preview.js";

/** @import {Entry} from "../editor_types.js" */
/** @import {Draft} from "./entry_fields.js" */

const MAX_PICTURE_BYTES = 25e6;
const LABELS = Object.entries(KINDS).map(([kind, { label }]) => [kind, label]);

/**
 * @param {Entry} entry
 * @param {object} how
 * @param {string} how.title
 * @param {string} [how.note]
 * @param {string[]} [how.categories] to suggest
 * @param {(entry: Entry) => Promise<unknown>} [how.save] without it, the entry can only be looked at
 * @param {() => Promise<unknown>} [how.remove]
 * @param {boolean} [how.several] offer to go straight on to another
 */
export function openEntry(entry, { title, note, categories = [], save, remove, several }) {
  let { kind, ref } = entry;
  let fields = { ...entry.fields };
  let saved = 0;
  const attachments = new Attachments();
  /** @type {Blob | undefined} as it was chosen, so that each crop starts from all of it */
  let wholePicture;

  /** What was typed for another kind stays in the draft, but is not saved. */
  function written() {
    const names = KINDS[kind].fields.map(({ name }) => name);
    const kept = Object.entries(fields).filter(
      ([name]) => names.includes(name) || (ref && kind === entry.kind),
    );
    return { ...entry, ref, kind, fields: Object.fromEntries(kept) };
  }

  /** @type {Draft["set"]} */
  function set(name, value) {
    fields[name] = value;
    dialog.draw();
  }

  const upload = (/** @type {File | undefined} */ file) =>
    dialog.attempt(async () => {
      const name = file?.type.startsWith("audio") ? "sound" : "picture";
      if (!file || !save || !KINDS[kind].fields.some((field) => field.name === name)) return;
      if (file.size > MAX_PICTURE_BYTES) throw new Error(`The ${name} is over 25 MB. Save a smaller copy.`);
      if (name === "sound") fields.sound = attachments.add(file);
      else await usePicture(file);
      if (name === "picture") wholePicture = file;
    });

  /** @param {Blob} file */
  async function usePicture(file) {
    const isFace = kind === "face";
    set("picture", isFace ? (await editorApi("pictures", {}, file)).picture : attachments.add(file));
  }

  const croppable = () => fields.picture && (wholePicture ?? attachments.fileOf(fields.picture));
  const crop = () => dialog.attempt(() => openCrop(croppable(), kind === "face", usePicture));

  /** @param {Record<string, string>} pressed */
  async function submit({ another }) {
    try {
      const draft = written();
      await save?.(kind === "face" ? draft : { ...draft, fields: await attachments.stored(draft.fields) });
    } catch (error) {
      if (/** @type {{status?: number}} */ (error).status !== 409) throw error;
      ref = undefined;
      throw new Error(
        "This entry has been changed or deleted somewhere else. Save again to add yours as new.",
      );
    }
    if (!another) return dialog.close();
    [fields, saved] = [{ category: fields.category, difficulty: fields.difficulty }, saved + 1];
    dialog.markSaved();
    dialog.draw();
    dialog.focusFirstField();
  }

  const confirmRemoval = () =>
    openSimpleForm(
      "Delete this entry?",
      [h("p", {}, "That cannot be undone.")],
      h("button.button.danger", {}, "Delete it"),
      async () => {
        await remove?.();
        dialog.close();
      },
    );

  const changeKind = (/** @type {string} */ chosen) => {
    if ((kind === "face") !== (chosen === "face")) fields.picture = undefined;
    kind = chosen;
    dialog.draw();
  };

  const dialog = new FormDialog({
    title: () => title,
    submit,
    drop: upload,
    content: () => [
      note && h("p.note", {}, note),
      save && h("div.kinds", {}, chips("Kind of entry", LABELS, kind, changeKind)),
      h(
        "div.entry-editor",
        {},
        h(
          "div.preview-column",
          {},
          stagePreview(written(), attachments),
          h("p.aside", {}, KINDS[kind].about),
        ),
        h(
          "fieldset.fields",
          { key: `${kind} ${saved}`, disabled: !save, "aria-label": KINDS[kind].label },
          KINDS[kind].fields.map((field) =>
            fieldControl(field, { fields, set, upload, crop: croppable() && crop }),
          ),
        ),
      ),
      h(
        "datalist",
        { id: "categories" },
        categories.map((value) => h("option", { value })),
      ),
    ],
    buttons: () => [
      save && h("button.button.primary", {}, "Save"),
      several && h("button.button", { name: "another", value: "yes" }, "Save, and write another"),
      remove && ref && h("button.button.danger", { type: "button", onclick: confirmRemoval }, "Delete entry"),
      several && h("span.aside", { role: "status" }, saved > 0 && `${saved} saved`),
    ],
  });
  dialog.open();
  if (kind !== "face" && (fields.picture || fields.sound)) dialog.attempt(() => attachments.load(fields));
}

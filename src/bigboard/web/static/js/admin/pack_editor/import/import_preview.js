// The preview of an import: how many rows are ready, the rows to fix, and which pack they go into.

import { h, submitting } from "../../../ui/dom.js";
import { formatNumber } from "../../../util/format.js";
import { total } from "../editor_api.js";
import { entryCard } from "../entries/entry_card.js";
import { openEntry } from "../entries/entry_dialog.js";
import { KINDS } from "../entries/entry_kinds.js";
import { stagePreview } from "../entries/stage_preview.js";
import { labelled, select } from "../form_inputs.js";
import { creditFields, nameField } from "../packs/pack_dialogs.js";
import { hintsView } from "./import_hints.js";

/** @import {Editor} from "../editor_types.js" */
/** @import {ImportPreview, ImportState, Skipped} from "./import_state.js" */

/**
 * @param {ImportState} importer
 * @param {ImportPreview} preview
 */
function summary(importer, { skipped, sample, notice }) {
  const unfixed = skipped.length - importer.fixed.length;
  /** @type {(count: number, label: string, tone: string) => HTMLElement} */
  const score = (count, label, tone) =>
    h("p.score", { "data-tone": tone }, h("b", {}, formatNumber(count)), ` ${label}`);
  const example = sample.find(({ kind }) => kind !== "face");
  return h(
    "section.import-summary",
    {},
    h(
      "div.scores",
      { role: "status" },
      score(importer.ready, "ready to play", importer.ready ? "good" : "quiet"),
      score(unfixed, "skipped", unfixed ? "bad" : "quiet"),
    ),
    example && stagePreview(example, importer.attachments),
    notice &&
      h(
        "ul.notices.panel",
        { "aria-label": "Check these" },
        notice.split("\n").map((line) => h("li", {}, line)),
      ),
  );
}

/**
 * @param {ImportState} importer
 * @param {ImportPreview} preview
 */
function skippedRows(importer, { skipped, sheet, unit }) {
  const called = unit === "item" ? "Item" : sheet ? "Row" : "Line";
  const item = (/** @type {Skipped} */ row) => {
    const { kind, picture, sound, ...fields } = row.draft;
    const fixed = importer.fixOf(row);
    const entry = fixed ?? { kind: kind in KINDS ? kind : "multiple-choice", fields };
    const place = `${called} ${row.line}`;
    const onclick = () =>
      openEntry(entry, { title: `Fix ${place}`, note: row.reason, save: (made) => importer.fix(row, made) });
    const label = fixed ? "Change" : "Fix";
    return h(
      "li",
      { "data-fixed": !!fixed },
      h("b.place", {}, place),
      h(
        "p",
        {},
        h("bdi", {}, entry.fields.text || entry.fields.name || entry.fields.answer),
        h("span.reason", {}, fixed ? "✓ Fixed. It joins the import." : row.reason),
      ),
      h("button.button", { onclick, "aria-label": `${label} ${place.toLowerCase()}` }, label),
    );
  };
  const hidden = skipped.length - importer.skippedShown;
  return h(
    "section.skipped.panel",
    {},
    h(
      "h3.eyebrow",
      {},
      importer.ready ? "Fix these, or leave them out" : "Check how it is being read, below",
    ),
    h("ul", {}, skipped.slice(0, importer.skippedShown).map(item)),
    hidden > 0 &&
      h("button.button", { onclick: () => importer.showMore() }, `Show more (${formatNumber(hidden)})`),
  );
}

/**
 * @param {Editor} editor
 * @param {ImportState} importer
 * @param {ImportPreview} preview
 */
function destinationForm(editor, importer, { pack }) {
  const own = editor.packs.filter(({ own }) => own);
  const chooseInto = (/** @type {string} */ into) => {
    importer.into = into;
    editor.draw();
  };
  /** @param {Record<string, string>} about */
  async function save(about) {
    if (importer.busy) return;
    const before = total(own.find(({ name }) => name === importer.into)?.counts ?? {});
    const stored = await importer.save(about);
    if (!stored) return;
    const added = total(stored.counts) - before;
    const known =
      importer.ready > added
        ? ` The pack already had the other ${formatNumber(importer.ready - added)}.`
        : "";
    await editor.visit(stored.name, `Imported ${formatNumber(added)}.${known}`);
  }
  const places = [["", "A new pack"], ...own.map(({ name }) => [name, name])];
  return h(
    "form.panel.destination",
    { key: importer.id, onsubmit: submitting(save) },
    h(
      "div.field-row",
      {},
      own.length > 0 && labelled("Add to", select(places, importer.into, chooseInto)),
      !importer.into && nameField(pack),
      creditFields(pack),
    ),
    h(
      "button.button.primary",
      { disabled: importer.busy || !importer.ready || !!importer.unreadable },
      `Import ${formatNumber(importer.ready)}`,
    ),
    h("p.form-error", { role: "alert" }, importer.error),
  );
}

/**
 * @param {Editor} editor
 * @param {ImportState} importer
 */
export function importView(editor, importer) {
  const { preview, unreadable, busy, file } = importer;
  const read = !unreadable && preview;
  return [
    h(
      "section.import-head",
      { "aria-busy": String(busy) },
      h("h2.title", { tabindex: -1, "data-takes-focus": true, dir: "auto" }, file.name),
      h("span.aside", {}, busy ? "Reading…" : "Nothing is stored until you import."),
      h("button.button", { onclick: () => history.back() }, "Cancel"),
    ),
    unreadable && h("p.form-error", { role: "alert" }, unreadable),
    read && summary(importer, read),
    read && read.skipped.length > 0 && skippedRows(importer, read),
    preview && destinationForm(editor, importer, preview),
    (preview || unreadable) && hintsView(importer),
    read &&
      read.sample.length > 1 &&
      h(
        "section.pack-section",
        {},
        h("h3.eyebrow", {}, "The first few"),
        h(
          "div.card-grid",
          {},
          read.sample.map((entry) => entryCard(entry, null)),
        ),
      ),
  ];
}

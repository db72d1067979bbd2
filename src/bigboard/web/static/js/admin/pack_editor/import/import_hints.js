// The form in which the host corrects how a file is read: its format, columns and encoding.

import { h, inputOf } from "../../../ui/dom.js";
import { labelled, select } from "../form_inputs.js";

/** @import {ImportState, Sheet} from "./import_state.js" */

const ENCODINGS = {
  "": "Work it out",
  "utf-8": "UTF-8",
  "utf-16": "UTF-16",
  cp1252: "Western European",
  cp1250: "Central European",
  cp1251: "Cyrillic",
  cp1253: "Greek",
  cp1254: "Turkish",
  cp1255: "Hebrew",
  cp1256: "Arabic",
  mac_roman: "Old Mac",
  shift_jis: "Japanese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  cp949: "Korean",
};
const SIDES = { "": "Work it out", term: "The term", definition: "The definition" };
const FRESH_COLUMNS = { header_row: null, columns: null };
const FRESH_CARDS = { question_side: null, within_card: null, between_cards: null };
const ROWS_SHOWN = 4;

/** @param {number} n from 0 */
const columnLetter = (n) =>
  (n < 26 ? "" : String.fromCharCode(64 + n / 26)) + String.fromCharCode(65 + (n % 26));

/**
 * Whether a question and its answer come before this column, and there is room for an answer after it.
 * @param {string[]} roles
 * @param {number} n
 */
const isPastABlock = (roles, n) =>
  roles[n + 1] === "" && ["text", "answer"].every((role) => roles.slice(0, n).includes(role));

/**
 * @param {ImportState} importer
 * @param {Sheet} sheet
 */
function columnTable(importer, { headings, rows, ...sheet }) {
  /** @type {string[]} */
  const roles = (importer.busy || importer.unreadable ? importer.hints.columns : null) ?? sheet.columns;
  const options = [["", "Leave out"], ...Object.entries(importer.labels.roles)];
  const heading = (/** @type {string} */ role, /** @type {number} */ n) => {
    const choose = (/** @type {string} */ chosen) => {
      // A role moves here from where it was, unless it is a list or starts another block of questions.
      const count = (/** @type {string} */ one) => roles.filter((other) => other === one).length;
      const isBlock = count("text") > 1 || (chosen === "text" && !role && isPastABlock(roles, n));
      const moves = !isBlock && !["choice", "wrong", "accept", "clues"].includes(chosen);
      const others = roles.map((other) => (moves && other === chosen ? "" : other));
      importer.read({ header_row: sheet.header_row, columns: Object.assign(others, { [n]: chosen }) });
    };
    const name = `Column ${columnLetter(n)}`;
    return h(
      "th",
      { scope: "col", "data-role": role },
      h("bdi", {}, headings[n] || name),
      select(options, role, choose, { "aria-label": name }),
    );
  };
  const row = (/** @type {string[]} */ cells) =>
    h(
      "tr",
      {},
      cells.map((cell, n) => h("td", { "data-role": roles[n], dir: "auto" }, cell)),
    );
  return h(
    "div.columns-of",
    {},
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, roles.map(heading))),
      h("tbody", {}, rows.slice(0, ROWS_SHOWN).map(row)),
    ),
  );
}

/**
 * @param {ImportState} importer
 * @param {Sheet} sheet
 */
function sheetHints(importer, { tabs, tab, header_row }) {
  const onchange = (/** @type {Event} */ event) =>
    importer.read({ columns: null, header_row: inputOf(event).value ? Number(inputOf(event).value) : null });
  const row = { key: `${tab} ${importer.hints.format}`, type: "number", min: 0, value: header_row, onchange };
  const chooseTab = (/** @type {string} */ sheet) =>
    importer.read({ sheet: sheet || null, ...FRESH_COLUMNS });
  return [
    tabs.length > 1 &&
      labelled(
        "Tab",
        select(
          [["", "Every tab"], ...tabs.map((name) => [name, `Only ${name}`])],
          importer.hints.sheet ?? "",
          chooseTab,
        ),
      ),
    importer.preview?.unit !== "item" && labelled("Headings in row (0: none)", h("input", row)),
  ];
}

/** @param {ImportState} importer */
function cardHints(importer) {
  /** @type {(name: string, label: string, placeholder: string) => HTMLElement} */
  const separator = (name, label, placeholder) => {
    const onchange = (/** @type {Event} */ event) =>
      importer.read({ [name]: inputOf(event).value.replaceAll("\\t", "\t").replaceAll("\\n", "\n") || null });
    return labelled(label, h("input", { placeholder, onchange }));
  };
  const chooseSide = (/** @type {string} */ side) => importer.read({ question_side: side || null });
  const format = importer.hints.format ?? importer.preview?.format;
  return [
    labelled(
      "The question is",
      select(Object.entries(SIDES), importer.hints.question_side ?? "", chooseSide),
    ),
    format === "quizlet" && separator("within_card", "Between the sides", "Such as - or \\t"),
    format === "quizlet" && separator("between_cards", "Between cards", "Such as ; or \\n"),
  ];
}

/** @param {ImportState} importer */
export function hintsView(importer) {
  const { hints, preview, labels } = importer;
  const format = hints.format ?? preview?.format ?? "";
  const formats = [["", "Work it out"], ...Object.entries(labels.formats)];
  const chooseFormat = (/** @type {string} */ chosen) =>
    importer.read({ format: chosen || null, ...FRESH_COLUMNS, ...FRESH_CARDS });
  const chooseEncoding = (/** @type {string} */ encoding) => importer.read({ encoding: encoding || null });
  const sheet = preview?.sheet;
  return h(
    "section.hints.panel",
    {},
    h("h3.eyebrow", {}, sheet ? "Which column is which?" : "How to read it"),
    sheet && columnTable(importer, sheet),
    h(
      "div.field-row",
      {},
      labelled("Format", select(formats, format, chooseFormat)),
      sheet && sheetHints(importer, sheet),
      ["quizlet", "anki"].includes(format) && cardHints(importer),
      !sheet?.tabs.length &&
        labelled("Text encoding", select(Object.entries(ENCODINGS), hints.encoding ?? "", chooseEncoding)),
    ),
  );
}

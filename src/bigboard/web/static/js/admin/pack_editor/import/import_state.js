// An import in progress: the file, the hints for reading it, its preview and the rows that were fixed.

import { hold } from "../../../ui/unsaved_work.js";
import { editorApi, total } from "../editor_api.js";
import { Attachments } from "../entries/attachments.js";

/** @import {Entry, Fields, Pack} from "../editor_types.js" */

/**
 * @typedef {{line: number, reason: string, draft: Fields, place: number, has_choices: boolean}} Skipped
 * @typedef {{tabs: string[], tab: string, header_row: number, headings: string[], columns: string[],
 *   rows: string[][]}} Sheet
 * @typedef {{format: string, pack: Pack, sample: Entry[], skipped: Skipped[], sheet: Sheet | null,
 *   notice: string, unit: string, media: Record<string, string>}} ImportPreview
 */

const MAX_FILE_BYTES = 50e6;
const SKIPPED_AT_FIRST = 5;

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
const inBase64 = (file) =>
  new Promise((done, failed) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => failed(new Error(`${file.name} cannot be opened. Choose a file, not a folder.`));
    reader.readAsDataURL(file);
  });

/** The key of a row's fix. It survives a change of hints if the row is still read the same way. */
const identity = (/** @type {Skipped} */ { line, reason, draft }) => JSON.stringify([line, reason, draft]);

export class ImportState {
  /** @type {Record<string, any>} */
  hints = {};
  /** @type {ImportPreview | null} the last that succeeded */
  preview = null;
  /** @type {{formats: Record<string, string>, roles: Record<string, string>}} */
  labels = { formats: {}, roles: {} };
  unreadable = "";
  error = "";
  busy = true;
  skippedShown = SKIPPED_AT_FIRST;
  id = Math.random();
  attachments = new Attachments();
  /** @type {Map<string, Entry>} */
  #fixes = new Map();
  #draw;

  /**
   * @param {File} file
   * @param {string} into the pack to add to, or "" for a new one
   * @param {() => void} draw
   */
  constructor(file, into, draw) {
    this.file = file;
    this.into = into;
    this.#draw = draw;
  }

  /** @param {Record<string, unknown>} changes */
  async read(changes = {}) {
    const hints = { ...this.hints, ...changes };
    [this.hints, this.busy, this.error] = [hints, true, ""];
    this.#draw();
    const outcome = await Promise.all([this.#send("imports/preview"), this.#loadLabels()]).then(
      ([preview]) => ({ preview: this.#withMedia(preview), unreadable: "" }),
      (error) => ({ unreadable: error.message }),
    );
    if (hints !== this.hints) return; // a later preview is on its way
    Object.assign(this, outcome, { busy: false });
    this.#draw();
  }

  /** @param {Skipped} row */
  fixOf(row) {
    return this.#fixes.size ? this.#fixes.get(identity(row)) : undefined;
  }

  /**
   * @param {Skipped} row
   * @param {Entry} entry
   */
  async fix(row, { kind, fields }) {
    const mended = { ...fields };
    if ("text" in fields) {
      mended.literal = true;
      // The dialog cannot show the file's picture and sound, which are not stored yet, so keep them.
      for (const name of ["picture", "sound"]) mended[name] ??= row.draft[name];
    }
    if (row.has_choices && Array.isArray(fields.wrong)) {
      const [right, wrong] = [String(fields.answer).trim(), /** @type {string[]} */ (fields.wrong)];
      const isSame = (/** @type {string} */ one) => one.toLowerCase() === right.toLowerCase();
      mended.answer = wrong.includes(right) ? right : (wrong.find(isSame) ?? right);
      mended.wrong = wrong.filter((one) => one !== mended.answer);
      if (row.draft.answer_at) mended.answer_at = wrong.indexOf(mended.answer) + 1;
    }
    this.#fixes.set(identity(row), await editorApi("entries/check", {}, { kind, fields: mended }));
    hold(this);
    this.#draw();
  }

  showMore() {
    this.skippedShown *= 3;
    this.#draw();
  }

  get fixed() {
    return (this.preview?.skipped ?? []).flatMap((row) => this.fixOf(row) ?? []);
  }

  get ready() {
    return total(this.preview?.pack.counts ?? {}) + this.fixed.length;
  }

  /**
   * @param {Record<string, string>} about
   * @returns {Promise<Pack | null>}
   */
  async save(about) {
    [this.busy, this.error] = [true, ""];
    this.#draw();
    const places = this.preview?.skipped.filter((row) => this.fixOf(row)).map((row) => row.place);
    try {
      return await this.#send("imports", { ...about, into: this.into || null, fixed: this.fixed, places });
    } catch (error) {
      [this.busy, this.error] = [false, /** @type {Error} */ (error).message];
      this.#draw();
      return null;
    }
  }

  /**
   * The first entry's picture and sound come with the preview, since nothing is stored yet.
   * @param {ImportPreview} preview
   */
  #withMedia(preview) {
    const fields = preview.sample[0]?.fields ?? {};
    for (const name of ["picture", "sound"].filter((one) => fields[one] in preview.media)) {
      const bytes = Uint8Array.from(atob(preview.media[fields[name]]), (one) => one.charCodeAt(0));
      fields[name] = this.attachments.add(new Blob([bytes]));
    }
    return preview;
  }

  async #loadLabels() {
    if (!Object.keys(this.labels.formats).length) this.labels = await editorApi("imports");
  }

  /** @param {string} path */
  async #send(path, more = {}) {
    const { file, hints } = this;
    if (file.size > MAX_FILE_BYTES)
      throw new Error(`${file.name} is over 50 MB. Check that it is the right file.`);
    const body = JSON.stringify({ file: await inBase64(file), file_name: file.name, hints, ...more });
    return editorApi(path, {}, new Blob([body])); // a Blob gets the long timeout
  }
}

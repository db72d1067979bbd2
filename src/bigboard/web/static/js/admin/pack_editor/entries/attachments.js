// A question's picture and sound while it is being edited. A new one is sent only when the entry is saved.

import { LONG_TIMEOUT_MS, request } from "../../../api/client.js";
import { studioKey } from "../../studio_key.js";
import { editorApi } from "../editor_api.js";

/** @import {Fields} from "../editor_types.js" */

const NAMES = ["picture", "sound"];

export class Attachments {
  /** @type {Map<string, Blob>} by the address under which this page can show it */
  #files = new Map();
  /** @type {Map<string, string>} those addresses, by the id of a stored one */
  #addresses = new Map();

  /**
   * @param {Blob} file
   * @returns {string} what stands for it in the draft
   */
  add(file) {
    const address = URL.createObjectURL(file);
    this.#files.set(address, file);
    return address;
  }

  /** @param {string} [value] a field of the draft */
  addressOf = (value = "") => (this.#files.has(value) ? value : this.#addresses.get(value));

  /** @param {string} [value] */
  fileOf = (value) => this.#files.get(this.addressOf(value) ?? "");

  /**
   * Fetch those that an entry already has.
   * @param {Fields} fields
   */
  async load(fields) {
    for (const id of NAMES.flatMap((name) => fields[name] ?? [])) {
      const how = { method: "GET", timeout: LONG_TIMEOUT_MS };
      const file = await request(`media/${encodeURIComponent(id)}`, studioKey, how, (answer) =>
        answer.blob(),
      );
      this.#addresses.set(id, this.add(file));
    }
  }

  /**
   * @param {Fields} fields
   * @returns {Promise<Fields>} with ids in place of new files
   */
  async stored(fields) {
    const ids = { ...fields };
    for (const name of NAMES) {
      const file = this.#files.get(fields[name]);
      if (file) ids[name] = (await editorApi("media", {}, file)).id;
    }
    return ids;
  }
}

// The home page's offer to fetch the host's voice. Once the voice is there, later visits show nothing.

import { api, request } from "../api/client.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

const AN_HOUR_MS = 3600000;

export class VoiceOffer {
  /** @type {number | null} The share that has been fetched, once that has begun. */
  #done = null;
  #status = { piper: false, ready: true };

  /**
   * @param {string} key
   * @param {() => void} redraw
   */
  constructor(key, redraw) {
    this.key = key;
    this.redraw = redraw;
  }

  async load() {
    this.#status = await api("voice", this.key);
    return this;
  }

  draw() {
    const { piper, ready } = this.#status;
    if (ready && this.#done === null) return null;
    return h("section.panel.voice-offer", {}, h("h2", {}, "The host's voice"), this.#body(piper, ready));
  }

  /**
   * @param {boolean} piper
   * @param {boolean} ready
   */
  #body(piper, ready) {
    if (ready) return h("p", { role: "status" }, "The voice is ready.");
    if (!piper) return h("p", {}, "For a better voice than the browser's, install bigboard[voice].");
    if (this.#done !== null) return h("progress", { value: this.#done, "aria-label": "Fetching the voice" });
    return [
      h("p", {}, "The host can speak on any television, even one with no voice of its own."),
      h("button.button", { type: "button", onclick: () => this.#install() }, "Fetch the voice (64 MB)"),
    ];
  }

  async #install() {
    this.#show(0);
    try {
      const how = { method: "POST", timeout: AN_HOUR_MS };
      const error = await request("voice", this.key, how, (response) => this.#follow(response));
      if (error) throw new Error(error);
      await this.load();
    } catch (error) {
      toast(/** @type {Error} */ (error));
    }
    this.#show(this.#status.ready ? 1 : null);
  }

  /**
   * @param {Response} response
   * @returns {Promise<string | undefined>} what went wrong
   */
  async #follow(response) {
    const reader = response.body?.getReader();
    let text = "";
    let last;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      text += new TextDecoder().decode(chunk.value);
      last = JSON.parse(text.split("\n\n").slice(-2, -1)[0]?.replace("data:", "") ?? "{}");
      this.#show(last.done ?? 0);
    }
    return last?.error;
  }

  /** @param {number | null} done */
  #show(done) {
    this.#done = done;
    this.redraw();
  }
}

// Receives a room's views: over a WebSocket while one works, and otherwise by polling.

import { ApiError, api } from "../api/client.js";
import { sleep } from "../util/time.js";

/** @import {View} from "../types.js" */

const PING_MS = 1500;
const SILENCE_MS = 4500;
const POLL_BEFORE_RETRYING_MS = 30000;

export class ViewFeed {
  #revision = 0;
  #stopped = false;
  /** @type {View | null} */
  #shown = null;
  /** @type {WebSocket | null} */
  #socket = null;

  /**
   * @param {string} code
   * @param {string | null} token
   * @param {{view(view: View): void, online(online: boolean): void, closed(error: ApiError): void}} on
   * @param {boolean} atConsole
   */
  constructor(code, token, on, atConsole) {
    this.atConsole = atConsole;
    this.code = code;
    this.token = token;
    this.on = on;
  }

  async run() {
    while (!this.#stopped) {
      // Some browsers have no WebSocket, and some throw when told not to use it.
      await this.#listen().catch(() => null);
      const until = Date.now() + POLL_BEFORE_RETRYING_MS;
      let reachable = await this.#fetch();
      while (reachable && Date.now() < until) reachable = await this.#fetch({ after: this.#revision });
      if (!reachable) await sleep(500 + 500 * Math.random());
    }
  }

  /**
   * Every view is whole, so after a gap the latest is all that is needed. An older one is dropped.
   * Two things change without a new revision: the viewer's own call, and trouble reaching the room.
   * @param {View} view
   */
  offer(view) {
    this.on.online(true);
    // After trouble, the room may have a new owner, whose revisions are behind the old one's.
    const hasRecovered = this.#shown?.trouble && !view.trouble;
    if (view.revision < this.#revision && !hasRecovered) return;
    const unchanged = view.you?.called === this.#shown?.you?.called && view.trouble === this.#shown?.trouble;
    if (view.revision === this.#revision && unchanged) return;
    this.#shown = view;
    this.#revision = view.revision;
    this.on.view(view);
  }

  /**
   * Send over the socket, if it is up. Buzzes go this way, because the server corrects for its lag.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== 1) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Settles when the socket closes, or falls silent without closing. */
  #listen() {
    return new Promise((done) => {
      const url = new URL(`api/rooms/${this.code}/live`, location.href).href.replace(/^http/, "ws");
      const socket = new WebSocket(url);
      this.#socket = socket;
      let heardAt = Date.now();
      let pingedAt = 0;
      const disconnect = () => {
        clearInterval(watchdog);
        socket.onmessage = socket.onclose = null;
        socket.close();
        done(undefined);
      };
      const watchdog = setInterval(() => {
        const now = Date.now();
        if (now - heardAt > SILENCE_MS) disconnect();
        else if (now - Math.max(heardAt, pingedAt) > PING_MS) {
          pingedAt = now;
          this.send({ ping: 0 });
        }
      }, PING_MS / 3);
      socket.onclose = disconnect;
      socket.onopen = () => {
        // After a restart, the server's revisions may be lower than the last one seen.
        this.#revision = 0;
        socket.send(JSON.stringify({ token: this.token, console: this.atConsole }));
      };
      socket.onmessage = ({ data }) => {
        heardAt = Date.now();
        const message = JSON.parse(data);
        if (message.echo) this.send({ echo: message.echo });
        if ("revision" in message) this.offer(message);
        else if (message.pong > this.#revision) this.#fetch();
      };
    });
  }

  /** @param {{after?: number}} wait */
  async #fetch(wait = {}) {
    const asked = Object.entries({ ...wait, ...(this.atConsole && { console: true }) });
    const query = asked.map(([name, value], n) => `${n ? "&" : "?"}${name}=${value}`).join("");
    try {
      this.offer(await api(`rooms/${this.code}${query}`, this.token));
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#stopped = error.status === 401 || error.status === 404;
      if (this.#stopped) this.on.closed(error);
      else this.on.online(false);
      return false;
    }
  }
}

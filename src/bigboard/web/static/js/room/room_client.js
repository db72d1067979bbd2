// A page's connection to its room: it holds the latest view, and sends moves and the host's commands.

import { ApiError, api } from "../api/client.js";
import { sleep } from "../util/time.js";
import { ViewFeed } from "./view_feed.js";

/** @import {SeatView, View} from "../types.js" */

/**
 * @typedef {object} Tokens
 * @property {string | null} seat
 * @property {string | null} host
 * @property {Map<number, string>} [shared] one for each seat, when several people play at this screen
 *
 * @typedef {object} Page
 * @property {() => void} redraw
 * @property {(view: View, before: View | null) => void} changed a new view has come
 * @property {(error: ApiError) => void} failed a request has failed
 * @property {(error: ApiError) => void} closed the room is gone, or the token no longer works
 * @property {(code: string) => unknown} sequel go on to the next episode
 * @property {(seat: SeatView, view: View) => boolean} [movesFor] whose moves the host enters on this page
 * @property {boolean} isConsole
 */

const BUZZ_TIMEOUT_MS = 2500;

export class RoomClient {
  /** @type {View | null} */
  view = null;
  online = true;
  /** The prompt that this page has answered, until the server confirms it. */
  answered = "";
  /** When several seats at this screen are asked, the one whose reply is entered first. */
  preferred = 0;

  /**
   * @param {string} code
   * @param {Tokens} tokens
   * @param {Page} page
   */
  constructor(code, tokens, page) {
    this.code = code;
    this.tokens = tokens;
    this.page = page;
    this.feed = new ViewFeed(
      code,
      tokens.seat ?? tokens.host,
      {
        view: (view) => this.#receive(view),
        online: (online) => {
          if (online === this.online) return;
          this.online = online;
          this.redraw();
        },
        closed: page.closed,
      },
      page.isConsole,
    );
  }

  redraw() {
    if (this.view) this.#adoptPrompt(this.view);
    this.page.redraw();
  }

  /**
   * The seats that share this screen. Those with no phone come first.
   * @param {View} view
   */
  seatsHere(view) {
    return view.seats
      .filter(
        (one) =>
          one.played_by !== "bot" && (this.tokens.shared?.has(one.seat) || this.page.movesFor?.(one, view)),
      )
      .sort((a, b) => Number(b.played_by === "host") - Number(a.played_by === "host"))
      .map(({ seat }) => seat);
  }

  /** @param {View} view */
  seatsAsked(view) {
    const asked = this.seatsHere(view).filter((seat) => view.waiting_for.includes(seat));
    return asked.sort((a, b) => Number(b === this.preferred) - Number(a === this.preferred));
  }

  /**
   * The seat whose own board or hand this screen shows. A shared screen shows one only while it is asked.
   * @param {View} view
   */
  displayedSeat(view) {
    return this.seatsAsked(view)[0] ?? (this.tokens.shared ? null : view.you?.seat);
  }

  /** The first seat at this screen that is being asked. */
  get firstAsked() {
    return this.view ? this.seatsAsked(this.view)[0] : undefined;
  }

  /**
   * @param {string} prompt
   * @param {string | number} reply
   * @param {number} [seat] which of the seats at this screen is replying
   */
  async reply(prompt, reply, seat = this.firstAsked) {
    if (this.answered === prompt) return;
    const own = this.tokens.shared?.get(seat ?? 0) ?? this.tokens.seat;
    const route = own ? "moves" : `seats/${seat}/moves?console=${this.feed.atConsole}`;
    const isBuzz = this.view?.prompt?.buzzer;
    this.answered = prompt;
    this.redraw();
    if (isBuzz && seat === undefined && this.feed.send({ prompt, reply })) {
      // If the prompt is still there after this, the socket is dead, so the buzz is sent over HTTP.
      await sleep(BUZZ_TIMEOUT_MS);
      if (this.view?.prompt?.id !== prompt) return;
    }
    try {
      this.feed.offer(await api(`rooms/${this.code}/${route}`, own ?? this.tokens.host, { prompt, reply }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const lostTheRace = isBuzz && error.status === 409;
      if (!lostTheRace) this.page.failed(error);
    }
    if (this.answered === prompt) this.answered = "";
    this.redraw();
  }

  /**
   * @param {"calls" | "back" | "skip" | "appeal" | "team" | "avatar" | "reactions"} route
   * @param {object} body
   */
  send(route, body = {}) {
    // The socket does not report refusals. That suits a call: one that comes too late needs no error.
    if (route === "calls" && this.feed.send(body)) return;
    return api(`rooms/${this.code}/${route}`, this.feed.token, body).then(
      (view) => this.feed.offer(view),
      this.page.failed,
    );
  }

  /**
   * @param {string} route
   * @param {object} body
   * @returns {Promise<any>} nothing, if it was refused
   */
  asHost(route, body = {}, method = "POST") {
    return api(`rooms/${this.code}/${route}`, this.tokens.host, body, method).catch(this.page.failed);
  }

  /**
   * On a shared screen, the page shows the prompt of the first seat here that is asked.
   * @param {View} view
   */
  #adoptPrompt(view) {
    const [seat] = this.seatsAsked(view);
    if (seat) view.prompt = view.own_prompts[seat] ?? view.asking;
  }

  /** @param {View} view */
  #receive(view) {
    const before = this.view;
    this.#adoptPrompt(view);
    this.view = view;
    this.page.changed(view, before);
    if (view.sequel && before && !before.sequel) this.page.sequel(view.sequel);
  }
}

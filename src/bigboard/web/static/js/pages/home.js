// The front door: a host starts or resumes a show, and a guest enters a room's code.

import { api } from "../api.js";
import { chips, openRules, PACES } from "../dialogs.js";
import { h, render, submitting } from "../dom.js";
import { toast } from "../notices.js";
import { fromLink, thisDevice } from "../pocket.js";
import { seasonPicker } from "../seasons.js";
import { playHere } from "../seat.js";

/**
 * @typedef {{id: string, title: string, tagline: string, editions: string[], default_edition: string | null,
 *   has_seasons: boolean, asks_questions: boolean, switches: {name: string, label: string, on: boolean}[],
 *   game_titles: Record<string, string>}} Show
 * @typedef {{code: string, title: string, one_screen: boolean, status: string, created_at: number,
 *   names: string[]}} Unfinished
 */

let key = fromLink.get("key") ?? thisDevice.get("key");
/** @type {Show[]} */
let shows = [];
/** @type {Unfinished[]} */
let unfinished = [];
/** @type {import("../seasons.js").Season[]} */
let seasons = [];
/** @type {{name: string, counts: Record<string, number>}[]} */
let packs = [];
const booking = { show: "", programme: "", edition: "", pace: "relaxed", skill: "regular", season: "" };
const SKILLS = { novice: "Novice", regular: "Regular", expert: "Expert" };

/** @param {Partial<typeof booking>} changes */
function choose(changes) {
  Object.assign(booking, changes);
  draw();
}

/** @param {Show} show */
const chooseShow = (show) =>
  choose({ show: show.id, programme: show.id, edition: show.default_edition ?? "", season: "" });

/** @param {Record<string, string>} fields */
async function book({ how, name }) {
  const alone = how === "alone";
  const { programme, edition, pace, skill } = booking;
  const settings = new FormData(/** @type {HTMLFormElement} */ (document.querySelector("form.settings")));
  const season = (programme === booking.show && (booking.season || settings.get("new-season"))) || null;
  const switches = shows.find(({ id }) => id === booking.show)?.switches ?? [];
  const rules = Object.fromEntries(switches.map(({ name }) => [name, settings.has(name)]));
  const unticked = document.querySelector('[name="pack"]:not(:checked)');
  const body = {
    show: programme,
    edition: edition || null,
    pace,
    skill,
    season,
    rules,
    packs: unticked ? settings.getAll("pack") : [],
    untimed: alone,
    one_screen: alone,
  };
  const names =
    name
      ?.split(",")
      .map((one) => one.trim())
      .filter(Boolean) ?? [];
  const { code, host_token } = await api("rooms", key, body);
  if (alone) await playHere(code, host_token, names.length ? names : ["Player"]);
  else location.assign(`stage?room=${code}#host=${host_token}`);
}

/** @param {Show} show */
const poster = (show) =>
  h(
    "button.poster",
    {
      key: show.id,
      type: "button",
      onclick: () => chooseShow(show),
      "aria-pressed": String(show.id === booking.show),
    },
    h("img", { src: `themes/${show.id}/poster.svg`, alt: "" }),
    h("strong.display", {}, show.title),
    h("span", {}, show.tagline),
  );

/** @param {Show} show */
function settingsForm(show) {
  const editions = show.editions.map((edition) => [edition, edition]);
  const ofThisShow = seasons.filter((one) => one.show === show.id && (one.edition ?? "") === booking.edition);
  const tick = (/** @type {string} */ value) =>
    h("label", {}, h("input", { type: "checkbox", name: "pack", value, checked: true }), value);
  const withQuestions = packs.filter(({ counts }) =>
    Object.keys(counts).some((kind) => !["prize", "face", "grocery"].includes(kind)),
  );
  return h(
    "form.settings",
    { onsubmit: submitting(() => null) },
    chips("Play", { [show.id]: "The whole show", ...show.game_titles }, booking.programme, (programme) =>
      choose({ programme }),
    ),
    show.editions.length > 1 &&
      chips("Edition", editions, booking.edition, (edition) => choose({ edition, season: "" })),
    h(
      "div.side-by-side",
      {},
      chips("Pace", PACES, booking.pace, (pace) => choose({ pace })),
      show.asks_questions && chips("Bots", SKILLS, booking.skill, (skill) => choose({ skill })),
      show.switches.map(({ name, label, on }) =>
        h("label.switch", {}, h("input", { type: "checkbox", name, checked: on }), label),
      ),
    ),
    show.has_seasons &&
      booking.programme === show.id &&
      seasonPicker(ofThisShow, booking.season, (season) => choose({ season })),
    show.asks_questions &&
      h(
        "details",
        {},
        h("summary", {}, "Question packs"),
        h(
          "fieldset.chips",
          { "aria-label": "Question packs" },
          withQuestions.map(({ name }) => tick(name)),
        ),
      ),
  );
}

/** @param {Show} show */
function bookingForm(show) {
  const name = {
    name: "name",
    value: thisDevice.get("name"),
    placeholder: "Your name, or Ann, Bo",
    "aria-label": "Your name",
  };
  const go = { onsubmit: submitting((fields) => book(fields).catch(toast)) };
  return h(
    "section.booking.panel",
    { key: show.id, "aria-label": `Set up ${show.title}` },
    settingsForm(show),
    h(
      "div.ways",
      {},
      h(
        "form",
        go,
        h("button.button.primary", {}, "Host a party"),
        h("p", {}, "This screen is the stage. Friends join from their phones."),
      ),
      h("form", go, h("button.button", { name: "how", value: "alone" }, "Play alone"), h("input", name)),
    ),
    h("button.link", { onclick: () => openRules(show.id) }, `The rules of ${show.title}`),
  );
}

/** @param {Unfinished} room */
function resumable({ code, title, one_screen, status, created_at, names }) {
  const when = new Date(created_at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const page = one_screen && status === "playing" ? "solo" : "stage";
  const href = `${page}?room=${code}#host=${encodeURIComponent(key ?? "")}`;
  return h(
    "li",
    {},
    h(
      "a",
      { href },
      h("b", {}, title),
      h("bdi", {}, names.join(", ") || "Nobody yet"),
      h("span", {}, `${code} · ${when}`),
    ),
  );
}

const guestForm = () =>
  h(
    "form.panel.guest",
    { onsubmit: submitting(({ room }) => location.assign(`phone?room=${encodeURIComponent(room.trim())}`)) },
    h(
      "label",
      {},
      "Joining a show? Enter the code on the television",
      h("input", {
        name: "room",
        required: true,
        maxlength: 12,
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
    ),
    h(key ? "button.button" : "button.button.primary", {}, "Join"),
  );

const keyForm = () =>
  h(
    "details.panel",
    {},
    h("summary", {}, "I'm the host"),
    h(
      "form",
      { onsubmit: submitting((fields) => unlock(fields.key.split("#key=").pop()?.trim() ?? "")) },
      h(
        "label",
        {},
        "Paste the link that the studio printed when it started",
        h("input", { name: "key", type: "password", required: true }),
      ),
      h("button.button", {}, "Unlock"),
    ),
  );

function draw() {
  const show = shows.find(({ id }) => id === booking.show);
  const hosting = key &&
    show && [
      h("div.bill", {}, h("div.posters", {}, shows.map(poster)), bookingForm(show)),
      unfinished.length > 0 &&
        h("section.resume", {}, h("h2", {}, "Resume an episode"), h("ul", {}, unfinished.map(resumable))),
    ];
  render(
    document.body,
    h(
      "header.masthead",
      {},
      h(
        "h1",
        { "aria-label": "Big Board" },
        ["BIG", "BOARD"].map((word) =>
          h(
            "span",
            {},
            [...word].map((letter) => h("b", {}, letter)),
          ),
        ),
      ),
      h("p", {}, "The game-show studio in your living room"),
    ),
    h("main", {}, hosting, guestForm(), !key && keyForm()),
    h("footer", {}, "An unofficial fan project. Play money only."),
  );
}

/** @param {string} candidate */
async function unlock(candidate) {
  try {
    unfinished = (await api("rooms", candidate)).rooms;
    [{ seasons }, { packs }] = await Promise.all([api("seasons", candidate), api("packs", candidate)]);
    key = candidate;
  } catch (refusal) {
    toast(/** @type {Error} */ (refusal));
    key = null;
  }
  if (key) thisDevice.set("key", key);
  draw();
}

shows = (await api("shows")).shows;
if (key) await unlock(key);
chooseShow(shows[0]);

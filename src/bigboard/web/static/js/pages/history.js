// Past episodes and seasons, with export, backup and deletion.

import { renderAdminPage } from "../admin/admin_shell.js";
import { eraseForm } from "../admin/history/delete_dialogs.js";
import { episodeCard } from "../admin/history/episode_card.js";
import { seasonCard } from "../admin/history/season_card.js";
import { showError, studioKey } from "../admin/studio_key.js";
import { api } from "../api/client.js";
import { download } from "../api/download.js";
import { h, inputOf, submitting } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";
import { toast } from "../ui/toast.js";
import { formatNumber } from "../util/format.js";

/** @import {Episode} from "../admin/history/episode_summary.js" */
/** @import {SeasonInFull} from "../admin/history/season_card.js" */

const PAGE = 12;
const TYPING_MS = 200;
const TABS = { all: "Episodes", unfinished: "Unfinished", seasons: "Seasons" };

const query = { tab: "all", search: "", season: "", skip: 0 };
/** @type {{episodes: Episode[], total: number}} */
let found = { episodes: [], total: 0 };
/** @type {SeasonInFull[]} */
let seasons = [];
let latestRequest = 0;
let typing = 0;

function filters() {
  const { search, season } = query;
  return new URLSearchParams({ search, ...(season && { season }) });
}

/** @param {Partial<typeof query>} changes */
async function load(changes = {}) {
  const { tab, skip } = Object.assign(query, changes);
  const request = ++latestRequest;
  const path =
    tab === "seasons" ? "seasons?most=500" : `episodes?${filters()}&among=${tab}&skip=${skip}&most=${PAGE}`;
  try {
    const answer = await api(path, studioKey);
    if (request !== latestRequest) return;
    if (tab === "seasons") seasons = answer.seasons;
    else if (skip && !answer.episodes.length) return load({ skip: skip - PAGE });
    else found = answer;
    draw();
  } catch (error) {
    showError(/** @type {Error} */ (error));
  }
}

const refresh = () => load();

/** @param {string} season */
function browse(season) {
  /** @type {HTMLInputElement} */ (document.querySelector('[type="search"]')).value = "";
  load({ tab: "all", search: "", season, skip: 0 });
}

function searchForm() {
  const oninput = (/** @type {Event} */ event) => {
    const search = inputOf(event).value;
    clearTimeout(typing);
    typing = setTimeout(() => load({ search, skip: 0 }), TYPING_MS);
  };
  const label = "Find a name or a room code";
  const onSeasons = query.tab === "seasons";
  return h(
    "form.search-form",
    { role: "search", onsubmit: submitting(refresh) },
    chips("Show", TABS, query.tab, (tab) => load({ tab, season: "", skip: 0 })),
    query.season &&
      h(
        "button.button",
        { type: "button", onclick: () => load({ season: "", skip: 0 }) },
        h("bdi", {}, `Only ${query.season}`),
        h("span", { role: "img", "aria-label": "Show every episode" }, "×"),
      ),
    h("input", {
      type: "search",
      maxlength: 100,
      placeholder: label,
      "aria-label": label,
      hidden: onSeasons,
      oninput,
    }),
  );
}

/**
 * @param {string} headline
 * @param {string} text
 */
const emptyState = (headline, text) =>
  h(
    "section.empty-state.panel",
    { role: "status" },
    h("h2.display", {}, headline),
    h("p", {}, text),
    !query.search && h("a.button.primary", { href: "./" }, "Put on a show"),
  );

function episodeGrid() {
  if (found.total) {
    const cards = found.episodes.map((episode) => episodeCard(episode, refresh));
    return [h("h2.visually-hidden", {}, "Episodes"), h("ul.card-grid", { key: "episodes" }, cards), pager()];
  }
  if (query.search) return emptyState("No match", "Try part of a person's name, or all of a room's code.");
  return query.tab === "all"
    ? emptyState("Nothing on tape yet", "Every episode is kept here, to watch again.")
    : emptyState("No cliffhangers", "An episode that is left half played waits here.");
}

function pager() {
  const { skip } = query;
  /**
   * @param {string} label
   * @param {number} to
   */
  const pageButton = (label, to) => {
    const onclick = () => load({ skip: to }).then(() => scrollTo(0, 0));
    return (
      found.total > PAGE &&
      h("button.button", { key: label, onclick, disabled: to < 0 || to >= found.total }, label)
    );
  };
  const range = `${skip + 1}–${skip + found.episodes.length} of ${formatNumber(found.total)}`;
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    pageButton("Newer", skip - PAGE),
    h("p.eyebrow", { role: "status" }, range),
    pageButton("Older", skip + PAGE),
  );
}

function seasonGrid() {
  if (!seasons.length)
    return emptyState("No seasons yet", "Finish a show that crowns a champion, and its season starts here.");
  const cards = seasons.map((season) => seasonCard(season, { refresh, browse: () => browse(season.name) }));
  return [h("h2.visually-hidden", {}, "Seasons"), h("ul.card-grid.wide", { key: "seasons" }, cards)];
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} path
 */
const downloadButton = (label, name, path) =>
  h("button.button", { onclick: () => download(name, path, studioKey).catch(toast) }, label);

function dataPanels() {
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are year-month-day
  const isNarrowed = query.tab !== "seasons" && (query.search || query.season);
  /**
   * @param {string} title
   * @param {string} text
   * @param {HTMLElement} action
   */
  const panel = (title, text, action) =>
    h("section.panel", { key: title }, h("h2", {}, title), h("p", {}, text), action);
  return h(
    "div.data-panels",
    {},
    panel(
      "The scorebook",
      `What everybody won in ${isNarrowed ? "the episodes found above" : "every finished episode"}, for a spreadsheet.`,
      downloadButton("Results as CSV", "bigboard-results.csv", `results.csv?${isNarrowed ? filters() : ""}`),
    ),
    panel(
      "The vault",
      "Episodes, seasons, packs and house rules in one file. It holds your studio key, so keep it private.",
      downloadButton("Download a backup", `bigboard-${today}.zip`, "backup"),
    ),
    panel("Off the record", "Take a person's name out of every episode and season.", eraseForm(refresh)),
  );
}

function draw() {
  renderAdminPage(
    "history",
    searchForm(),
    query.tab === "seasons" ? seasonGrid() : episodeGrid(),
    dataPanels(),
  );
  // Once a radio button has been clicked, it no longer follows its attribute.
  /** @type {HTMLInputElement} */ (document.querySelector(".search-form [checked]")).checked = true;
}

load();

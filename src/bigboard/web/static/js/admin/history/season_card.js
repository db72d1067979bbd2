// A season's card: its champion, standings and records.

import { download } from "../../api/download.js";
import { h } from "../../ui/dom.js";
import { posterArt } from "../../ui/show_poster.js";
import { toast } from "../../ui/toast.js";
import { formatMoney, plural } from "../../util/format.js";
import { studioKey } from "../studio_key.js";
import { deleteSeason } from "./delete_dialogs.js";
import { leaderboard } from "./leaderboard.js";

/** @import {Season} from "../../api/catalog_types.js" */

/** @typedef {Season & {title: string, currency: string}} SeasonInFull */

const CROWN = "M3 18 1.5 7l6 4.5L12 3l4.5 8.5 6-4.5L21 18zM3 19.5h18V22H3z";

/**
 * @param {SeasonInFull} season
 * @param {{refresh: () => unknown, browse: () => unknown}} page
 */
export function seasonCard(season, { refresh, browse }) {
  const { name, show, title, edition, played, champion, standings, records, currency } = season;
  const { best_night, longest_reign } = records;
  const save = () =>
    download(`${name}.csv`, `results.csv?season=${encodeURIComponent(name)}`, studioKey).catch(toast);
  const which = () => h("span.visually-hidden", {}, ` of ${name}`);
  const rows = standings.map(({ name, episodes, wins, winnings }) => ({
    who: [h("bdi", {}, name)],
    note: `won ${wins} of ${episodes}`,
    winnings,
  }));
  return h(
    "li.season-card",
    { key: name },
    h(
      "header.on-poster",
      {},
      posterArt(show),
      h("h3.display", {}, h("bdi", {}, name)),
      h("p", {}, [title, edition, plural(played, "episode")].filter(Boolean).join(" · ")),
    ),
    champion &&
      h(
        "div.outcome",
        {},
        h("svg.crown", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: CROWN })),
        h("p.eyebrow", {}, "Champion"),
        h("p.who", {}, h("bdi", {}, champion)),
      ),
    h(
      "dl.records",
      {},
      record("Best night", best_night.name, formatMoney(best_night.winnings, currency)),
      record("Longest reign", longest_reign.name, plural(longest_reign.wins, "win")),
    ),
    h(
      "div.table",
      { tabindex: 0, role: "group", "aria-label": `Standings of ${name}` },
      leaderboard(rows, currency),
    ),
    h(
      "p.actions",
      {},
      h("button.button.primary", { onclick: browse }, "Episodes", which()),
      h("button.button", { onclick: save }, "CSV", which()),
      h(
        "button.button",
        { onclick: () => deleteSeason(name, refresh) },
        "Delete",
        h("span.visually-hidden", {}, ` ${name}`),
      ),
    ),
  );
}

/**
 * @param {string} what
 * @param {string} holder
 * @param {string} figure
 */
const record = (what, holder, figure) =>
  h("div", {}, h("dt.eyebrow", {}, what), h("dd", {}, h("b", {}, figure), h("bdi", {}, holder)));

// An episode's card, and the dialog with its full results.

import { download } from "../../api/download.js";
import { resumeUrl } from "../../room/resume_url.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { posterArt } from "../../ui/show_poster.js";
import { toast } from "../../ui/toast.js";
import { formatDateTime, formatMoney, namesOf } from "../../util/format.js";
import { studioKey } from "../studio_key.js";
import { deleteEpisode } from "./delete_dialogs.js";
import { leaderboard } from "./leaderboard.js";

/** @import {Episode, Finisher} from "./episode_summary.js" */

/** @param {Episode} episode */
const subtitle = ({ season, number, edition, title, show_title }) =>
  season ? `${season} · Episode ${number}` : title === show_title ? edition : show_title;

/** @param {Finisher} finisher */
const named = ({ name, bot, team }) => [
  h("bdi", {}, name),
  bot && h("small", {}, " (bot)"),
  team.length > 0 && h("small", {}, ` and ${namesOf(team)}`),
];

/**
 * @param {Episode} episode
 * @param {() => unknown} refresh
 */
export function episodeCard(episode, refresh) {
  const { code, title, show, results } = episode;
  const which = h("span.visually-hidden", {}, ` ${title}, room ${code}`);
  const more = results.length
    ? h("button.button", { onclick: () => openResults(episode, refresh) }, "Results", which.cloneNode(true))
    : h("button.button", { onclick: () => deleteEpisode(episode, refresh) }, "Delete", which.cloneNode(true));
  return h(
    "li.episode",
    { key: code, "data-status": episode.status },
    h("header.on-poster", {}, posterArt(show), h("h3.display", {}, title), h("p", {}, subtitle(episode))),
    results.length ? winnerSummary(episode) : unfinishedSummary(episode),
    h("p.when", {}, h("span", {}, formatDateTime(episode.created_at)), h("b", {}, code)),
    h(
      "p.actions",
      {},
      h("a.button.primary", { href: episodeUrl(episode) }, results.length ? "Replay" : "Resume", which),
      more,
    ),
  );
}

/** @param {Episode} episode */
const episodeUrl = (episode) =>
  episode.status === "finished"
    ? `replay?room=${episode.code}#watch=${episode.watch_token}`
    : resumeUrl(episode);

/** @param {Episode} episode */
function winnerSummary({ results: [top], names, currency }) {
  const others = names.filter((name) => name !== top.name && !top.team.includes(name));
  return h(
    "div.outcome",
    {},
    h("p.eyebrow", {}, top.won ? "Winner" : "Top of the board"),
    h("p.who", {}, named(top)),
    h("p.display.sum", {}, formatMoney(top.winnings, currency)),
    h("p.others", {}, others.length > 0 && ["with ", ...listed(others)]),
  );
}

/** @param {Episode} episode */
const unfinishedSummary = ({ status, names }) =>
  h(
    "div.outcome",
    {},
    h("p.eyebrow", {}, "Unfinished"),
    h("p.who", {}, status === "lobby" ? "In the green room" : "To be continued…"),
    h("p.others", {}, names.length ? ["with ", ...listed(names)] : "Nobody has joined"),
  );

/** @param {string[]} names */
const listed = (names) => names.flatMap((name, n) => [n > 0 && ", ", h("bdi", {}, name)]);

/**
 * @param {Episode} episode
 * @param {() => unknown} refresh
 */
function openResults(episode, refresh) {
  const { code, results, currency } = episode;
  /** @type {(suffix: string, route: string) => unknown} */
  const save = (suffix, route) =>
    download(`bigboard-${code}.${suffix}`, `rooms/${code}/${route}`, studioKey).catch(toast);
  const discard = () => {
    dialog.close();
    deleteEpisode(episode, refresh);
  };
  const dialog = openDialog(
    "Results",
    h("h2.display", {}, episode.title),
    h(
      "p",
      {},
      [subtitle(episode), formatDateTime(episode.created_at), `Room ${code}`].filter(Boolean).join(" · "),
    ),
    leaderboard(
      results.map((one) => ({ who: named(one), note: one.won ? "Winner" : "", winnings: one.winnings })),
      currency,
    ),
    h(
      "p.actions",
      {},
      h("a.button", { href: `report?room=${code}` }, "Who knew what"),
      h("button.button", { onclick: () => save("csv", "payments.csv") }, "Payments as CSV"),
      h("button.button", { onclick: () => save("json", "log") }, "Save the log"),
      h("a.button", { href: `check?room=${code}#watch=${episode.watch_token}` }, "Check the draws"),
      h("button.button.danger", { onclick: discard }, "Delete the episode"),
    ),
  );
}

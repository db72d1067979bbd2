// The panels beside the board: whose turn it is, and the audience's calls and points.

import { voteBars, voteCount } from "../controls/team_vote.js";
import { bankOf, seatOf, whoseTurn } from "../room/view_queries.js";
import { clock } from "../ui/countdown.js";
import { h } from "../ui/dom.js";
import { moneyText } from "../ui/money.js";
import { nameplate } from "../ui/nameplate.js";
import { sum } from "../util/sum.js";

/** @import {View} from "../types.js" */

/** @param {View} view */
export function turnPanel(view) {
  const { asking } = view;
  if (!asking) return null;
  const who = asking.buzzer ? "Buzzers open" : whoseTurn(view) || "The judges";
  const options =
    asking.kind === "choice" && !asking.on && asking.options.length <= 2
      ? asking.options.filter(({ risk }) => risk)
      : [];
  const asked = options.length
    ? options.map(({ label, risk }) => h("p.option", {}, h("b", {}, label), " ", risk))
    : h("p.ask", {}, asking.text);
  const vote = view.waiting_for.length === 1 ? view.team_turns[0] : undefined;
  return h(
    "section.turn.aside",
    { key: "turn", "aria-label": "Whose turn" },
    h("h3", {}, nameplate(who), clock(view)),
    vote?.voted ? [...voteBars(vote), voteCount(vote)] : asked,
  );
}

/** @param {View} view */
export function audiencePanel(view) {
  if (view.everyone_plays) return view.scene.backdrop.layout === "crowd" && banksPanel(view);
  const { call, players } = view.scene;
  const { split, size } = view.audience;
  const calls = sum(Object.values(split));
  if (call && calls) {
    const favourites = call.guesses.filter(({ id }) => split[id] || call.guesses.length <= 3);
    favourites.sort((a, b) => (split[b.id] ?? 0) - (split[a.id] ?? 0));
    const bars = favourites.slice(0, 3).map(({ id, label }) => {
      const share = (split[id] ?? 0) / calls;
      return h(
        "p.bar",
        { "--share": share },
        h("span", {}, label),
        h("b", {}, `${Math.round(share * 100)}%`),
      );
    });
    return panel("The room says", bars);
  }
  const offStage = size > 0 || view.seats.some(({ seat, bot }) => !bot && !players.includes(seat));
  return (
    leadersPanel(view, 3) ??
    (call && offStage && panel("Off stage?", [h("p.ask", {}, `Call it for points. ${call.text}`)]))
  );
}

/** @param {View} view */
function banksPanel(view) {
  const richest = [...view.scene.players]
    .sort((a, b) => bankOf(view, b) - bankOf(view, a))
    .slice(0, Math.min(3, view.places_shown));
  return panel(
    "In the lead",
    richest.map((seat) =>
      h(
        "p.leader",
        { key: seat },
        nameplate(seatOf(view, seat).name),
        h("b", {}, moneyText(bankOf(view, seat))),
      ),
    ),
  );
}

/**
 * @param {View} view
 * @param {number} most
 */
export function leadersPanel(view, most) {
  const rows = view.audience.leaders
    .slice(0, most)
    .map(({ name, points }) => h("p.leader", {}, nameplate(name), h("b", {}, points)));
  return rows.length ? panel("Best callers", rows) : null;
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
const panel = (title, rows) =>
  h("section.room.aside", { key: "room", "aria-label": title }, h("h3", {}, title), rows);

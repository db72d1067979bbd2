// Chooses a season, and shows its standings.

import { h } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";
import { moneyText } from "../ui/money.js";

/** @import {Season, Setting} from "../api/catalog_types.js" */

/**
 * @param {Season[]} seasons
 * @param {string} chosen its name, or nothing for a new one
 * @param {(name: string) => void} choose
 */
export function seasonPicker(seasons, chosen, choose) {
  const season = seasons.find(({ name }) => name === chosen);
  const picker = chips("Season", [["", "New"], ...seasons.map(({ name }) => [name, name])], chosen, choose);
  if (!season)
    picker.append(
      h("input", {
        name: "new-season",
        maxlength: 40,
        placeholder: "Name it, if you like",
        "aria-label": "Season's name",
      }),
    );
  return h("div.season", {}, picker, season && standingsTable(season));
}

/** @param {Season} season */
function standingsTable({ played, champion, standings, records: { best_night, longest_reign } }) {
  const row = (/** @type {string} */ tag, /** @type {(string | number)[]} */ cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, cell)),
    );
  const facts = [
    `Episodes: ${played}.`,
    champion ? `Champion: ${champion}.` : "The title is vacant.",
    `Best night: ${best_night.name}, ${moneyText(best_night.winnings)}.`,
    `Longest reign: ${longest_reign.name}, ${longest_reign.wins}.`,
  ];
  return [
    h("p", {}, facts.join(" ")),
    h(
      "table",
      {},
      row("th", ["Contestant", "Played", "Won", "Winnings"]),
      standings
        .slice(0, 8)
        .map(({ name, episodes, wins, winnings }) => row("td", [name, episodes, wins, moneyText(winnings)])),
    ),
  ];
}

/**
 * For a host who has been running the season elsewhere.
 * @param {Setting[]} standing
 */
export function seasonUnderWayFields(standing) {
  const figures = standing.map(({ name, description, min, max, default: usual }) =>
    h(
      "label.field",
      { key: name },
      description,
      h("input", { type: "number", name: `standing ${name}`, min, max, placeholder: usual }),
    ),
  );
  return h(
    "details",
    { key: "under way" },
    h("summary", {}, "Joining a season under way?"),
    h(
      "div.under-way",
      {},
      h(
        "label.field",
        {},
        "The champion, if there is one.",
        h("input", { name: "champion", autocomplete: "off" }),
      ),
      h(
        "label.field",
        {},
        "Episodes so far.",
        h("input", { type: "number", name: "played", min: 0, placeholder: 0 }),
      ),
      figures,
    ),
  );
}

/**
 * @param {FormData} fields
 * @param {Setting[]} standing
 */
export function readSeasonUnderWay(fields, standing) {
  const given = standing
    .map(({ name }) => [name, fields.get(`standing ${name}`)])
    .filter(([, value]) => value);
  return {
    champion: fields.get("champion") || null,
    played: Number(fields.get("played")),
    standing: Object.fromEntries(given),
  };
}

// The odds lab: choose what to work out, watch it being done, and read the report.

import { renderAdminPage } from "../admin/admin_shell.js";
import { labelOf } from "../admin/house_rules/setting_values.js";
import { reportPanel } from "../admin/odds/report_panel.js";
import { showError, studioKey } from "../admin/studio_key.js";
import { api } from "../api/client.js";
import { hashParams } from "../browser/url_params.js";
import { h, prefersReducedMotion, submitting } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";
import { posterButton } from "../ui/show_poster.js";
import { sleep } from "../util/time.js";

/** @import {Job} from "../admin/odds/report_panel.js" */
/** @import {Preset, Show} from "../api/catalog_types.js" */

const POLL_MS = 500;
const RULE_BOOK = { name: "The rule book", rules: {} };
const GOALS = { money: "Money", win: "The win" };
const LENGTHS = [
  ["100", "Quick"],
  ["", "Usual"],
  ["10000", "Thorough"],
];

/** @type {Show[]} */
const shows = (await api("shows")).shows;
const asked = new URLSearchParams(location.search);
let show = shows.find(({ id }) => id === asked.get("show")) ?? shows[0];
/** @type {Record<string, string[]>} */
let styles = {};
/** @type {Preset[]} */
let ruleSets = [];
/** @type {Job | null} */
let job = null;
let watching = false;
// `first` and `second` are places in `ruleSets`.
const choice = {
  subject: "",
  edition: "",
  bots: "perfect",
  goal: "money",
  games: "",
  first: "0",
  second: "",
};

/**
 * @param {Show} chosen
 * @param {string | null} edition
 */
async function open(chosen, edition) {
  /** @type {{presets: Preset[]}} */
  const { presets } = await api(`shows/${chosen.id}/presets`, studioKey);
  [show, ruleSets] = [chosen, [RULE_BOOK, ...presets]];
  Object.assign(choice, {
    subject: show.id,
    edition: show.editions.find((one) => one === edition) ?? show.default_edition ?? "",
    bots: styles[show.id].includes(choice.bots) ? choice.bots : styles[show.id][0],
    first: "0",
    second: "",
  });
  draw();
}

async function begin() {
  const { subject, edition, bots, goal, games, first, second } = choice;
  const sides = [first, second].filter(Boolean).map((place) => ruleSets[Number(place)]);
  const problem = sides.find((side) => side.problem)?.problem;
  if (problem) throw new Error(problem);
  const body = { show: subject, edition: edition || null, bots, goal, games: Number(games) || null, sides };
  ({ job } = await api("lab", studioKey, body));
  draw();
  bringIntoView();
  await watch();
}

async function watch() {
  if (watching || job?.state !== "working") return;
  watching = true;
  while (job?.state === "working") {
    await sleep(POLL_MS);
    /** @type {Job | null} */
    const before = job;
    const latest = await api("lab", studioKey).catch(showError);
    // An answer about the last report must not replace one that was begun meanwhile.
    if (latest && job === before) job = latest.job;
    draw();
  }
  watching = false;
  bringIntoView();
}

async function stop() {
  ({ job } = await api("lab", studioKey, {}, "DELETE"));
  draw();
}

const bringIntoView = () =>
  document
    .querySelector(".outcome")
    ?.scrollIntoView({ behavior: prefersReducedMotion() ? "instant" : "smooth" });

/**
 * @param {string} legend
 * @param {keyof typeof choice} name
 * @param {Record<string, string> | string[][]} labels
 */
const pick = (legend, name, labels) =>
  chips(legend, labels, choice[name], (value) => {
    choice[name] = value;
    draw();
  });

function draw() {
  const posters = shows.map((one) => posterButton(one, one === show, () => open(one, null).catch(showError)));
  const editions = show.editions.map((one) => [one, one]);
  const bots = styles[show.id].map((style) => [style, labelOf(style).replace("-", " ")]);
  const saved = ruleSets.map(({ name }, place) => [String(place), name]);
  renderAdminPage(
    "odds",
    h("div.posters", {}, posters),
    h(
      "form.panel.report-form",
      { key: show.id, onsubmit: submitting(() => begin().catch(showError)) },
      pick("The odds of", "subject", { [show.id]: "The whole show", ...show.game_titles }),
      editions.length > 1 && pick("Edition", "edition", editions),
      pick("Bots", "bots", bots),
      pick("Alone, they play for", "goal", GOALS),
      pick("Simulation", "games", LENGTHS),
      saved.length > 1
        ? [pick("Rules", "first", saved), pick("Compared with", "second", [["", "Nothing"], ...saved])]
        : h("p", {}, h("a", { href: `rules?show=${show.id}` }, "Save some house rules"), " to compare them."),
      h("button.button.primary", {}, "Work out the odds"),
    ),
    reportPanel(job, () => stop().catch(showError)),
  );
}

async function load() {
  ({ job, bots: styles } = await api("lab", studioKey));
  await open(show, asked.get("edition"));
  const unsaved = hashParams.get("compare");
  if (!unsaved) return watch();
  choice.second = String(ruleSets.push({ name: "Your changes", rules: JSON.parse(unsaved) }) - 1);
  await begin();
}

await load().catch(showError);

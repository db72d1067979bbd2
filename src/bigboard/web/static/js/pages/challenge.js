// A challenge, as anyone with its link sees it: the way in, their result, and the standings.

import { leaderboard } from "../admin/history/leaderboard.js";
import { deviceStorage } from "../browser/storage.js";
import { loadChallenge, play } from "../challenge/own_try.js";
import { coachPanel, loadResult, resultPanel } from "../challenge/result_panel.js";
import { h, render, submitting } from "../ui/dom.js";
import { showErrorPage } from "../ui/message_page.js";
import { posterArt } from "../ui/show_poster.js";
import { formatDeadline, plural } from "../util/format.js";

/** @import {Result} from "../challenge/result_panel.js" */
/** @import {ChallengeView} from "../types.js" */

const MOST_LISTED = 50;
const code = (new URLSearchParams(location.search).get("code") ?? "").replace(/[^a-z]/gi, "").toUpperCase();
/** @type {Result | null} */
let result = null;

/**
 * @param {ChallengeView} challenge
 * @param {string} error
 */
function entryForm(challenge, error) {
  const { you, open, makes_up_names } = challenge;
  if (!open)
    return h(
      "p.panel",
      {},
      you
        ? "It closed before you had finished, so your try does not count."
        : "It is too late to play this one.",
    );
  const onsubmit = submitting(({ name = you?.name ?? "" }) =>
    play(code, name).catch(({ message }) => draw(challenge, message)),
  );
  const name = {
    name: "name",
    value: deviceStorage.get("name"),
    required: true,
    autocomplete: "nickname",
    enterkeyhint: "go",
  };
  return h(
    "form.panel.fields",
    { onsubmit },
    h(
      "p",
      {},
      you
        ? "Your try is just as you left it."
        : "Everyone gets the same questions and the same deal, and one try. There is no clock, so you can stop and carry on.",
    ),
    !(you || makes_up_names) && h("label.field", {}, "Your name, for the standings", h("input", name)),
    h("p.problem", { role: "alert" }, error),
    h("button.button.primary", {}, you ? ["Carry on as ", h("bdi", {}, you.name)] : "Play"),
  );
}

/** @param {ChallengeView} challenge */
function standingsPanel({ standings, finished, currency, you }) {
  const rows = standings.slice(0, MOST_LISTED).map(({ place, name, winnings }) => ({
    who: [h("bdi", {}, name)],
    note: name === you?.name ? "You" : "",
    winnings,
    place,
  }));
  return h(
    "section.panel",
    {},
    h("h2", {}, "Standings"),
    rows.length ? leaderboard(rows, currency) : h("p", {}, "Nobody has finished."),
    finished > rows.length && h("p", {}, `And ${plural(finished - rows.length, "other")}.`),
  );
}

/** @param {ChallengeView} challenge */
const sealPanel = ({ commitment, seed }) =>
  h(
    "details.panel",
    {},
    h("summary", {}, "Is it fair?"),
    h(
      "p",
      {},
      "Every draw comes from one seed, which is sealed until the challenge closes. Its SHA-256 is ",
      h("code", {}, commitment),
    ),
    seed && h("p", {}, "The seed: ", h("code", {}, seed)),
  );

/** @param {ChallengeView} challenge */
function draw(challenge, error = "") {
  const { title, show, open, closes, day, you, currency } = challenge;
  document.title = `${title} · Big Board`;
  render(
    document.body,
    h(
      "header.billboard.on-poster",
      {},
      posterArt(show),
      h("h1.display", {}, title),
      h("p", {}, `${open ? "Closes" : "Closed"} ${formatDeadline(closes)}`),
    ),
    h(
      "main",
      {},
      you && result ? resultPanel(challenge, you, result) : entryForm(challenge, error),
      day && !open && h("a.button.primary", { href: "./" }, "Today's deal"),
      standingsPanel(challenge),
      result?.choices.length ? coachPanel(result.choices, currency) : null,
      sealPanel(challenge),
    ),
  );
}

async function refresh() {
  const challenge = await loadChallenge(code);
  if (challenge.you && challenge.you.winnings !== null) result ??= await loadResult(code, challenge.you);
  draw(challenge);
}

if (code) refresh().catch(showErrorPage);
else location.replace("./");
document.addEventListener("visibilitychange", () => document.hidden || refresh().catch(() => null));

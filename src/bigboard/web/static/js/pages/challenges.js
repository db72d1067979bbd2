// The host's challenges, and the switch for the daily deal.

import { renderAdminPage } from "../admin/admin_shell.js";
import { challengeCard, openInvitation } from "../admin/challenges/challenge_card.js";
import { ChallengeForm } from "../admin/challenges/challenge_form.js";
import { showError, studioKey } from "../admin/studio_key.js";
import { api } from "../api/client.js";
import { useAddresses } from "../room/join_address.js";
import { LEVELS } from "../room/option_labels.js";
import { h } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";

/** @import {Listed} from "../admin/challenges/challenge_card.js" */
/** @import {Show} from "../api/catalog_types.js" */

/** @type {{challenges: Listed[], daily: string | null}} */
let stored = { challenges: [], daily: null };
/** @type {ChallengeForm | null} */
let form = null;

async function refresh() {
  const found = await api("challenges", studioKey);
  useAddresses(found);
  stored = found;
  draw();
}

/** @param {object} booking */
async function make(booking) {
  const { code } = await api("challenges", studioKey, booking);
  await refresh();
  for (const made of stored.challenges) if (made.code === code) openInvitation(made);
}

/** @param {string} level */
const setDaily = (level) =>
  api("daily", studioKey, level ? { on: true, level } : { on: false }, "PUT")
    .then(refresh)
    .catch(showError);

const dailyPanel = () =>
  h(
    "section.panel.fields",
    {},
    h("h2", {}, "The daily deal"),
    h(
      "p",
      {},
      "A three-minute challenge on the front page, new each day, for anyone who can reach this studio. It uses only built-in questions.",
    ),
    chips("Questions for", { "": "Off", ...LEVELS }, stored.daily ?? "", setDaily),
  );

function draw() {
  const cards = stored.challenges.map((one) => challengeCard(one, () => refresh().catch(showError)));
  renderAdminPage(
    "challenges",
    h(
      "div.columns",
      {},
      form?.draw(),
      h(
        "div.fields",
        {},
        dailyPanel(),
        h("h2.eyebrow", {}, "Your challenges"),
        cards.length ? h("ul.fields", {}, cards) : h("p", {}, "There are none yet."),
      ),
    ),
  );
}

async function start() {
  const [{ shows }, { packs }] = await Promise.all(["shows", "packs"].map((path) => api(path, studioKey)));
  const show = shows.find((/** @type {Show} */ { solo_games }) => solo_games.length);
  form = new ChallengeForm(show, packs, (booking) => make(booking).catch(showError), draw);
  await refresh();
}

start().catch(showError);

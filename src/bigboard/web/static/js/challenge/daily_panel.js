// The daily deal, on the front page.

import { api } from "../api/client.js";
import { h } from "../ui/dom.js";
import { formatMoney, plural } from "../util/format.js";
import { loadChallenge } from "./own_try.js";

/** @import {ChallengeView} from "../types.js" */

/** @returns {Promise<ChallengeView | null>} */
export const loadDailyDeal = () =>
  api("daily")
    .then(({ code }) => code && loadChallenge(code))
    .catch(() => null);

/** @param {ChallengeView} deal */
export function dailyPanel({ code, standings: [leader], finished, currency, you }) {
  const news = leader
    ? [
        `${plural(finished, "player")} so far. `,
        h("bdi", {}, leader.name),
        ` leads, with ${formatMoney(leader.winnings, currency)}.`,
      ]
    : "Nobody has played today's yet.";
  const action = !you ? "Play" : you.winnings === null ? "Carry on" : "Your result";
  return h(
    "section.panel.daily",
    {},
    h(
      "div",
      {},
      h("h2.display", {}, "The daily deal"),
      h("p", {}, "Three minutes, and the same deal for everyone. ", news),
    ),
    h("a.button.primary", { href: `challenge?code=${code}` }, action),
  );
}

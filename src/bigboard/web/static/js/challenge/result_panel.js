// How a finished try went: its winnings, a result to share, and its choices beside the coach's.

import { api } from "../api/client.js";
import { copyText } from "../browser/clipboard.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { formatMoney, ordinal, plural } from "../util/format.js";
import { tokenFor } from "./own_try.js";
import { agreed, shareText } from "./share_text.js";

/** @import {Answer, ChallengeView, Compared, YourTry} from "../types.js" */

/** @typedef {{answers: Answer[], choices: Compared[]}} Result */

/**
 * @param {string} code of the challenge
 * @param {YourTry} you
 * @returns {Promise<Result>}
 */
export async function loadResult(code, { room }) {
  const [{ people }, { choices }] = await Promise.all(
    ["report", "comparison"].map((path) => api(`rooms/${room}/${path}`, tokenFor(code))),
  );
  return { answers: Object.values(people[0]?.answers ?? {}), choices };
}

/**
 * @param {ChallengeView} challenge
 * @param {YourTry} you
 * @param {Result} result
 */
export function resultPanel(challenge, you, { answers, choices }) {
  const { day, currency, finished, open } = challenge;
  const text = shareText(challenge, answers, choices, day ? new URL(".", location.href).href : location.href);
  const copy = () => toast(copyText(text) ? "Copied. Paste it anywhere." : "Select the text, and copy it.");
  return h(
    "section.panel.result",
    {},
    h("h2.eyebrow", {}, h("bdi", {}, you.name)),
    h("p.display.sum", {}, formatMoney(you.winnings ?? 0, currency)),
    h(
      "p",
      {},
      `${ordinal(you.place ?? 0)} of ${finished}${open ? " so far" : ""}`,
      day && ` · Streak: ${plural(you.streak, "day")}`,
    ),
    h("pre.share", {}, text),
    h(
      "p.actions",
      {},
      h("button.button.primary", { onclick: copy }, "Copy my result"),
      answers.length > 0 && h("a.button", { href: `report?room=${you.room}&own` }, "My answers"),
      !open && h("a.button", { href: `check?room=${you.room}` }, "Check my draws"),
    ),
  );
}

/**
 * @param {Compared[]} choices
 * @param {string} currency
 */
export const coachPanel = (choices, currency) =>
  h(
    "section.panel",
    {},
    h("h2", {}, "You and the coach"),
    h(
      "p",
      {},
      `You agreed on ${agreed(choices)} of ${plural(choices.length, "choice")}. The coach plays the odds, and cannot see what is hidden.`,
    ),
    h(
      "ul.choices",
      {},
      choices.map(({ asked, chose, coach, cost }) =>
        h(
          "li",
          { "data-agreed": !cost },
          h("span", {}, asked),
          h("b", {}, chose),
          cost > 0 &&
            h(
              "span",
              {},
              `The coach: ${coach}, for about ${formatMoney(Math.round(cost / 10) * 10, currency)} more`,
            ),
        ),
      ),
    ),
  );

// People by questions. A long night has several tables, so that each fits across a sheet of paper.

import { h } from "../ui/dom.js";
import { mark, percent, scoreOf } from "./marks.js";

/** @import {Respondent} from "../types.js" */
/** @import {Numbered} from "./question_list.js" */

const ACROSS = 40;

/**
 * @param {Numbered[]} questions
 * @param {Respondent[]} people
 * @param {(person: Respondent) => unknown} open
 */
export const grid = (questions, people, open) =>
  Array.from({ length: Math.ceil(questions.length / ACROSS) }, (_, n) => {
    const some = questions.slice(n * ACROSS, (n + 1) * ACROSS);
    const heading = (/** @type {string | number} */ text, title = "") =>
      h("th", { scope: "col", title }, text);
    return h(
      "div.grid",
      {
        tabindex: 0,
        role: "group",
        "aria-label": `Questions ${some[0].number} to ${some[some.length - 1].number}`,
      },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            heading("Name"),
            heading("Right"),
            some.map(({ number, text }) => heading(number, text)),
          ),
        ),
        h(
          "tbody",
          {},
          people.map((person) => row(person, some, open)),
          h(
            "tr.totals",
            {},
            h("th", { scope: "row" }, "% right"),
            h("td"),
            some.map((one) => h("td", {}, percent(one))),
          ),
        ),
      ),
    );
  });

/**
 * @param {Respondent} person
 * @param {Numbered[]} questions
 * @param {(person: Respondent) => unknown} open
 */
function row(person, questions, open) {
  const { right, asked } = scoreOf(person);
  return h(
    "tr",
    { key: `${person.room} ${person.number}` },
    h("th", { scope: "row" }, h("button", { onclick: () => open(person) }, h("bdi", {}, person.name))),
    h("td.score", {}, `${right}/${asked}`, person.unfinished && h("small", {}, " unfinished")),
    questions.map(({ id }) =>
      h("td", { title: person.answers[id]?.given }, person.answers[id] && mark(person.answers[id])),
    ),
  );
}

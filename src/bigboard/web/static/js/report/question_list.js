// Questions, each with how many knew it and the wrong answers that were given.

import { h } from "../ui/dom.js";
import { sum } from "../util/sum.js";
import { percent } from "./marks.js";

/** @import {ReportedQuestion, WrongAnswer} from "../types.js" */

/** @typedef {ReportedQuestion & {number: number}} Numbered */

/** @param {Numbered} question */
export const wording = ({ number, text, picture }) =>
  h(
    "p.wording",
    {},
    h("b.number", {}, number),
    h("bdi", {}, text),
    picture && h("small", {}, ` (Picture: ${picture})`),
  );

/**
 * @param {Numbered[]} questions
 * @param {(question: Numbered, wrong: WrongAnswer) => unknown} allow
 */
export const questionList = (questions, allow) =>
  h(
    "ol.questions",
    {},
    questions.map((question) => {
      const silent = question.asked - question.right - sum(question.wrong.map(({ count }) => count));
      return h(
        "li",
        { key: question.id },
        wording(question),
        h("p.share", { "--share": `${percent(question)}%` }, `${question.right} of ${question.asked}`),
        h(
          "ul.given",
          {},
          h("li.correct", {}, "✓ ", h("bdi", {}, question.answer)),
          question.wrong.map((wrong) =>
            h(
              "li",
              { key: wrong.given },
              h(
                "button",
                { onclick: () => allow(question, wrong), title: "Count this answer as right" },
                "✕ ",
                h("bdi", {}, wrong.given),
                h("b", {}, ` ×${wrong.count}`),
              ),
            ),
          ),
          silent > 0 && h("li.silent", {}, `No answer ×${silent}`),
        ),
      );
    }),
  );

// One person's answers, beside the right ones.

import { h } from "../ui/dom.js";
import { mark, percent, scoreOf } from "./marks.js";
import { wording } from "./question_list.js";

/** @import {Respondent} from "../types.js" */
/** @import {Numbered} from "./question_list.js" */

/**
 * @param {Respondent} person
 * @param {{title: string, questions: Numbered[]}} report
 * @param {(question: Numbered, people: Respondent[], right: boolean) => unknown} [regrade] for the host
 * @param {HTMLElement | null} [actions]
 */
export function personPage(person, { title, questions }, regrade, actions) {
  const score = scoreOf(person);
  const line = (/** @type {Numbered} */ question) => {
    const answer = person.answers[question.id];
    const isRight = answer.verdict === "right";
    return h(
      "li",
      { key: question.id },
      mark(answer),
      h(
        "div",
        {},
        wording(question),
        h(
          "p",
          {},
          h("bdi.said", {}, answer.given || "No answer"),
          answer.regraded && h("small", {}, " (corrected by the host)"),
          answer.given !== question.answer &&
            h("span.correct", {}, "The answer: ", h("bdi", {}, question.answer)),
        ),
        !isRight && question.explanation && h("p.explanation", {}, question.explanation),
      ),
      regrade &&
        h(
          "button.link",
          { onclick: () => regrade(question, [person], !isRight) },
          `Count as ${isRight ? "wrong" : "right"}`,
        ),
    );
  };
  return h(
    "section.panel.person",
    { key: `${person.room} ${person.number}` },
    h(
      "h2",
      {},
      h("bdi", {}, person.name),
      h("span.on-paper", {}, title),
      h(
        "span",
        {},
        person.unfinished
          ? `Unfinished: ${score.right} right, of the ${score.asked} answered`
          : `${score.right} of ${score.asked} right (${percent(score)}%)`,
        person.in_audience && ", from the audience",
      ),
    ),
    actions,
    h("ol", {}, questions.filter(({ id }) => person.answers[id]).map(line)),
  );
}

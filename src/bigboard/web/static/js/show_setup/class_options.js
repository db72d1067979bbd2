// What a teacher may want of a show that everyone plays.

import { h } from "../ui/dom.js";
import { checkbox, chips } from "../ui/form_fields.js";

/** @import {Choices} from "./choices.js" */

const TIMES = { usual: "15 seconds", long: "30", longer: "60", none: "No limit" };
const SECONDS = new Map(Object.entries({ long: 30, longer: 60 }));

/**
 * @param {Record<string, unknown>} rules
 * @param {(changes: Record<string, boolean>) => unknown} change
 */
export const whichQuestions = (rules, change) =>
  chips(
    "Ask",
    { some: "As many as fit", all: "All my questions, shuffled", ordered: "All, in order" },
    rules.every_question ? (rules.in_pack_order ? "ordered" : "all") : "some",
    (which) => change({ every_question: which !== "some", in_pack_order: which === "ordered" }),
  );

/**
 * @param {Choices} chosen
 * @param {Record<string, unknown>} rules
 * @param {(changes: Partial<Choices>) => unknown} choose
 */
export function classOptions(chosen, rules, choose) {
  const change = (/** @type {Record<string, boolean>} */ changes) =>
    choose({ switches: { ...chosen.switches, ...changes } });
  return h(
    "details",
    { key: "class" },
    h(
      "summary",
      {},
      "For a class: ",
      h("b", {}, rules.every_question ? "every question" : "as many questions as fit"),
    ),
    whichQuestions(rules, change),
    chips("Time to answer", TIMES, chosen.time, (time) => choose({ time })),
    checkbox("Hold each answer until I go on", chosen.holds_answers, (holds_answers) =>
      choose({ holds_answers }),
    ),
    checkbox("Hide the foot of the standings", Boolean(rules.hide_foot), (hide_foot) =>
      change({ hide_foot }),
    ),
    checkbox("Make up names for pupils", chosen.makes_up_names, (makes_up_names) =>
      choose({ makes_up_names }),
    ),
  );
}

/**
 * Their part of a room's booking.
 * @param {Choices} chosen
 */
export function classBooking({ time, holds_answers, makes_up_names }) {
  const seconds = SECONDS.get(time);
  return {
    holds_answers,
    makes_up_names,
    untimed: time === "none",
    ...(seconds && {
      choice_seconds: seconds,
      typing_seconds: seconds * 1.5,
      deadline_seconds: seconds * 1.5,
    }),
  };
}

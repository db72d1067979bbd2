// What a screen reader should be told about a view.

import { questionOf, spokenQuestion, whoseTurn } from "../room/view_queries.js";

/** @import {View} from "../types.js" */

/** @typedef {[key: string, words: string | false | null | undefined]} Announcement */

/**
 * @param {View} view
 * @returns {Announcement[]}
 */
export function stageAnnouncements(view) {
  const { beat, cue, line } = view.scene;
  const question = spokenQuestion(view);
  const card = questionOf(view);
  const verdict = card?.verdict && `${card.verdict === "good" ? "Right" : "Wrong"}.`;
  const ruling = [verdict, card?.answer && `The answer is ${card.answer}.`, card?.explanation]
    .filter(Boolean)
    .join(" ");
  return [
    // At the instant pace, the line that gives the verdict is never on screen.
    [`ruling ${question} ${card?.given} ${ruling}`, view.pace === "instant" && ruling],
    // A tick is too short for its line to be read, unless the show then waits for someone.
    [`line ${beat}`, cue === "tick" && !view.asking ? null : line],
    [`question ${question}`, question && [question, card?.alt].filter(Boolean).join(" ")],
  ];
}

/**
 * How this person's call went, and who has to do what.
 * @param {View} view
 * @param {string} [name] whose prompt it is, where a screen is shared
 * @returns {Announcement[]}
 */
export function turnAnnouncements(view, name) {
  const { you, prompt, asking } = view;
  if (view.status === "lobby")
    return [["in", you && !you.waiting && (you.seat ? "You're in!" : "You're in the audience.")]];
  const lead = name ?? (prompt?.optional ? "If you like" : "Your turn");
  const others = asking?.buzzer ? "Buzzers are open." : `Waiting for ${whoseTurn(view) || "the judges"}.`;
  return [
    [`scored ${you?.points}`, Boolean(you?.scored) && `You called it! ${you?.scored} points.`],
    [`asking ${asking?.id}`, asking && (!prompt || prompt.buzzer || prompt.optional) && others],
    [`prompt ${prompt?.id} ${lead}`, prompt && !prompt.buzzer && `${lead}: ${prompt.text}`],
    [`call ${asking?.id}`, !prompt && you?.asked && `Play along: ${you.asked}`],
    ["appeal", you?.may_appeal && "You may appeal."],
    [
      "away",
      you?.away && (view.everyone_plays ? "The room is not waiting for you." : "A bot is playing for you."),
    ],
  ];
}

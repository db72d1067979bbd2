// A question. While buzzers are open, it appears at reading speed.

import { roomCode } from "../../browser/url_params.js";
import { h } from "../../ui/dom.js";
import { CHOICE_LETTERS, VERDICT_SIGNS } from "../../util/format.js";

/** @import {Context} from "./context.js" */
/** @import {QuestionCard} from "../../types.js" */

// The most letters that fit above a board. A longer question takes the board's place.
const ROOM_FOR = { text: 140, choices: 90 };

/**
 * @param {QuestionCard} card
 * @param {Context} context
 */
export function question(card, { view }) {
  const { category, text, choices, reading, given, verdict, answer, explanation, picture, sound, alt } = card;
  const length = text.length + choices.reduce((sum, choice) => sum + choice.length + 4, 0);
  let letters = 0;
  /** @param {number} more */
  const due = (more) => {
    letters += more;
    return { "--at": (letters - more) / length };
  };
  const words = text.split(" ").map((word) => h("span", due(word.length + 1), `${word} `));
  const options = choices.map((choice, n) => {
    const ruled = choice === answer ? "good" : choice === given ? verdict : null;
    return h(
      "li",
      { ...due(choice.length + 4), "data-mark": ruled ?? (choice === given ? "given" : null) },
      h("b", {}, ruled ? VERDICT_SIGNS[ruled] : CHOICE_LETTERS[n]),
      choice,
    );
  });
  const typed = [
    given &&
      given !== answer &&
      h(
        "li",
        { "data-mark": verdict ?? "given" },
        h("b", {}, verdict ? VERDICT_SIGNS[verdict] : "?"),
        h("bdi", {}, given),
      ),
    answer && h("li", { "data-mark": "good" }, h("b", {}, VERDICT_SIGNS.good), answer),
  ];
  const listed = (choices.length ? choices : [given, answer]).join("");
  const longest = Math.max(text.length, explanation?.length ?? 0);
  const isLong = longest > ROOM_FOR.text || listed.length > ROOM_FOR.choices || Boolean(picture && sound);
  return h(
    "section.question",
    {
      key: text.split(" ")[0],
      "aria-label": "Question",
      "data-long": isLong,
      "data-picture": Boolean(picture),
      "--letters": text.length,
      "--root-letters": Math.sqrt(text.length),
    },
    h("h3.flag", {}, category),
    picture && h("img", { key: picture, src: urlOf(picture), alt: alt || "The question's picture" }),
    h("p", {}, words),
    sound && clip(sound, picture ? undefined : alt),
    h(
      "ul",
      // Four of middling length need as much room as one that is long.
      { "--longest": Math.max(choices.join("").length / 3, ...choices.map((choice) => choice.length)) },
      choices.length ? options : typed,
    ),
    explanation && h("small.explanation", {}, explanation),
    reading && view.reading && !view.trouble && h("bb-reading", { ...view.reading, stopped: view.paused }),
  );
}

/** @param {string} id or, in the editor, a file's own address */
const urlOf = (id) => (id.startsWith("blob:") ? id : `api/rooms/${roomCode}/media/${id}`);

/**
 * @param {string} sound
 * @param {string} [alt]
 */
function clip(sound, alt) {
  const onclick = (/** @type {Event} */ { currentTarget }) => {
    const audio = /** @type {HTMLElement} */ (currentTarget).querySelector("audio");
    audio?.load();
    audio?.play().catch(() => null);
  };
  return h(
    "button.button.clip",
    { key: sound, type: "button", onclick },
    "▶ Play the clip",
    alt && h("span.visually-hidden", {}, alt),
    h("audio", { src: urlOf(sound), preload: "none" }),
  );
}

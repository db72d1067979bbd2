// An entry as the stage will show it.

import { question } from "../../../scene/elements/question.js";
import { h } from "../../../ui/dom.js";
import { answerOf, headingOf, nonEmpty, priceTag, prizeFace } from "./entry_card.js";
import { facePicture } from "./face_picture.js";

/** @import {Attachments} from "./attachments.js" */
/** @import {Entry} from "../editor_types.js" */

/**
 * @param {Entry} entry
 * @param {Attachments} [attachments]
 */
function asQuestion(entry, attachments) {
  const { kind, fields } = entry;
  const answer = answerOf(entry);
  const choices = {
    "multiple-choice": nonEmpty([answer, ...nonEmpty(fields.wrong)])
      .sort()
      .slice(0, 6),
    "true-false": ["True", "False"],
  }[kind];
  const text = `${kind === "true-false" ? "True or false? " : ""}${fields.text || "Your question goes here"}`;
  const shown = { category: headingOf(entry), text, choices: choices ?? [], answer };
  const [picture, sound] = [fields.picture, fields.sound].map((one) => attachments?.addressOf(one));
  const extras = { picture, sound, alt: fields.alt, explanation: fields.explanation };
  return question(
    { kind: "question", ...shown, ...extras, reading: false, given: "", verdict: null },
    /** @type {any} */ ({}),
  );
}

/**
 * @param {Entry} entry
 * @param {Attachments} [attachments]
 */
export function stagePreview(entry, attachments) {
  const { kind, fields } = entry;
  const ninths = () => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => h("b", {}, number));
  const draw = {
    prize: () => h("div.item-preview", {}, prizeFace(fields), h("p", { dir: "auto" }, fields.line)),
    grocery: () => h("div.item-preview", {}, priceTag(fields)),
    face: () =>
      h("div.face-preview", {}, facePicture(entry), h("div.ninths", { "aria-hidden": "true" }, ninths())),
  }[kind];
  return h(
    "div.stage-preview",
    { role: "group", "aria-label": "On the stage" },
    draw ? draw() : asQuestion(entry, attachments),
  );
}

// Writes a filled answer sheet as the one text that the studio reads.

import { CHOICE_LETTERS } from "../util/format.js";

/** @import {Sheet} from "../types.js" */

/** @typedef {Record<string, string>} Fields "answer 1", "code 1" and so on. A choice is given by its letter. */

const LOOKS_LIKE_A_LETTER = /^[\s(]*[a-f][\s).,:]*$/i;

/**
 * A zero-width space keeps "11, 12." or "area code 212" in one answer. The studio drops it again.
 * @param {string} words
 */
const escaped = (words) => words.replace(/[;,]|codes?/gi, "$&\u200b");

/**
 * @param {string[]} choices
 * @param {string} given
 */
function answerText(choices, given) {
  if (!given) return "pass";
  if (!choices.length) return escaped(given);
  // A letter alone would be taken for the choice that is spelled so.
  const isAmbiguous = choices.some((one) => LOOKS_LIKE_A_LETTER.test(one));
  return isAmbiguous ? `${given} ${escaped(choices[CHOICE_LETTERS.indexOf(given)])}` : given;
}

/**
 * @param {Sheet} sheet
 * @param {Fields} fields
 */
function codesLine({ questions }, fields) {
  const codes = questions.map((_, n) => Number(fields[`code ${n + 1}`] ?? 0));
  return codes.some(Boolean) ? `\ncodes ${codes.join(" ")}` : "";
}

/** @type {(sheet: Sheet, fields: Fields) => string} */
export const sheetText = (sheet, fields) =>
  sheet.questions
    .map(({ choices }, n) => `${n + 1}) ${answerText(choices, fields[`answer ${n + 1}`]?.trim())}`)
    .join("\n") + codesLine(sheet, fields);

/** @type {(sheet: Sheet, fields: Fields) => string} */
export const oneByOneText = (sheet, fields) => `one by one${codesLine(sheet, fields)}`;

// The form for an answer sheet: several questions at once, and perhaps a buzz code for each.

import { deviceStorage } from "../browser/storage.js";
import { h, inputOf, submitting } from "../ui/dom.js";
import { CHOICE_LETTERS, plural } from "../util/format.js";
import { oneByOneText, sheetText } from "./sheet_text.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Sheet, SheetQuestion} from "../types.js" */
/** @import {Fields} from "./sheet_text.js" */

const HIGHEST_CODE = 100;

/** @param {Event} event */
const formOf = (event) => /** @type {HTMLFormElement} */ (inputOf(event).form);

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => /** @type {Fields} */ (Object.fromEntries(new FormData(form)));

/**
 * @param {SheetQuestion} question
 * @param {number} number
 * @param {boolean} takesCode
 * @param {Fields} draft
 */
function questionFields({ text, choices, later }, number, takesCode, draft) {
  const [name, code] = [`answer ${number}`, `code ${number}`];
  const typed = { name, value: draft[name], maxlength: 150, autocomplete: "off", autocapitalize: "off" };
  const radios = choices.map((choice, n) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        value: CHOICE_LETTERS[n],
        checked: draft[name] === CHOICE_LETTERS[n],
      }),
      `${CHOICE_LETTERS[n]}. ${choice}`,
    ),
  );
  return h(
    "fieldset",
    { key: number },
    h("legend", {}, h("b", {}, `${number}. `), text),
    choices.length
      ? h("div.chips", {}, radios)
      : !later && h("input.answer", { ...typed, placeholder: "Answer", "aria-label": `Answer ${number}` }),
    takesCode &&
      h("input.buzz-code", {
        name: code,
        value: draft[code],
        type: "number",
        inputmode: "numeric",
        min: 1,
        max: HIGHEST_CODE,
        placeholder: "Code",
        "aria-label": `Buzz code ${number}`,
      }),
  );
}

/**
 * @param {string} prompt its id
 * @param {Sheet} sheet
 * @param {RoomClient} room
 */
export function sheetForm(prompt, sheet, room) {
  // One draft for each seat, which holds for as long as the questions are the same.
  const place = `sheet.${room.code}.${room.firstAsked ?? room.view?.you?.seat}`;
  const asked = JSON.stringify(sheet.questions);
  const saved = JSON.parse(deviceStorage.get(place) ?? "{}");
  const draft = saved.asked === asked ? saved.fields : {};
  const save = (/** @type {Event} */ event) =>
    deviceStorage.set(place, JSON.stringify({ asked, fields: fieldsOf(formOf(event)) }));
  /** @param {Event} event */
  const fillCodes = (event) => {
    for (const field of formOf(event).querySelectorAll("input"))
      if (field.matches(".buzz-code") && !field.value)
        field.value = String(1 + Math.floor(Math.random() * HIGHEST_CODE));
    save(event);
  };
  /** @param {Fields} fields */
  const send = (fields) => {
    const blank = sheet.questions.filter(
      ({ later }, n) => !(later || fields[`answer ${n + 1}`]?.trim()),
    ).length;
    // Enter in any field sends the form, which must not cost the rest of the sheet.
    if (blank && !confirm(`Send the sheet, and pass on ${plural(blank, "question")}?`)) return;
    return room.reply(prompt, sheetText(sheet, fields));
  };
  const oneByOne = (/** @type {Event} */ event) =>
    formOf(event).reportValidity() && room.reply(prompt, oneByOneText(sheet, fieldsOf(formOf(event))));
  const disabled = room.answered === prompt;
  return h(
    "form.answer-sheet",
    { key: `${prompt} ${room.firstAsked}`, oninput: save, onsubmit: submitting(send) },
    sheet.codes &&
      h(
        "div.about-codes",
        {},
        h("p.hint", {}, `A buzz code is from 1 to ${HIGHEST_CODE}. Any that you leave out is drawn.`),
        h("button.button", { type: "button", onclick: fillCodes }, "Pick codes for me"),
      ),
    sheet.questions.map((question, n) => questionFields(question, n + 1, sheet.codes, draft)),
    h("button.button.primary", { disabled }, "Send the answers"),
    h("button.link", { type: "button", disabled, onclick: oneByOne }, "Ask me one by one"),
  );
}

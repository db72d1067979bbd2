// An entry as a card in a list.

import { drawFace } from "../../../scene/elements/item_faces.js";
import { h } from "../../../ui/dom.js";
import { KINDS } from "./entry_kinds.js";
import { facePicture } from "./face_picture.js";

/** @import {Entry, Fields} from "../editor_types.js" */

const STARS = { easy: 1, medium: 2, hard: 3 };

/** @param {unknown} several */
export const nonEmpty = (several) => [several ?? []].flat().map(String).filter(Boolean);

/** @param {Entry} entry */
export function answerOf({ kind, fields: { answer = "" } }) {
  if (kind !== "true-false") return String(answer);
  return { true: "True", false: "False" }[String(answer).toLowerCase()] ?? "";
}

/** @param {Entry} entry */
export const headingOf = ({ kind, fields }) =>
  KINDS[kind].fields.some(({ name }) => name === "category")
    ? fields.category || "General"
    : KINDS[kind].label;

/** @param {Fields} fields */
export const prizeFace = ({ name, value, kind, drawing }) =>
  drawFace({
    kind: "prize",
    name: name || "Your prize",
    value: Number(value) || 0,
    icon: kind ?? "item",
    drawing: drawing || undefined,
  });

/** @param {Fields} fields */
export const priceTag = ({ name, cents }) =>
  h("span.price-tag", {}, h("bdi", {}, name || "Your grocery"), h("b", {}, ((cents || 0) / 100).toFixed(2)));

/**
 * @param {Entry} entry
 * @param {(() => unknown) | null} open
 */
export function entryCard(entry, open) {
  const { kind, fields } = entry;
  const stars = STARS[/** @type {keyof typeof STARS} */ (fields.difficulty ?? "medium")];
  const asked = () => [
    h("span.asked", { dir: "auto" }, fields.text),
    h(
      "span.answers",
      {},
      h("bdi.right", {}, `✓ ${answerOf(entry)}`),
      nonEmpty(fields.wrong).map((choice) => h("bdi", {}, choice)),
    ),
    h(
      "span.small-print",
      {},
      [
        headingOf(entry) !== KINDS[kind].label && KINDS[kind].label,
        fields.picture && "Picture",
        fields.sound && "Sound",
      ]
        .filter(Boolean)
        .join(" · "),
      h(
        "span.stars",
        { role: "img", "aria-label": fields.difficulty ?? "medium" },
        "★".repeat(stars).padEnd(3, "☆"),
      ),
    ),
  ];
  const face = () => [entry.ref && facePicture(entry), h("bdi.asked", {}, fields.answer)];
  const draw = { prize: () => prizeFace(fields), grocery: () => priceTag(fields), face }[kind] ?? asked;
  return h(
    open ? "button.entry-card" : "div.entry-card",
    { "data-kind": kind, onclick: open },
    h("span.flag", {}, headingOf(entry)),
    draw(),
  );
}

// The list of every pack.

import { h } from "../../../ui/dom.js";
import { formatNumber } from "../../../util/format.js";
import { total } from "../editor_api.js";
import { KINDS } from "../entries/entry_kinds.js";
import { importButtons } from "../import/import_buttons.js";
import { newPack } from "./pack_dialogs.js";

/** @import {Editor, Pack} from "../editor_types.js" */

/** A pack keeps its colour from one visit to the next. */
export const hueOf = (/** @type {string} */ name) =>
  [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0)) % 360, 7);

/**
 * A link that stays on this page, unless it is opened in another tab.
 * @param {Editor} editor
 * @param {string | null} pack
 */
export const packLinkProps = (editor, pack) => ({
  href: pack ? `packs?${new URLSearchParams({ pack })}` : "packs",
  onclick(/** @type {MouseEvent} */ event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    editor.visit(pack);
  },
});

/**
 * @param {Editor} editor
 * @param {Pack} pack
 */
function packTile(editor, { name, counts }) {
  const contents = Object.keys(counts).map((kind) => KINDS[kind].label);
  return h(
    "li",
    { key: name },
    h(
      "a.pack-tile",
      { ...packLinkProps(editor, name), "--hue": hueOf(name) },
      h("bdi.title", {}, name),
      h("b.count", {}, formatNumber(total(counts))),
      h("span.contents", {}, contents.join(" · ") || "Empty"),
    ),
  );
}

/** @param {Editor} editor */
export function packListView(editor) {
  const tiles = (/** @type {boolean} */ wanted) =>
    editor.packs.filter(({ own }) => own === wanted).map((pack) => packTile(editor, pack));
  const blank = h(
    "button.pack-tile.blank",
    { onclick: () => newPack(editor) },
    h("b", { "aria-hidden": "true" }, "+"),
    "Write a new pack",
  );
  return [
    h(
      "section.intro",
      {},
      h("h2.display", { tabindex: -1, "data-takes-focus": true }, "Put your questions on the air"),
      h("p", {}, "Drop a spreadsheet, flashcards or a quiz file anywhere on this page."),
      h("div.actions", {}, importButtons(editor, true)),
    ),
    editor.problems.length > 0 &&
      h(
        "section.panel.left-out",
        {},
        h("h2.eyebrow", {}, "Problems in files"),
        editor.problems.map((problem) => h("p", {}, problem)),
      ),
    h(
      "section.pack-section",
      { key: "own" },
      h("h2.eyebrow", {}, "Your packs"),
      h("ul", {}, tiles(true), h("li", {}, blank)),
    ),
    h(
      "section.pack-section",
      { key: "built in" },
      h("h2.eyebrow", {}, "Built in"),
      h("ul", {}, tiles(false)),
    ),
  ];
}

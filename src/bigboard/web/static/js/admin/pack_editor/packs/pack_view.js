// One pack: its entries, a page at a time, with search and filters.

import { h, inputOf } from "../../../ui/dom.js";
import { chips } from "../../../ui/form_fields.js";
import { toast } from "../../../ui/toast.js";
import { formatNumber } from "../../../util/format.js";
import { editorApi, total } from "../editor_api.js";
import { entryCard } from "../entries/entry_card.js";
import { openEntry } from "../entries/entry_dialog.js";
import { KINDS } from "../entries/entry_kinds.js";
import { importButtons } from "../import/import_buttons.js";
import { deletePack, editDetails, exportPack, newPack } from "./pack_dialogs.js";
import { hueOf, packLinkProps } from "./pack_list.js";

/** @import {Editor, Entry, Pack} from "../editor_types.js" */

const PAUSE_IN_TYPING_MS = 200;

export class EntryPager {
  wanted = { search: "", kind: "", page: "1" };
  /** @type {{entries: Entry[], page: number, pages: number, counts: Record<string, number>, categories: string[]}} */
  found = { entries: [], page: 1, pages: 1, counts: {}, categories: [] };
  #timer = 0;
  #draw;

  /**
   * @param {string} name
   * @param {() => void} draw
   */
  constructor(name, draw) {
    this.name = name;
    this.#draw = draw;
  }

  async load() {
    const { wanted } = this;
    const found = await editorApi("pack/entries", { name: this.name, ...wanted });
    if (wanted === this.wanted) this.found = found; // a slow answer must not replace a later one
  }

  /** @param {Partial<EntryPager["wanted"]>} changes */
  filter(changes, delay = 0) {
    this.wanted = { ...this.wanted, page: "1", ...changes };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.load().then(this.#draw, toast), delay);
  }
}

/**
 * @param {Editor} editor
 * @param {Pack} pack
 * @param {EntryPager} open
 * @param {Entry} entry
 */
function edit(editor, { name, own }, open, entry) {
  if (!own)
    return openEntry(entry, {
      title: KINDS[entry.kind].label,
      note: "This pack is built in. Make a copy to change it.",
    });
  /** @type {(method: string, ref?: string, body?: Entry) => Promise<unknown>} */
  const change = (method, ref, body) =>
    editorApi("pack/entries", { name, ...(ref && { ref }) }, body, method).finally(() =>
      editor.refresh().catch(toast),
    );
  openEntry(entry, {
    title: entry.ref ? "Change this entry" : "Write an entry",
    categories: open.found.categories,
    several: !entry.ref,
    save: ({ kind, fields, ref }) => change(ref ? "PUT" : "POST", ref, { kind, fields }),
    remove: () => change("DELETE", entry.ref),
  });
}

/**
 * @param {Editor} editor
 * @param {Pack} pack
 */
function packHeader(editor, pack) {
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const tool = (label, onclick) => h("button.tool", { key: label, onclick }, label);
  const size = total(pack.counts) === 1 ? "1 entry" : `${formatNumber(total(pack.counts))} entries`;
  const terms = [size, pack.credit.replace(/\.$/, ""), pack.licence].filter(Boolean).join(" · ");
  return h(
    "section.pack-header",
    { "--hue": hueOf(pack.name) },
    h(
      "div",
      {},
      h("h2.title", { tabindex: -1, "data-takes-focus": true, dir: "auto" }, pack.name),
      h("p", { dir: "auto" }, terms),
    ),
    h(
      "div.tools",
      {},
      h("a.tool", packLinkProps(editor, null), "‹ All packs"),
      h("a.tool", { key: "play", href: `./?${new URLSearchParams({ pack: pack.name })}` }, "Play"),
      pack.own && tool("Rename", () => editDetails(editor, pack)),
      tool("Export", () => exportPack(pack)),
      pack.own && tool("Copy", () => newPack(editor, pack)),
      pack.own && tool("Delete", () => deletePack(editor, pack)),
    ),
  );
}

/** @param {EntryPager} open */
function pageButtons(open) {
  const { page, pages } = open.found;
  /** @type {(label: string, to: number) => HTMLElement} */
  const pageButton = (label, to) => {
    const onclick = () => {
      open.filter({ page: String(to) });
      /** @type {HTMLElement} */ (document.querySelector(".card-grid")).focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    return h("button.button", { key: label, disabled: to === page || to < 1 || to > pages, onclick }, label);
  };
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    pageButton("First", 1),
    pageButton("Back", page - 1),
    h("span", {}, `${formatNumber(page)} of ${formatNumber(pages)}`),
    pageButton("Next", page + 1),
    pageButton("Last", pages),
  );
}

/**
 * @param {Editor} editor
 * @param {Pack} pack
 * @param {EntryPager} open
 */
export function packView(editor, pack, open) {
  const { wanted, found } = open;
  const kinds = Object.keys(KINDS).filter((kind) => pack.counts[kind] || kind === wanted.kind);
  const all = ["", `All ${formatNumber(total(found.counts))}`];
  const filters = kinds.map((kind) => [
    kind,
    `${KINDS[kind].label} ${formatNumber(found.counts[kind] ?? 0)}`,
  ]);
  const write = () =>
    edit(editor, pack, open, { kind: wanted.kind || kinds[0] || "multiple-choice", fields: {} });
  const listItem = (/** @type {Entry} */ one) => {
    const entry = { ...one, pack: pack.name };
    return h(
      "li",
      {},
      entryCard(entry, () => edit(editor, pack, open, entry)),
    );
  };
  const nothing = wanted.search
    ? `Nothing here matches “${wanted.search}”.`
    : "The board is bare. Write an entry, or drop in a file.";
  return [
    packHeader(editor, pack),
    h(
      "div.pack-toolbar",
      { key: pack.name },
      pack.own
        ? [h("button.button.primary", { onclick: write }, "Write an entry"), ...importButtons(editor)]
        : h("button.button.primary", { onclick: () => newPack(editor, pack) }, "Make a copy to change"),
      h("input", {
        type: "search",
        placeholder: "Search this pack",
        "aria-label": "Search this pack",
        oninput: (/** @type {Event} */ event) =>
          open.filter({ search: inputOf(event).value }, PAUSE_IN_TYPING_MS),
      }),
    ),
    h("p.visually-hidden", { role: "status" }, wanted.search && `${formatNumber(total(found.counts))} found`),
    (kinds.length > 1 || wanted.kind) &&
      h(
        "div.kinds",
        {},
        chips("Show", [all, ...filters], wanted.kind, (kind) => open.filter({ kind })),
      ),
    found.entries.length
      ? h(
          "ul.card-grid",
          { tabindex: -1, "data-takes-focus": true, "aria-label": "Entries" },
          found.entries.map(listItem),
        )
      : h("p.no-entries", {}, nothing),
    found.pages > 1 && pageButtons(open),
  ];
}

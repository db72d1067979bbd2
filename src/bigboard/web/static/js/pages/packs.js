// The pack editor: the list of packs, one pack, or an import.

import { renderAdminPage } from "../admin/admin_shell.js";
import { editorApi } from "../admin/pack_editor/editor_api.js";
import { importView } from "../admin/pack_editor/import/import_preview.js";
import { ImportState } from "../admin/pack_editor/import/import_state.js";
import { packListView } from "../admin/pack_editor/packs/pack_list.js";
import { EntryPager, packView } from "../admin/pack_editor/packs/pack_view.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { hold, mayDiscard, release } from "../ui/unsaved_work.js";

/** @import {Editor} from "../admin/pack_editor/editor_types.js" */

/** @type {EntryPager | null} */
let open = null;
/** @type {ImportState | null} */
let importer = null;
let news = "";
let shownUrl = location.href;

/** @type {Editor} */
const editor = {
  packs: [],
  problems: [],
  draw,
  async visit(name, said = "") {
    history.pushState(null, "", name ? `packs?${new URLSearchParams({ pack: name })}` : "packs");
    await loadFromUrl(said);
    takeFocus();
  },
  async refresh(said = "") {
    // After a restart, a very large pack can take longer to read than one request waits.
    Object.assign(editor, await editorApi("shelf").catch(() => editorApi("shelf")));
    if (open && !editor.packs.some(({ name }) => name === open?.name)) open = null;
    await open?.load();
    news = said;
    draw();
  },
  async importFile(file, isTyped) {
    if (importer && !mayDiscard(importer)) return;
    const into = editor.packs.find(({ name, own }) => own && name === open?.name)?.name ?? "";
    // So that Back leaves the import, and not the page.
    if (!importer) history.pushState(null, "", location.href);
    else release(importer);
    [importer, news] = [new ImportState(file, into, draw), ""];
    if (isTyped) hold(importer);
    draw();
    takeFocus();
    await importer.read();
  },
};

function draw() {
  const pack = editor.packs.find(({ name }) => name === open?.name);
  renderAdminPage(
    "packs",
    h("p.news", { role: "status" }, news),
    importer
      ? importView(editor, importer)
      : open && pack
        ? packView(editor, pack, open)
        : packListView(editor),
  );
  // Once someone has touched a control, it no longer follows its attribute.
  for (const option of document.body.querySelectorAll("option")) option.selected = option.defaultSelected;
  for (const input of document.body.querySelectorAll("input")) input.checked = input.defaultChecked;
}

function takeFocus() {
  /** @type {HTMLElement | null} */ (document.querySelector("[data-takes-focus]"))?.focus();
  scrollTo(0, 0);
}

async function loadFromUrl(said = "") {
  shownUrl = location.href;
  const name = new URLSearchParams(location.search).get("pack");
  if (importer) release(importer);
  [open, importer] = [name ? new EntryPager(name, draw) : null, null];
  await editor.refresh(said).catch(toast);
}

const isDialogOpen = () => document.querySelector("dialog[open]");

// Back closes a dialog or leaves an import. If there is work to keep, the page steps forward again.
addEventListener("popstate", () => {
  const dialogs = [...document.querySelectorAll("dialog")];
  if (![...dialogs, ...(importer ? [importer] : [])].every(mayDiscard))
    return history.pushState(null, "", shownUrl);
  for (const dialog of dialogs) dialog.close();
  loadFromUrl();
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.documentElement.toggleAttribute("data-dragging", !isDialogOpen());
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) document.documentElement.removeAttribute("data-dragging");
});
addEventListener("drop", (event) => {
  document.documentElement.removeAttribute("data-dragging");
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!isDialogOpen()) editor.importFile(file);
});
// Another tab may have changed the packs.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) editor.refresh().catch(toast);
});

await loadFromUrl();

// The posts on the host's console, ready to copy.

import { api } from "../api/client.js";
import { copyText } from "../browser/clipboard.js";
import { deviceStorage } from "../browser/storage.js";
import { h } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";
import { toast } from "../ui/toast.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const DIALECTS = { bbcode: "BBCode", markdown: "Markdown", discord: "Discord" };

let dialect = deviceStorage.get("dialect") ?? "bbcode";
/** @type {{posts: string[], parts: number[], pictures: number[]}} */
let loaded = { posts: [], parts: [], pictures: [] };
let fetched = "";
/** The number of the post on show. When new posts come, it moves to the first of them. */
let chosen = 0;
/** @type {Set<string>} */
const copied = new Set();

/**
 * @param {View} view
 * @param {RoomClient} room
 */
async function refresh(view, room) {
  const wanted = `${dialect} ${view.seq} ${view.by_post?.due} ${view.seats.map(({ name }) => name)}`;
  if (wanted === fetched) return;
  fetched = wanted;
  const before = loaded.parts.at(-1) ?? 0;
  const answer = await api(`rooms/${view.code}/posts?format=${dialect}`, room.tokens.host).catch(toast);
  if (!answer || wanted !== fetched) return;
  loaded = answer;
  const count = loaded.parts.at(-1) ?? 0;
  if (count > before) chosen = before ? before + 1 : count;
  room.redraw();
}

/** @param {string} text */
function copy(text) {
  if (copyText(text)) copied.add(text);
  else toast(new Error("This browser will not copy for you. Select the post, and copy it."));
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function postsPanel(view, room) {
  refresh(view, room);
  const count = loaded.parts.at(-1) ?? 0;
  const texts = loaded.posts.filter((_, n) => loaded.parts[n] === chosen);
  /** @param {() => unknown} change */
  const andRedraw = (change) => () => {
    change();
    room.redraw();
  };
  /**
   * @param {string} sign
   * @param {string} label
   * @param {number} to
   */
  const pageButton = (sign, label, to) =>
    h(
      "button.button",
      {
        key: label,
        "aria-label": label,
        disabled: to < 1 || to > count,
        onclick: andRedraw(() => (chosen = to)),
      },
      sign,
    );
  const choose = (/** @type {string} */ one) => {
    dialect = one;
    deviceStorage.set("dialect", one);
    room.redraw();
  };
  const buttons = texts.map((text, n) =>
    h(
      "button.button.primary",
      { key: n, onclick: andRedraw(() => copy(text)) },
      `${copied.has(text) ? "✓ Copied" : "Copy"} ${texts.length > 1 ? `part ${n + 1}` : "the post"}`,
    ),
  );
  const picture = {
    href: `api/rooms/${view.code}/posts/${chosen}.png`,
    download: `${view.code}-${chosen}.png`,
  };
  return h(
    "div.posts",
    {},
    h(
      "div.row",
      {},
      h("h2", {}, `Post ${chosen} of ${count}`),
      pageButton("‹", "Earlier post", chosen - 1),
      pageButton("›", "Later post", chosen + 1),
    ),
    chips("Dialect", DIALECTS, dialect, choose),
    h(
      "div.post-texts",
      { key: chosen, tabindex: 0, role: "group", "aria-label": "The post" },
      texts.map((text) => h("pre", {}, text)),
    ),
    h(
      "div.row.sending",
      {},
      buttons,
      loaded.pictures.includes(chosen) && h("a.button", picture, "Save the picture"),
    ),
  );
}

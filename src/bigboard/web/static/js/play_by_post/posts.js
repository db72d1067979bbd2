// The posts on the host's console, ready to copy.

import { api } from "../api/client.js";
import { copyText } from "../browser/clipboard.js";
import { deviceStorage } from "../browser/storage.js";
import { h } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";
import { toast } from "../ui/toast.js";
import { uncopiedNotice, uncopiedPosts } from "./uncopied_posts.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const DIALECTS = { bbcode: "BBCode", markdown: "Markdown", discord: "Discord" };

let dialect = deviceStorage.get("dialect") ?? "bbcode";
/** @type {{posts: string[], parts: number[], pictures: number[]}} */
let loaded = { posts: [], parts: [], pictures: [] };
let fetched = "";
/** The post that the host has turned to or copied, which stays on show until new ones come. */
let pinned = 0;
/** @type {Set<string>} */
const copiedTexts = new Set();

export const postCount = () => loaded.parts.at(-1) ?? 0;

/**
 * @param {View} view
 * @param {RoomClient} room
 */
async function refresh(view, room) {
  const wanted = `${dialect} ${view.seq} ${view.by_post?.due} ${view.seats.map(({ name }) => name)}`;
  if (wanted === fetched) return;
  fetched = wanted;
  const answer = await api(`rooms/${view.code}/posts?format=${dialect}`, room.tokens.host).catch(toast);
  if (!answer || wanted !== fetched) return;
  const before = postCount();
  loaded = answer;
  if (postCount() > before) pinned = 0;
  room.redraw();
}

/** @param {number} post */
const partsOf = (post) => loaded.posts.filter((_, n) => loaded.parts[n] === post);

/**
 * @param {string} text
 * @param {number} post of which it is a part
 * @param {RoomClient} room
 */
function copy(text, post, room) {
  pinned = post;
  if (!copyText(text)) return toast("This browser will not copy for you. Select the post, and copy it.");
  copiedTexts.add(text);
  if (partsOf(post).every((part) => copiedTexts.has(part))) room.asHost("copied", { posts: [post] });
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function postsPanel(view, room) {
  refresh(view, room);
  const count = postCount();
  const uncopied = uncopiedPosts(view, count);
  const chosen = pinned || (uncopied[0] ?? count);
  const texts = partsOf(chosen);
  const isCopied = (/** @type {string} */ text) =>
    copiedTexts.has(text) || view.console?.copied.includes(chosen);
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
        onclick: andRedraw(() => (pinned = to)),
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
      { key: n, onclick: andRedraw(() => copy(text, chosen, room)) },
      `${isCopied(text) ? "✓ Copied" : "Copy"} ${texts.length > 1 ? `part ${n + 1}` : "the post"}`,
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
    uncopiedNotice(uncopied, chosen, room),
  );
}

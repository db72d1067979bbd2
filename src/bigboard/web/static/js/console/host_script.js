// What the host reads out: the line, the question and its answer, or in the lobby how to join.

import { shareableUrl } from "../room/join_address.js";
import { questionOf } from "../room/view_queries.js";
import { h } from "../ui/dom.js";
import { linkToCopy } from "../ui/form_fields.js";
import { qrCode } from "../ui/qr_code.js";
import { CHOICE_LETTERS } from "../util/format.js";

/** @import {Console, View} from "../types.js" */

/**
 * @param {View} view
 * @param {Console} hostView
 */
export function hostScript(view, hostView) {
  const { line, elements, cue } = view.scene;
  const isRead = cue === "question";
  const card = questionOf(view);
  const howToPlay =
    Object.values(elements)
      .find((one) => one.kind === "title")
      ?.lines.slice(1) ?? [];
  const answer =
    hostView.answer ??
    (view.appeal && hostView.verdicts.find(({ seat }) => seat === view.appeal?.seat)?.answer);
  return h(
    "div.script",
    { tabindex: 0, role: "group", "aria-label": "The script" },
    h("h2", {}, view.options.hosting === "person" ? "Say" : "The host says"),
    h("p.line", { "aria-live": "polite", "data-aside": Boolean(card) && isRead }, line),
    howToPlay.map((rule) => h("p.more", {}, rule)),
    card && h("p.line", { key: "question", "data-aside": !isRead, "--letters": card.text.length }, card.text),
    card &&
      h(
        "p.more",
        {},
        card.choices.map((choice, n) => h("span", {}, h("b", {}, CHOICE_LETTERS[n]), ` ${choice}`)),
      ),
    answer && h("p.answer", {}, h("small", {}, "The answer"), answer),
  );
}

/** @param {View} view */
export function joinPanel({ code, warnings }) {
  const link = shareableUrl(`phone?room=${code}`);
  return h(
    "div.script.joining",
    { tabindex: 0, role: "group", "aria-label": "How to join" },
    h("h2", {}, "Guests join with"),
    h("p.line", {}, code),
    qrCode("invite", link, `QR code for ${link}`),
    linkToCopy("Or this link", link),
    warnings.map((warning) => h("p.more", {}, warning)),
  );
}

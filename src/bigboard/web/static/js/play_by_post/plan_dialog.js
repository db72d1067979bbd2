// The dialog in which a contestant writes their next moves ahead of time.

import { api } from "../api/client.js";
import { openTitledDialog } from "../ui/dialog.js";
import { h, render, submitting } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { enterReplies, readingLine, readReplies, whenTyped } from "./readings.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */
/** @import {Readings} from "./readings.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function openPlanDialog(view, room) {
  const { token } = room.feed;
  const seat = view.you?.seat ?? 0;
  const steps = view.you?.plan ?? [];
  const body = h("div.plan-form");
  let typed = "";
  /** @type {Readings | undefined} */
  let answer;
  const oninput = whenTyped(
    "plan",
    (text) => {
      [typed, answer] = [text, undefined];
      draw();
    },
    async (text) => {
      const found = await readReplies(view, token, { text });
      if (text === typed) answer = found;
      draw();
    },
  );
  const onsubmit = submitting(
    async () => answer && (await enterReplies(view, token, answer)) && dialog.close(),
  );
  const forget = () =>
    api(`rooms/${view.code}/seats/${seat}/plan`, token, undefined, "DELETE").then(
      () => dialog.close(),
      toast,
    );
  const draw = () =>
    render(
      body,
      steps.length > 0 &&
        h(
          "p.so-far",
          {},
          h("span", {}, "Your plan now: ", h("b", {}, steps.join("; "))),
          h("button.button", { onclick: forget }, "Clear it"),
        ),
      h(
        "form.fields",
        { onsubmit },
        h(
          "label.field",
          {},
          "Say what you will do next, and the show need not wait for you",
          h("textarea", { name: "plan", rows: 3, placeholder: view.by_post?.short_forms[seat], oninput }),
        ),
        readingLine(answer?.readings[0]),
        h("button.button.primary", { disabled: !answer || Boolean(answer.readings[0].problem) }, "Save"),
      ),
    );
  draw();
  const dialog = openTitledDialog("Your plan", body);
  body.querySelector("textarea")?.focus();
}

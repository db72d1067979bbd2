// A season is played one episode at a time. This offers to resume the one in the way, or to abandon it.

import { api } from "../api/client.js";
import { resumeUrl } from "../room/resume_url.js";
import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/**
 * @param {string} key
 * @param {string} season
 * @param {Error} refusal
 * @param {() => Promise<unknown>} tryAgain
 */
export async function offerToResume(key, season, refusal, tryAgain) {
  const { episodes } = await api(
    `episodes?${new URLSearchParams({ season, among: "unfinished", most: "100" })}`,
    key,
  );
  const room = episodes.find((/** @type {{status: string}} */ { status }) => status === "playing");
  if (!room) throw refusal;
  openForm(
    "An episode is under way",
    "Abandon it, and start a new one",
    () => api(`episodes/${room.code}`, key, undefined, "DELETE").then(tryAgain).catch(toast),
    h(
      "p",
      {},
      h("bdi", {}, season),
      ` is being played in room ${room.code}, by `,
      h("bdi", {}, room.names.join(", ") || "bots"),
      ".",
    ),
    h("a.button", { href: resumeUrl(room) }, "Resume it"),
    h("p", {}, "If you abandon it, it is deleted, and does not count towards the season."),
  );
}

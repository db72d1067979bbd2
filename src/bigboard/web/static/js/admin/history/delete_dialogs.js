// Deletes an episode or a season, or erases a name. Each asks first, and says what will be lost.

import { api } from "../../api/client.js";
import { h, submitting } from "../../ui/dom.js";
import { confirmFirst } from "../confirm_dialog.js";
import { studioKey } from "../studio_key.js";

/** @import {Episode} from "./episode_summary.js" */

/**
 * @param {Episode} episode
 * @param {() => unknown} refresh
 */
export function deleteEpisode({ code, title, status, season }, refresh) {
  const consequences =
    status === "finished"
      ? [
          "Its replay, its log and its results go.",
          season &&
            `It leaves the standings of ${season}. If it is the latest episode, the title falls vacant.`,
        ]
      : ["It can no longer be resumed.", "Anyone who is playing or watching is sent away."];
  const action = () =>
    api(`episodes/${code}`, studioKey, undefined, "DELETE").then(() => `Room ${code} is deleted.`);
  confirmFirst(`Delete ${title}, room ${code}?`, consequences, "Delete it", action, refresh);
}

/**
 * @param {string} name
 * @param {() => unknown} refresh
 */
export function deleteSeason(name, refresh) {
  const consequences = [
    "Every one of its episodes goes too, even one that is being played.",
    "So do its champion, standings and jackpots.",
  ];
  const path = `seasons?name=${encodeURIComponent(name)}`;
  const action = () => api(path, studioKey, undefined, "DELETE").then(() => `${name} is deleted.`);
  confirmFirst(`Delete the season ${name}?`, consequences, "Delete it all", action, refresh);
}

/** @param {() => unknown} refresh */
export function eraseForm(refresh) {
  const consequences = [
    "Everyone of that name becomes a Mystery Guest, in every episode, season and challenge. Their winnings stay.",
    "The name also leaves the reasons for corrections, and the words mixed into a seed.",
    "Answers that people typed, seasons' names and earlier backups are not changed.",
  ];
  const ask = (/** @type {Record<string, string>} */ { name }) => {
    const action = async () => {
      const { alias } = await api("names/erase", studioKey, { name });
      /** @type {HTMLFormElement | null} */ (document.querySelector("form.erase"))?.reset();
      return `That name is erased. They are now ${alias}.`;
    };
    confirmFirst(`Erase the name ${name}?`, consequences, "Erase it", action, refresh);
  };
  return h(
    "form.erase",
    { onsubmit: submitting(ask) },
    h("input", {
      name: "name",
      required: true,
      maxlength: 40,
      autocomplete: "off",
      placeholder: "Their whole name",
      "aria-label": "The name to erase",
    }),
    h("button.button", {}, "Erase"),
  );
}

// The menu of the stage and the phone, and the invitation to share a seat.

import { download } from "../api/download.js";
import { shareableUrl } from "../room/join_address.js";
import { PACE_LABELS } from "../room/option_labels.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { chips, linkToCopy } from "../ui/form_fields.js";
import { qrCode } from "../ui/qr_code.js";
import { consoleLink, televisionButton } from "./host_buttons.js";
import { volumeSliders } from "./volume_sliders.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function openMenu(view, room) {
  const { host } = room.tokens;
  const link = shareableUrl(
    `${location.pathname.split("/").pop()}?room=${view.code}#host=${encodeURIComponent(host ?? "")}`,
  );
  const saveLog = () =>
    download(`bigboard-${view.code}.json`, `rooms/${view.code}/log`, room.feed.token).catch(room.page.failed);
  openDialog(
    "Menu",
    h("h2.display", {}, view.options.hide_code || view.challenge ? view.title : `Room ${view.code}`),
    host && !view.by_post && chips("Pace", PACE_LABELS, view.pace, (pace) => room.asHost("pace", { pace })),
    volumeSliders(),
    host &&
      h(
        "details",
        {},
        h("summary", {}, "Host from another device"),
        linkToCopy("Anyone with this link is the host. Keep it off the television.", link),
      ),
    view.season?.pass &&
      h(
        "details",
        {},
        h("summary", {}, "The champion's pass"),
        h(
          "p",
          {},
          "With their name, it gets the champion their seat on any device: ",
          h("code", {}, view.season.pass),
        ),
      ),
    view.you?.invitation &&
      !(view.by_post || view.challenge) &&
      h("p", {}, h("button.button", { onclick: () => openTeamInvitation(view) }, "Share my seat as a team")),
    h(
      "p",
      {},
      "Every draw comes from a seed that was sealed before anyone joined. Its SHA-256 is ",
      h("code", {}, view.commitment),
    ),
    h(
      "p.links",
      {},
      document.fullscreenEnabled &&
        h(
          "button.button",
          { onclick: () => document.body.parentElement?.requestFullscreen() },
          "Full screen",
        ),
      h("button.button", { onclick: saveLog }, "Save the log"),
      host && consoleLink(view, room),
      host && !view.by_post && televisionButton(room),
      view.challenge
        ? h("a.button", { href: `challenge?code=${view.challenge}` }, "Stop for now")
        : h("a.button", { href: "./" }, "Home"),
    ),
  );
}

/** @param {View} view */
export function openTeamInvitation(view) {
  const link = shareableUrl(`phone?room=${view.code}#team=${view.you?.invitation}`);
  const rule = view.options.teams ? "You vote on each choice." : "The first of you to tap counts.";
  openDialog(
    "Share your seat",
    h("h2.display", {}, "Play as a team"),
    h("p", {}, `Whoever scans this can play your seat from their own phone. ${rule}`),
    qrCode("invite", link, "QR code for your teammates"),
    linkToCopy("Or send them this link", link),
  );
}

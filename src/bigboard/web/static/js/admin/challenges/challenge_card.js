// One of the host's challenges, and the dialog with its link.

import { api } from "../../api/client.js";
import { copyText } from "../../browser/clipboard.js";
import { joiningAddress, shareableUrl } from "../../room/join_address.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { linkToCopy } from "../../ui/form_fields.js";
import { qrCode } from "../../ui/qr_code.js";
import { toast } from "../../ui/toast.js";
import { formatDeadline } from "../../util/format.js";
import { confirmFirst } from "../confirm_dialog.js";
import { studioKey } from "../studio_key.js";

/** @typedef {{code: string, title: string, closes_at: number, open: boolean, day: string | null, tries: number, finished: number}} Listed */

/** @param {Pick<Listed, "code" | "title">} challenge */
export function openInvitation({ code, title }) {
  const link = shareableUrl(`challenge?code=${code}`);
  const copy = () => toast(copyText(link) ? "Copied." : "Select the link, and copy it.");
  openDialog(
    "The challenge's link",
    h("h2.display", {}, title),
    !joiningAddress() &&
      h(
        "p",
        {},
        "This link works on this machine only. For others, start the studio without --host, or with --public-url.",
      ),
    qrCode("invite", link, `QR code for ${link}`),
    linkToCopy("It works for anyone who can reach this studio, while the studio is running", link),
    h("p.actions", {}, h("button.button.primary", { onclick: copy }, "Copy the link")),
  );
}

/**
 * @param {Listed} challenge
 * @param {() => unknown} refresh
 */
export function challengeCard(challenge, refresh) {
  const { code, closes_at, open, day, tries, finished } = challenge;
  const title = day ? `${challenge.title}, ${day}` : challenge.title;
  const close = () =>
    confirmFirst(
      `Close ${title} now?`,
      [
        "Unfinished tries stay out of the standings. The report keeps the answers that they have.",
        "Its seed is published, so it cannot be opened again.",
      ],
      "Close it now",
      () => api(`challenges/${code}/close`, studioKey, {}).then(() => `${title} is closed.`),
      refresh,
    );
  const remove = () =>
    confirmFirst(
      `Delete ${title}?`,
      ["Every try at it goes too, with the standings and the report."],
      "Delete it",
      () => api(`challenges/${code}`, studioKey, undefined, "DELETE").then(() => `${title} is deleted.`),
      refresh,
    );
  return h(
    "li.panel.challenge",
    { key: code, "data-open": open },
    h("h3", {}, h("a", { href: `challenge?code=${code}` }, title)),
    h(
      "p",
      {},
      `${open ? "Closes" : "Closed"} ${formatDeadline(closes_at)} · ${finished} finished, of ${tries} who began`,
    ),
    h(
      "p.actions",
      {},
      open && h("button.button", { onclick: () => openInvitation(challenge) }, "Link and QR code"),
      h("a.button", { href: `report?challenge=${code}` }, "Report"),
      open && h("button.button", { onclick: close }, "Close now"),
      h("button.button.danger", { onclick: remove }, "Delete"),
    ),
  );
}

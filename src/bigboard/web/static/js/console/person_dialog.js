// What the host can do for one person: rename them, correct their money, give them a new link and so on.

import { openOrders } from "../play_by_post/standing_orders.js";
import { shareableUrl } from "../room/join_address.js";
import { openDialog, openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { chips, linkToCopy } from "../ui/form_fields.js";
import { qrCode } from "../ui/qr_code.js";
import { openRemoval } from "./removal_dialog.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {SeatView, View} from "../types.js" */

const PLAYED_BY_LABELS = { phone: "Their phone", host: "The host", bot: "A bot" };

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {number} number
 * @param {string} name
 * @param {SeatView} [seat]
 */
export function openPerson(view, room, number, name, seat) {
  /**
   * @param {string} label
   * @param {() => unknown} open
   */
  const action = (label, open) => {
    const onclick = () => {
      dialog.close();
      return open();
    };
    return h("button.button", { onclick }, label);
  };
  const isPerson = !seat?.bot;
  const plan = view.console?.plans[number] ?? [];
  const dialog = openDialog(
    name,
    h("h2.display", {}, h("bdi", {}, name)),
    seat &&
      isPerson &&
      chips("Who makes their moves", PLAYED_BY_LABELS, seat.played_by, (to) =>
        room.asHost(`seats/${number}/hands`, { to }),
      ),
    plan.length > 0 && h("p", {}, "Their plan: ", h("b", {}, plan.join("; "))),
    h(
      "p.links",
      {},
      seat &&
        view.status === "playing" &&
        action("Correct their money", () => openMoneyCorrection(room, number)),
      view.options.teams &&
        view.status === "lobby" &&
        isPerson &&
        action("Change their team", () => openTeamChange(view, room, number)),
      action("Rename", () => openRename(room, number, name)),
      seat &&
        isPerson &&
        action(view.by_post ? "New private link" : "Link for a new phone", () =>
          reissueSeatLink(view, room, number),
        ),
      view.by_post &&
        seat?.played_by === "phone" &&
        action("Revoke their link", () => room.asHost(`seats/${number}/link`, {}, "DELETE")),
      view.by_post &&
        seat &&
        isPerson &&
        action("Standing orders", () => openOrders(view, room, number, view.console?.orders[number] ?? {})),
      isPerson && action("Remove", () => openRemoval(room, number, name)),
    ),
  );
}

/**
 * @param {RoomClient} room
 * @param {number} seat
 */
const openMoneyCorrection = (room, seat) =>
  openForm(
    "Correct the money",
    "Announce it",
    ({ amount, reason }) => room.asHost("corrections", { seat, amount: Number(amount), reason }),
    h(
      "label.field",
      {},
      "Amount to add. Put a minus in front to take it away",
      h("input", { name: "amount", type: "number", required: true }),
    ),
    h(
      "label.field",
      {},
      "The reason, which everyone will see",
      h("input", { name: "reason", maxlength: 60, autocomplete: "off" }),
    ),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {number} number
 */
function openTeamChange({ seats }, room, number) {
  const teams = seats.filter(({ played_by }) => played_by === "phone");
  openForm(
    "Change their team",
    "Move them",
    ({ seat }) => room.asHost(`people/${number}/team`, { seat: Number(seat) }),
    h(
      "label.field",
      {},
      "Their new team",
      h(
        "select",
        { name: "seat" },
        teams.map(({ seat, title }) => h("option", { value: seat }, title)),
      ),
    ),
  );
}

/**
 * @param {RoomClient} room
 * @param {number} number
 * @param {string} value
 */
const openRename = (room, number, value) =>
  openForm(
    "Rename",
    "Rename",
    ({ name }) => room.asHost(`people/${number}/name`, { name }),
    h(
      "label.field",
      {},
      "Their new name",
      h("input", { name: "name", value, required: true, autocomplete: "off" }),
    ),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {number} seat
 */
async function reissueSeatLink(view, room, seat) {
  const issued = await room.asHost(`seats/${seat}/link`);
  if (!issued) return;
  const link = shareableUrl(`${view.by_post ? "turn" : `phone?room=${view.code}`}#seat=${issued.token}`);
  openDialog(
    "Their seat",
    h("h2.display", {}, "Scan to take the seat"),
    qrCode("invite", link, "QR code for this seat"),
    linkToCopy(
      "Or send them this link, in private. It is shown only now, and any older one no longer works.",
      link,
    ),
  );
}

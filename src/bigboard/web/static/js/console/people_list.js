// The list of contestants, and the way to the audience and teammates.

import { api } from "../api/client.js";
import { openTitledDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { moneyText } from "../ui/money.js";
import { nameplate } from "../ui/nameplate.js";
import { toast } from "../ui/toast.js";
import { namesOf } from "../util/format.js";
import { openPerson } from "./person_dialog.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {SeatView, View} from "../types.js" */

/**
 * @param {SeatView} seat
 * @param {View} view
 */
function seatNote({ bot, played_by, away, team }, { by_post }) {
  if (team.length && played_by === "phone" && !away) return `with ${namesOf(team, 4)}`;
  const [phone, host] = by_post ? ["By private link", "Through you"] : [away && "Away", "No phone"];
  return bot ? "Bot" : { phone, host, bot: "A bot is playing" }[played_by];
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function peopleList(view, room) {
  const onStage = (/** @type {SeatView} */ { seat }) => Number(view.scene.players.includes(seat));
  const seats = [...view.seats].sort((a, b) => Number(a.bot) - Number(b.bot) || onStage(b) - onStage(a));
  const rows = seats.map((seat) =>
    h(
      "li",
      { key: seat.seat },
      h(
        "button",
        { onclick: () => openPerson(view, room, seat.seat, seat.name, seat), "aria-haspopup": "dialog" },
        h("span", {}, nameplate(seat.name), h("small", {}, seatNote(seat, view))),
        h("b", {}, moneyText(view.winnings[seat.name])),
      ),
    ),
  );
  return h(
    "section.people-list",
    {},
    h("h2", {}, "Contestants"),
    h("ul", {}, rows.length ? rows : h("li", {}, "Nobody yet")),
    h(
      "button.link",
      { onclick: () => openAudienceList(view, room).catch(toast) },
      `Audience and teams (${view.audience.size} watching)`,
    ),
  );
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
async function openAudienceList(view, room) {
  /** @type {{people: {number: number, name: string, role: string}[]}} */
  const { people } = await api(`rooms/${view.code}/people`, room.tokens.host);
  const buttons = people
    .filter(({ role }) => role !== "contestant")
    .map(({ number, name }) => {
      const onclick = () => {
        dialog.close();
        openPerson(view, room, number, name);
      };
      return h("button.button", { onclick }, nameplate(name));
    });
  const dialog = openTitledDialog(
    "Audience and teams",
    h("p.links", {}, buttons.length ? buttons : "Everybody here has a seat of their own."),
  );
}

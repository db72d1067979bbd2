// The lobby on the television: how to join, and who is here.

import { deviceStorage } from "../browser/storage.js";
import { addresses, joiningAddress, spokenAddress } from "../room/join_address.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { nameplate } from "../ui/nameplate.js";
import { qrCode } from "../ui/qr_code.js";
import { namesOf } from "../util/format.js";
import { sum } from "../util/sum.js";
import { addPlayerButton, consoleLink, televisionButton } from "./host_buttons.js";
import { admissionSwitches, LOCKED_NOTICE, padlock } from "./room_lock.js";
import { stageHeader } from "./stage_layout.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const MAX_GUESTS = 24;

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function lobby(view, room) {
  const { seats, audience, season } = view;
  const isCrowded = seats.length > 12 || seats.map(({ title }) => title).join("").length > 80;
  // In a crowd the newest are shown, so that each guest sees their own name arrive.
  const guests = seats.slice(-MAX_GUESTS).map((guest) => {
    const { seat, title, champion, away, team, played_by } = guest;
    const notes = [
      champion && (away ? "Champion, not here yet" : "Champion"),
      team.length > 0 && `with ${namesOf(team, seats.length > 4 ? 2 : 12)}`,
      !champion && played_by === "host" && "No phone",
    ];
    return h(
      "li",
      { key: seat },
      !isCrowded && avatar(guest),
      nameplate(title),
      notes.map((note) => note && h("small", {}, note)),
    );
  });
  const start = h(
    "button.button.primary.start",
    { onclick: () => room.asHost("start"), "data-hotkey": "Enter" },
    seats.length ? "Start the show" : "Watch the bots play",
  );
  return [
    h(
      "div.frame",
      {},
      stageHeader(view, room),
      h(
        "main.lobby",
        {},
        joinInstructions(view, room),
        h(
          "section.guest-list",
          {},
          h("h2.display", { "--letters": view.title.length }, view.title),
          h(
            "div.notes",
            { "aria-live": "polite" },
            season && h("p", {}, episodeName(season)),
            h("p", {}, headcount(view)),
            audience.size > 0 && h("p", {}, `Next in the queue: ${audience.next_up.join(", ")}`),
            room.tokens.host &&
              audience.waiting > 0 &&
              h(
                "p.waiting-count",
                {},
                `${audience.waiting} waiting to come in. Their names are on the host's console.`,
              ),
            view.options.sees_answers && h("p", {}, "The host is not playing, and can see the answers."),
            view.warnings.map((warning) => h("p.warning", {}, warning)),
          ),
          h("ul.guests", { "data-crowded": isCrowded }, guests),
          room.tokens.host
            ? h(
                "div.ready",
                {},
                addPlayerButton(room),
                start,
                h("div", {}, consoleLink(view, room), televisionButton(room)),
              )
            : h("p", {}, "The host will start the show."),
        ),
      ),
      h(
        "footer",
        {},
        room.tokens.host && admissionSwitches(view, room),
        h("p.seal", {}, `Tonight's draws are sealed: ${view.commitment}`),
      ),
    ),
  ];
}

/**
 * A name that the studio made up would look like a second room code.
 * @param {{name: string, episode: number}} season
 */
const episodeName = ({ name, episode }) =>
  /^Season [A-Z]+-[A-Z]+$/.test(name) ? `Episode ${episode}` : `${name}, episode ${episode}`;

/** @param {View} view */
function headcount({ seats, audience, everyone_plays }) {
  const [seated, watching] = [seats.length, audience.size];
  const teammates = sum(seats.map(({ team }) => team.length));
  if (everyone_plays)
    return `${seated || "Nobody is"} here so far. ${seated < 3 ? "Bots make up three." : "Latecomers join at the next round."}`;
  if (teammates && !watching) return `${seated + teammates} people, in teams.`;
  if (!seated) return "Nobody is here yet. Bots fill any empty seats.";
  const extra = watching ? `, and ${watching} in the audience` : "";
  return `${seated} ${seated === 1 ? "contestant" : "contestants"}${extra}. Bots fill any empty seats.`;
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
function joinInstructions({ code, options }, room) {
  const address = joiningAddress();
  const whereToGo = address && h("b.address", {}, spokenAddress());
  if (options.locked)
    return h(
      "section.invitation",
      {},
      padlock(),
      h("h2", {}, "This room is locked"),
      h("p", {}, LOCKED_NOTICE),
      !options.hide_code && whereToGo,
    );
  if (options.hide_code)
    return h(
      "section.invitation",
      {},
      h("h2", {}, "By invitation"),
      h("p", {}, "The host has the room's code."),
    );
  const letters = h(
    "p.letters",
    { role: "img", "--count": code.length, "aria-label": `Room code ${[...code].join(" ")}` },
    [...code].map((letter) => h("b", {}, letter)),
  );
  if (!address) {
    const advice = [
      "Phones cannot reach this studio. Join a network, and start it without ",
      h("code", {}, "--host"),
      " or with ",
      h("code", {}, "--public-url"),
      ".",
    ];
    const tab = h("a.button", { href: `phone?room=${code}`, target: "_blank" }, "Join from a new tab");
    return h("section.invitation", {}, h("h2", {}, "This machine only"), h("p", {}, advice), tab, letters);
  }
  const link = `${address}phone?room=${code}`;
  const another = () => {
    deviceStorage.set("address", addresses[(addresses.indexOf(address) + 1) % addresses.length]);
    room.redraw();
  };
  return h(
    "section.invitation",
    {},
    h("h2", {}, "Scan to play"),
    qrCode("qr", link, `QR code for ${link}`),
    h("p", {}, "or go to ", whereToGo, " and enter"),
    letters,
    addresses.length > 1 && h("button.link", { onclick: another }, "Not working? Try another address"),
  );
}

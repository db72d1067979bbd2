// A player's phone: joining, and then the board and the controls.

import { api } from "../api/client.js";
import { deviceStorage, tabStorage } from "../browser/storage.js";
import { hashParams, roomCode } from "../browser/url_params.js";
import { keepAwake } from "../browser/wake_lock.js";
import { forgetSeat, join, savedSeat, saveSeat } from "../room/joining.js";
import { applyTheme } from "../scene/theme.js";
import { phoneLayout } from "../screens/phone_layout.js";
import { awaitingApproval, phoneLobby } from "../screens/phone_lobby.js";
import { LOCKED_NOTICE, padlock } from "../screens/room_lock.js";
import { runRoomPage } from "../screens/room_page.js";
import { alertOnTurn } from "../screens/turn_alert.js";
import { h, render, submitting } from "../ui/dom.js";
import { showErrorPage, showMessagePage } from "../ui/message_page.js";
import { nameplate } from "../ui/nameplate.js";
import { goTo } from "../ui/one_tap.js";

/** @import {View} from "../types.js" */

const invitation = hashParams.get("team");

/** @param {string} token */
function connect(token) {
  const earlier = savedSeat(roomCode);
  let name = earlier?.token === token ? earlier.name : "";
  const room = runRoomPage(
    { seat: token, host: null },
    {
      draw: (view, room) =>
        view.you?.waiting
          ? awaitingApproval(view)
          : (view.status === "lobby" ? phoneLobby : phoneLayout)(view, room),
      changed(view, before) {
        name = view.you?.name ?? "";
        if (view.season?.pass) deviceStorage.set(`pass.${view.season.name}`, view.season.pass);
        alertOnTurn(view, before);
        if (view.challenge && !before)
          import("../challenge/own_try.js").then((it) => it.leaveWhenClosed(view.challenge ?? ""));
      },
      // Sent without the champion's pass, so it cannot take an occupied seat. If refused, the join form is shown.
      sequel: (code) =>
        join(code, name, { last_token: token })
          .catch(() => null)
          .then(() => goTo(`phone?room=${code}`)),
      closed(error) {
        forgetSeat(roomCode);
        if (error.status === 401 && name) explainLostSeat(name);
        else showErrorPage(error);
      },
    },
  );
  if (invitation) room.send("team", { invitation });
}

/**
 * A token stops working when its holder is removed, which takes their name too, or when their seat is reissued.
 * @param {string} name
 */
const explainLostSeat = (name) =>
  api(`rooms/${roomCode}`).then((/** @type {View} */ { seats }) => {
    const [headline, text] = seats.some((seat) => seat.name === name)
      ? ["Your seat has moved", "It is no longer played from this phone. Ask the host for its new link."]
      : ["You have been removed", "The host has taken you out of this room. You can still watch."];
    showMessagePage(headline, text, "Watch the show", `stage?room=${roomCode}`);
  }, showErrorPage);

/** @param {View} view */
function lateGreeting({ everyone_plays, options }) {
  if (everyone_plays) return "The night has started. Join now, and play from the next round.";
  if (options.teams) return "The show has started. Join now, and you will be put on a team.";
  return "The show has started. Join the audience, and call the outcomes for points.";
}

/**
 * @param {View} view
 * @param {string} error
 * @param {boolean} needsPass
 */
function showJoinForm(view, error = "", needsPass = false) {
  const greeting = invitation
    ? "You have been invited to share a seat."
    : view.status === "lobby"
      ? `Room ${view.code}`
      : lateGreeting(view);
  const earlier = savedSeat(roomCode);
  const onsubmit = submitting(({ name = "", pass }) =>
    join(roomCode, name, {
      champions_pass: pass ?? deviceStorage.get(`pass.${view.season?.name}`),
      invitation,
    }).then(
      ({ token }) => connect(token),
      (error) => showJoinForm(view, error.message, error.message.includes("champion's pass")),
    ),
  );
  const carryOn = (/** @type {{token: string, name: string}} */ seat) => () => {
    saveSeat(roomCode, seat.token, seat.name);
    connect(seat.token);
  };
  const name = {
    name: "name",
    value: earlier ? "" : deviceStorage.get("name"),
    required: true,
    autocomplete: "nickname",
    enterkeyhint: "go",
  };
  render(
    document.body,
    h(
      "main.welcome",
      {},
      h("h1.logo", {}, view.show_title),
      view.options.locked
        ? h(
            "div.admission-notice",
            {},
            padlock(),
            h("h2", {}, "This room is locked"),
            h("p", {}, LOCKED_NOTICE),
          )
        : h("p", {}, greeting),
      earlier &&
        h("button.button.primary", { onclick: carryOn(earlier) }, "Carry on as ", nameplate(earlier.name)),
      h(
        "form",
        { onsubmit },
        view.options.makes_up_names
          ? h("p", {}, "The host will give you a name.")
          : h(
              "label",
              {},
              earlier ? "Or join as someone else" : "What should the host call you?",
              h("input", name),
            ),
        needsPass &&
          h(
            "label",
            { key: "pass" },
            "Champion's pass",
            h("input", { name: "pass", autocomplete: "off", autocapitalize: "characters" }),
          ),
        h("p.form-error", { role: "alert" }, error),
        h(earlier ? "button.button" : "button.button.primary", {}, "Join"),
      ),
    ),
  );
}

// Start before the join form is shown: keeping a phone awake needs a tap, and Join is the first.
keepAwake();

const linked = hashParams.get("seat");
if (linked) tabStorage.set(`seat.${roomCode}`, linked);
const token = tabStorage.get(`seat.${roomCode}`);
if (!roomCode) location.replace("./");
else if (token) connect(token);
else {
  api(`rooms/${roomCode}`).then(
    (view) => {
      if (view.sequel) return location.replace(`phone?room=${view.sequel}`);
      applyTheme(view);
      showJoinForm(view);
    },
    (error) => {
      // A try at a challenge is shown only to its own token.
      const saved = error.status === 401 && savedSeat(roomCode);
      return saved ? connect(saved.token) : showErrorPage(error);
    },
  );
}

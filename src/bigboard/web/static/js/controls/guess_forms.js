// The forms with which the audience calls the next outcome.

import { h, submitting } from "../ui/dom.js";
import { hotkeysFor } from "./choose_hotkeys.js";
import { TEXT_FIELD } from "./reply_forms.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {You} from "../types.js" */

/**
 * @param {You} you
 * @param {RoomClient} room
 */
export function guessButtons(you, room) {
  const keys = hotkeysFor(you.guesses);
  return h(
    "div.options.guesses",
    { key: "guesses", "data-many": you.guesses.length > 6 },
    you.guesses.map(({ id, label, points }, n) =>
      h(
        "button.button.guess",
        {
          onclick: () => room.send("calls", { guess: id }),
          "aria-pressed": String(id === you.called),
          "data-hotkey": keys[n],
        },
        h("b", {}, label),
        points > 0 && you.guesses.length < 3 && h("small", {}, `${points} points`),
        h("kbd", {}, keys[n]),
      ),
    ),
  );
}

/**
 * @param {You} you
 * @param {RoomClient} room
 */
export const typedGuessForm = (you, room) =>
  h(
    "form.typed.along",
    { key: "along", onsubmit: submitting(({ guess }) => room.send("calls", { guess })) },
    h("input", { name: "guess", required: true, "aria-label": you.asked, ...TEXT_FIELD }),
    h("button.button", {}, you.called ? "Sent ✓" : "Send"),
  );

// What one person can do right now: reply, call the next outcome, appeal or take their seat back.

import { oddsTable } from "../coach/odds_table.js";
import { callNote } from "../play_by_post/call_note.js";
import { seatOf, teamTurnOf } from "../room/view_queries.js";
import { clock } from "../ui/countdown.js";
import { h } from "../ui/dom.js";
import { guessButtons, typedGuessForm } from "./guess_forms.js";
import { replyForm } from "./reply_forms.js";
import { voteCount } from "./team_vote.js";
import { waitingMessage } from "./waiting_message.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {TeamTurn, View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {HTMLElement | null} [meanwhile] for when there is nothing to do
 */
export function playerControls(view, room, meanwhile) {
  const { you, prompt } = view;
  if (!(you || room.seatsHere(view).length)) return null;
  const [mode, heading, body] = prompt
    ? [prompt.optional ? "call" : "turn", prompt.text, replyForm(view, prompt, room)]
    : you?.asked
      ? ["call", you.asked, you.guesses.length ? guessButtons(you, room) : typedGuessForm(you, room)]
      : ["wait", waitingMessage(view, you), meanwhile];
  const vote = teamTurnOf(view, you?.seat);
  const asked = room.seatsAsked(view);
  const lead =
    asked.length > 0 && !prompt?.buzzer
      ? seatOf(view, asked[0]).name
      : mode === "turn"
        ? yourTurn(vote)
        : you?.asked && "Play along";
  return h(
    "section.controls",
    { "data-mode": mode, "aria-label": "Your controls" },
    h(
      "div.heading",
      {},
      h("h2", {}, lead && h("small", {}, `${lead} `), heading),
      mode === "turn" && clock(view),
    ),
    prompt && oddsTable(view),
    body,
    view.by_post && view.status === "playing" && you && !you.seat && callNote(view.by_post, you),
    you?.chose && vote?.captain && voteCount(vote),
    you?.may_appeal &&
      h(
        "button.button.appeal",
        { onclick: () => room.send("appeal"), "data-hotkey": "!" },
        you.appeal_for ? ["Appeal for “", h("bdi", {}, you.appeal_for), "”"] : "Appeal for my last answer",
      ),
    you?.away &&
      h(
        "button.button.primary.back",
        { onclick: () => room.send("back"), "data-hotkey": "B" },
        view.everyone_plays ? "I'm back! Wait for me" : "I'm back! Take over from the bot",
      ),
  );
}

/** @param {TeamTurn | undefined} turn */
const yourTurn = (turn) => (!turn ? "Your turn" : turn.answerer ? "You buzzed" : "Your team's vote");

import assert from "node:assert/strict";
import { test } from "node:test";
import { waitingMessage } from "../../../src/bigboard/web/static/js/controls/waiting_message.js";
import { prompt, seat, view, you } from "../support/views.js";

const call = { guesses: [{ id: "win", label: "She wins" }] };

for (const [message, room, player] of [
  ["Stand by…", {}, {}],
  ["You're off stage", { scene: { players: [2] } }, {}],
  ["Waiting for Bo", { asking: prompt(), waiting_for: [2] }, {}],
  ["Waiting for the judges", { asking: prompt() }, {}],
  ["Buzzers are open", { asking: prompt({ buzzer: true }) }, {}],
  ["A bot is playing for you", { seats: [seat(1, "Ann", { played_by: "bot" })] }, {}],
  ["You called: She wins", { asking: prompt(), scene: { call } }, { called: "win" }],
  ["You called: Lima", {}, { called: "Lima" }],
  ["You called it! +30", {}, { scored: 30 }],
  ["Not this time", {}, { scored: 0 }],
  ["Thanks for playing!", { status: "finished" }, {}],
  ["You're the champion! Your pass is KX7", { status: "finished", season: { pass: "KX7" } }, {}],
]) {
  test(`a waiting player is told "${message}"`, () => {
    assert.equal(waitingMessage(view(room), you(player)), message);
  });
}

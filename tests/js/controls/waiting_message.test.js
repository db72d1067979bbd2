import assert from "node:assert/strict";
import { test } from "node:test";
import { waitingMessage } from "../../../src/bigboard/web/static/js/controls/waiting_message.js";
import { prompt, seat, view, you } from "../support/views.js";

const call = { guesses: [{ id: "win", label: "She wins" }] };
const struck = { elements: { crowd: { kind: "crowd", sides: [{ members: [{ seat: 1, gain: -400 }] }] } } };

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
  ["You chose: Go in", { asking: prompt(), waiting_for: [2] }, { chose: "Go in" }],
  ["Waiting for Cy", { asking: prompt(), waiting_for: [1], team_turns: [{ seat: 1, answerer: "Cy" }] }, {}],
  ["You're 1st of 2", { everyone_plays: true }, {}],
  ["−$400 · You're 2nd of 2", { everyone_plays: true, winnings: { Ann: 0, Bo: 5 }, scene: struck }, {}],
  ["You're in from the next round", { everyone_plays: true, scene: { players: [2] } }, {}],
  ["Thanks for playing!", { status: "finished" }, {}],
  ["You're the champion! Your pass is KX7", { status: "finished", season: { pass: "KX7" } }, {}],
]) {
  test(`a waiting player is told "${message}"`, () => {
    assert.equal(waitingMessage(view(room), you(player)), message);
  });
}

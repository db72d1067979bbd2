import assert from "node:assert/strict";
import { test } from "node:test";
import {
  stageAnnouncements,
  turnAnnouncements,
} from "../../../src/bigboard/web/static/js/screen_reader/announcements.js";
import { prompt, view, you } from "../support/views.js";

const heard = (announcements) => announcements.map(([, words]) => words).filter(Boolean);

test("a tick's line is read only if the show then waits for someone", () => {
  const scene = { cue: "tick", line: "Box 4." };
  assert.deepEqual(heard(stageAnnouncements(view({ scene }))), []);
  assert.deepEqual(heard(stageAnnouncements(view({ scene, asking: prompt() }))), ["Box 4."]);
});

test("the verdict is added at the instant pace, where its line is never shown", () => {
  const card = { kind: "question", text: "Peru's capital?", choices: [], verdict: "bad", answer: "Lima" };
  const first = (pace) =>
    heard(stageAnnouncements(view({ pace, scene: { elements: { card }, line: "Next!" } })))[0];
  assert.deepEqual(["instant", "brisk"].map(first), ["Wrong. The answer is Lima.", "Next!"]);
});

test("the player who is asked hears the prompt, and others hear who is asked", () => {
  const waiting = { asking: prompt(), waiting_for: [2], you: you() };
  const asked = view({ ...waiting, prompt: prompt() });
  assert.deepEqual(heard(turnAnnouncements(asked)), ["Your turn: Go on, or stop?"]);
  assert.deepEqual(heard(turnAnnouncements(asked, "Bo")), ["Bo: Go on, or stop?"]);
  assert.deepEqual(heard(turnAnnouncements(view(waiting))), ["Waiting for Bo."]);
});

test("the same words in a new prompt have a new key, so they are read again", () => {
  const key = (id) => turnAnnouncements(view({ prompt: prompt({ id }) })).find(([, words]) => words)[0];
  assert.equal(key("p1"), key("p1"));
  assert.notEqual(key("p1"), key("p2"));
});

test("in the lobby, nobody is told that they are in while they wait for the host", () => {
  const told = (more) => heard(turnAnnouncements(view({ status: "lobby", you: you(more) })));
  assert.deepEqual([{}, { seat: null }, { waiting: true }].map(told), [
    ["You're in!"],
    ["You're in the audience."],
    [],
  ]);
});

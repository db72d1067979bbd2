import assert from "node:assert/strict";
import { test } from "node:test";
import { ownerOf, pieceFor } from "../../../../src/bigboard/web/static/js/audio/music/selection.js";
import { view } from "../../support/views.js";

const SCORE = { scenes: { foyer: "lobby", final: "climax", "Game 3": "tense" }, highStakes: 1000 };

const on = (layout, scene, more) => view({ scene: { backdrop: { layout, title: "" }, ...scene }, ...more });
const piece = (...moment) => pieceFor(on(...moment), SCORE);
const stakes = (amount) => ({ elements: { stakes: { kind: "moneyline", amount } } });

test("a night goes from the lobby loop, by the theme and a bed, to the finale", () => {
  assert.deepEqual(
    [
      piece("lobby", {}, { status: "lobby" }),
      ...["title", "foyer", "board", "curtain"].map((one) => piece(one)),
    ],
    ["lobby", "theme", "lobby", "calm", "finale"],
  );
});

test("a bed tightens with the game and with what is at stake", () => {
  const decider = { backdrop: { layout: "board", title: "Game 3" } };
  assert.equal(piece("board", stakes(999)), "calm");
  assert.equal(piece("board", stakes(1000)), "tense");
  assert.equal(piece("board", decider), "tense");
  assert.equal(piece("board", { ...decider, ...stakes(1000) }), "climax");
  assert.equal(piece("final", stakes(1000)), "climax");
});

test("a bed tightens as a long clock runs out", () => {
  const timed = (seconds, left) => on("board", {}, { deadline: { seconds, left } });
  assert.equal(pieceFor(timed(30, 20), SCORE, 12), "calm");
  assert.equal(pieceFor(timed(30, 20), SCORE, 13), "tense");
  assert.equal(pieceFor(timed(6, 6), SCORE), "calm");
});

test("there is silence before a reveal, under a fanfare or a clip, and in a pause", () => {
  assert.equal(piece("board", { cue: "suspense" }), null);
  assert.equal(piece("board", { cue: "jackpot" }), null);
  assert.equal(piece("final", { cue: "roll" }), null);
  assert.equal(piece("board", { cue: "roll" }), "calm");
  assert.equal(piece("board", { elements: { question: { kind: "question", sound: "a.wav" } } }), null);
  assert.equal(piece("title", {}, { paused: true }), null);
});

test("a replay, which pauses on its last frame, still has its finale", () => {
  assert.equal(piece("curtain", {}, { status: "finished", paused: true }), "finale");
});

test("a game that borrows a set borrows its beds, unless its own score names it", () => {
  const owner = (layout, name) =>
    ownerOf(on(layout, { backdrop: { layout, theme: "lender" } }, { show: "own" }), SCORE, name);
  assert.deepEqual(
    [owner("board", "tense"), owner("title", "theme"), owner("final", "climax")],
    ["lender", "own", "own"],
  );
});

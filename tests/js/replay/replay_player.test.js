import assert from "node:assert/strict";
import { test } from "node:test";
import { ReplayPlayer } from "../../../src/bigboard/web/static/js/replay/replay_player.js";
import { fakeClock } from "../support/fakes.js";
import { seat, view } from "../support/views.js";

/** Six frames of two seconds, with games that start at the first and the fourth. */
function sixFrames() {
  const frames = Array.from({ length: 6 }, (_, beat) => ({ scene: { beat }, seconds: 2 }));
  const finalView = view({ status: "finished", seats: [seat(1, "Ann", { away: true, played_by: "bot" })] });
  return new ReplayPlayer(finalView, { frames, chapters: [{ frame: 0 }, { frame: 3 }] }, () => {});
}

test("each frame stays for its time, and playing stops at the last", async (t) => {
  const [pass, player] = [fakeClock(t), sixFrames()];
  player.go(0, true);
  await pass(3999);
  assert.deepEqual([player.view.scene.beat, player.view.status], [1, "playing"]);
  await pass(20000);
  assert.deepEqual([player.at, player.playing, player.view.status], [5, false, "finished"]);
  player.toggle();
  assert.deepEqual([player.at, player.playing], [0, true]);
});

test("a higher speed shortens the frames, and the speeds go round", () => {
  const player = sixFrames();
  const seconds = [1, 2, 3, 4].map(() => {
    player.changeSpeed();
    return player.view.cue_seconds;
  });
  assert.deepEqual(seconds, [2 / 1.5, 1, 0.5, 2]);
});

test("a step pauses, and cannot leave the replay", async (t) => {
  const [pass, player] = [fakeClock(t), sixFrames()];
  player.go(0, true);
  player.step(-1);
  await pass(5000);
  assert.deepEqual([player.at, player.view.paused], [0, true]);
});

test("skipping goes to the start of a game, or to the end", () => {
  const player = sixFrames();
  player.go(4);
  const stops = [-1, -1, 1, 1].map((direction) => {
    player.skip(direction);
    return [player.at, player.chapter];
  });
  assert.deepEqual(stops, [
    [3, 1],
    [0, 0],
    [3, 1],
    [5, 1],
  ]);
});

test("someone who was away at the end is not shown as away", () => {
  const [{ away, played_by }] = sixFrames().view.seats;
  assert.deepEqual([away, played_by], [false, "phone"]);
});

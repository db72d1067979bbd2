import assert from "node:assert/strict";
import { test } from "node:test";
import { latePlayers, reminderDue } from "../../../src/bigboard/web/static/js/room/reminders.js";
import { prompt, seat, view } from "../support/views.js";

const asked = (seconds, left, more) => view({ asking: prompt(), deadline: { seconds, left }, ...more });

test("a reminder comes with ten seconds left, or less of a short limit", () => {
  assert.deepEqual([asked(30, 30), asked(15, 12), asked(30, 2)].map(reminderDue), [20, 6, 0]);
});

test("there is none for a race, a quick answer, a pause or a game by post", () => {
  const rooms = [{ asking: prompt({ buzzer: true }) }, { paused: true }, { by_post: {} }];
  for (const room of [asked(5, 5), ...rooms.map((more) => asked(30, 30, more))])
    assert.equal(reminderDue(room), null);
});

test("only a few people with phones are named", () => {
  const seats = [seat(1, "Ann"), seat(2, "Cog", { played_by: "bot" }), ...[3, 4, 5].map((n) => seat(n, "X"))];
  const named = (waiting_for) => latePlayers(view({ seats, waiting_for })).map(({ name }) => name);
  assert.deepEqual([named([1, 2]), named([1, 3, 4, 5])], [["Ann"], []]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isNewTurn,
  seatOf,
  spokenQuestion,
  whoseTurn,
} from "../../../src/bigboard/web/static/js/room/view_queries.js";
import { prompt, view } from "../support/views.js";

const asking = (text, choices) =>
  view({ scene: { elements: { card: { kind: "question", text, choices } } } });

test("a seat that nobody holds is the house's", () => {
  assert.deepEqual(
    [2, 0].map((number) => seatOf(view(), number).name),
    ["Bo", "The House"],
  );
});

test("one contestant is named, and several are counted", () => {
  const said = [[], [2], [1, 2]].map((waiting_for) => whoseTurn(view({ waiting_for })));
  assert.deepEqual(said, ["", "Bo", "2 contestants"]);
});

test("a turn is new when its prompt was not in the last view", () => {
  const turn = view({ prompt: prompt() });
  assert.equal(isNewTurn(turn, null), true);
  assert.equal(isNewTurn(turn, view({ prompt: prompt({ id: "p0" }) })), true);
  assert.equal(isNewTurn(turn, view({ prompt: prompt() })), false);
  assert.equal(isNewTurn(view(), turn), false);
});

test("an optional prompt is not a turn", () => {
  assert.equal(isNewTurn(view({ prompt: prompt({ optional: true }) }), view()), false);
});

test("a question is spoken with its choices, unless they are true and false", () => {
  assert.equal(spokenQuestion(asking("Sun ___ Pot", ["Flower", "Tea"])), "Sun blank Pot Flower? Tea");
  assert.equal(spokenQuestion(asking("Bats are blind.", ["True", "False"])).trim(), "Bats are blind.");
  assert.equal(spokenQuestion(view()), "");
});

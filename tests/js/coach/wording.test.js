import assert from "node:assert/strict";
import { test } from "node:test";
import {
  describeDecision,
  describeLuck,
  mergeEqualReplies,
} from "../../../src/bigboard/web/static/js/coach/wording.js";

test("replies share a row only if both their chance and their prize are equal", () => {
  const replies = [
    ["1", 0.5, 100],
    ["2", 0.5, 200],
    ["3", 0.5, 100],
    ["4", 0.4, 100],
  ];
  const rows = mergeEqualReplies(replies.map(([label, win, prize]) => ({ label, win, prize })));
  assert.deepEqual(
    rows.map(({ label }) => label),
    ["1 or 3", "2", "4"],
  );
});

test("a good decision for money says what it gained", () => {
  const decision = { other: "Stop", for_money: true, edge: 1249.6, exact: true };
  assert.equal(describeDecision(decision, "£"), "beat “Stop” by £1,250 on average.");
});

test("an estimated mistake says about what it cost", () => {
  const decision = { other: "Pass", for_money: false, edge: -0.031, exact: false };
  assert.equal(
    describeDecision(decision, "$"),
    "cost about 3.1 points of the chance to win. “Pass” was better.",
  );
});

test("luck is told in wins and in money, unless it rounds to nothing", () => {
  assert.equal(
    describeLuck({ games: 0.25, money: -1500 }, "$"),
    "Luck added 0.25 wins, and cost $1,500 in games played alone.",
  );
  assert.equal(describeLuck({ games: -0.004, money: 0.9 }, "$"), "Luck made no difference.");
});

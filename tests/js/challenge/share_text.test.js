import assert from "node:assert/strict";
import { test } from "node:test";
import { shareText } from "../../../src/bigboard/web/static/js/challenge/share_text.js";

test("a shared result says how it went, and names no answer or choice", () => {
  const challenge = {
    title: "The daily deal",
    day: "2026-03-14",
    currency: "$",
    you: { winnings: 4200, streak: 3 },
  };
  const answers = [
    { given: "Paris", verdict: "right" },
    { given: "Oslo", verdict: "wrong" },
  ];
  const choices = [0, 0, 0, 90].map((cost) => ({
    asked: "Roll or bank?",
    chose: "Roll",
    coach: "Bank",
    cost,
  }));
  assert.deepEqual(shareText(challenge, answers, choices, "http://studio/").split("\n"), [
    "The daily deal, 2026-03-14: $4,200",
    "🟩🟥 1 of 2 right",
    "With the coach on 75% of choices",
    "3 days running",
    "http://studio/",
  ]);
});

// The coach's review of each player's decisions, after the show.

import { api } from "../api/client.js";
import { openDialog } from "../ui/dialog.js";
import { h, render } from "../ui/dom.js";
import { pageCurrency } from "../ui/money.js";
import { nameplate } from "../ui/nameplate.js";
import { describeDecision, describeLuck } from "./wording.js";

/** @import {Decision, Review} from "./wording.js" */
/** @import {View} from "../types.js" */

/** @param {Decision} decision */
const decisionItem = (decision) =>
  h(
    "li",
    { "data-good": decision.edge > 0 },
    h("small", {}, decision.game),
    h("b", {}, decision.chose),
    ` ${describeDecision(decision, pageCurrency())}`,
  );

/** @param {Review} review */
const reviewCard = ({ name, decisions, mistakes, best, worst, luck }) =>
  h(
    "section.review",
    {},
    h(
      "h3",
      {},
      nameplate(name),
      decisions > 0 && h("b", {}, `${decisions - mistakes} of ${decisions} right`),
    ),
    decisions
      ? [h("ul", {}, [...best, ...worst].map(decisionItem)), h("p", {}, describeLuck(luck, pageCurrency()))]
      : h("p", {}, "No decision to make tonight: it was all luck and questions."),
  );

/** @param {View} view */
export async function openReview({ code, you }) {
  const cards = h(
    "div.reviews",
    { "aria-live": "polite", tabindex: 0 },
    "The coach is going over the tapes…",
  );
  openDialog("The coach's review", h("h2.display.review-title", {}, "The coach's review"), cards);
  try {
    /** @type {{reviews: Review[]}} */
    const { reviews } = await api(`rooms/${code}/review`);
    reviews.sort(
      (a, b) => Number(b.seat === you?.seat) - Number(a.seat === you?.seat) || b.decisions - a.decisions,
    );
    render(cards, reviews.length ? reviews.map(reviewCard) : "Only bots played.");
  } catch (error) {
    render(cards, /** @type {Error} */ (error).message);
  }
}

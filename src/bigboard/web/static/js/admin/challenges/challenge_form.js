// The form that makes a challenge.

import { LEVELS } from "../../room/option_labels.js";
import { whichQuestions } from "../../show_setup/class_options.js";
import { packPicker } from "../../show_setup/pack_picker.js";
import { h, submitting } from "../../ui/dom.js";
import { checkbox, chips, toggleChips } from "../../ui/form_fields.js";

/** @import {Show} from "../../api/catalog_types.js" */
/** @import {PackSummary} from "../../show_setup/pack_picker.js" */

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** A week from now, on the hour, as a field of local time takes it. */
function inAWeek() {
  const then = new Date(Date.now() + WEEK_MS);
  return `${new Date(then.getTime() - then.getTimezoneOffset() * 60000).toISOString().slice(0, 13)}:00`;
}

export class ChallengeForm {
  /** @type {string[]} */
  packs = [];
  rules = {
    rounds: /** @type {string[]} */ ([]),
    every_question: false,
    in_pack_order: false,
    hide_foot: false,
  };
  level = "family";
  makes_up_names = false;
  closes = inAWeek();

  /**
   * @param {Show} show
   * @param {PackSummary[]} onOffer
   * @param {(booking: object) => unknown} make
   * @param {() => void} redraw
   */
  constructor(show, onOffer, make, redraw) {
    this.show = show;
    this.onOffer = onOffer;
    this.make = make;
    this.redraw = redraw;
  }

  /** @param {Partial<ChallengeForm>} changes */
  #choose(changes) {
    Object.assign(this, changes);
    this.redraw();
  }

  /** @param {Partial<ChallengeForm["rules"]>} changes */
  #change = (changes) => this.#choose({ rules: { ...this.rules, ...changes } });

  #rounds() {
    const { rounds, every_question } = this.rules;
    const labels = this.show.solo_games.map((id) => [id, this.show.game_titles[id]]);
    const none = every_question ? "As many as it takes" : "Any, for about ten minutes";
    return h(
      "fieldset.chips",
      { key: "rounds" },
      h("legend", {}, "Rounds, before The Million"),
      toggleChips(none, labels, rounds, (rounds) => this.#change({ rounds })),
    );
  }

  draw() {
    const { packs, rules, level, makes_up_names } = this;
    const onsubmit = submitting(({ title, closes }) =>
      this.make({ title, packs, rules, level, makes_up_names, closes: new Date(closes).toISOString() }),
    );
    return h(
      "form.panel.fields.new-challenge",
      { onsubmit },
      h("h2", {}, "A new challenge"),
      h("p", {}, "Anyone with its link plays the same deal, alone and in their own time."),
      h(
        "div.pair",
        {},
        h(
          "label.field",
          {},
          "Its title",
          h("input", { name: "title", maxlength: 60, placeholder: "Homework: rivers", autocomplete: "off" }),
        ),
        h(
          "label.field",
          {},
          "It closes",
          h("input", { name: "closes", type: "datetime-local", required: true, value: this.closes }),
        ),
      ),
      packPicker(this.onOffer, packs, [], (packs) => this.#choose({ packs })),
      whichQuestions(rules, this.#change),
      this.#rounds(),
      !rules.every_question &&
        chips("Built-in questions for", LEVELS, level, (level) => this.#choose({ level })),
      h(
        "div",
        {},
        checkbox("Hide the foot of the standings", rules.hide_foot, (hide_foot) =>
          this.#change({ hide_foot }),
        ),
        checkbox("Make up names for players", makes_up_names, (makes_up_names) =>
          this.#choose({ makes_up_names }),
        ),
      ),
      h("button.button.primary", {}, "Make the challenge"),
    );
  }
}

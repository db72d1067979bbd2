// The home page's form for choosing a show and its options.

import { deviceStorage } from "../browser/storage.js";
import { HOSTING_LABELS, LEVELS, PACE_LABELS } from "../room/option_labels.js";
import { h, submitting } from "../ui/dom.js";
import { checkbox, chips } from "../ui/form_fields.js";
import { openRuleBook } from "../ui/rule_book_dialog.js";
import { posterButton } from "../ui/show_poster.js";
import { toast } from "../ui/toast.js";
import { classOptions } from "./class_options.js";
import { packPicker } from "./pack_picker.js";
import { seasonPicker, seasonUnderWayFields } from "./season_picker.js";

/** @import {Show} from "../api/catalog_types.js" */
/** @import {SetupState} from "./setup_state.js" */

const SKILLS = { novice: "Novice", regular: "Regular", expert: "Expert" };

/** @param {SetupState} setup */
export function setupForm(setup) {
  const posters = setup.catalog.shows.map((show) =>
    posterButton(
      show,
      show === setup.show,
      () => show !== setup.show && setup.chooseShow(show).catch(toast),
      h("span", {}, show.tagline),
    ),
  );
  const name = {
    name: "name",
    value: deviceStorage.get("name"),
    placeholder: "Your name, or Ann, Bo",
    "aria-label": "Your name",
  };
  const submit = { onsubmit: submitting((fields) => setup.createRoom(fields).catch(toast)) };
  const liveForms = [
    h(
      "form",
      submit,
      h("button.button.primary", {}, "Host a party"),
      h("p", {}, "This screen is the stage. Friends join from their phones."),
    ),
    h("form", submit, h("button.button", { name: "how", value: "alone" }, "Play alone"), h("input", name)),
  ];
  const hours = { name: "hours", type: "number", min: 1, max: 744, value: 24, required: true };
  const byPost = h(
    "form",
    { key: "post", ...submit },
    h("label.delay", {}, "Hours for each move", h("input", hours)),
    setup.show.asks_questions && option(setup, "step_by_step", "Send each question only as it comes up"),
    h("button.button.primary", { name: "how", value: "post" }, "Host by post"),
    h("p", {}, "For a forum or a chat server. The studio writes each post, and you paste it."),
  );
  const page = h(
    "div.show-setup",
    { oninput: setup.keepTyped },
    h("div.posters", {}, posters),
    h(
      "section.setup-form.panel",
      { key: setup.show.id, "aria-label": `Set up ${setup.show.title}` },
      setup.chosen.programme === setup.show.id &&
        !setup.rules.every_question &&
        setup.show.dials.map((one) => dial(setup, one)),
      h("div.start-forms", {}, setup.chosen.pace === "post" ? byPost : liveForms),
      settings(setup),
      h("button.link", { onclick: () => openRuleBook(setup.show.id) }, `The rules of ${setup.show.title}`),
    ),
  );
  for (const input of page.querySelectorAll("input")) {
    const typed = setup.chosen.typed[input.name];
    if (typed !== undefined) input.defaultValue = typed;
  }
  return page;
}

/** @type {(setup: SetupState, name: "coach" | "hide_code" | "teams" | "step_by_step", label: string) => HTMLElement} */
const option = (setup, name, label) =>
  checkbox(label, setup.chosen[name], (on) => setup.choose({ [name]: on }));

/**
 * @param {SetupState} setup
 * @param {Show["dials"][number]} dial
 */
function dial(setup, { name, label, options = [], default: usual }) {
  const labels = options.map((one) => [String(one), String(one)]);
  return chips(label, labels, String(setup.rules[name] ?? usual), (picked) => {
    const value = options.find((one) => String(one) === picked) ?? picked;
    return setup.choose({ switches: { ...setup.chosen.switches, [name]: value } });
  });
}

/** @param {SetupState} setup */
function settings(setup) {
  const { show, chosen } = setup;
  const editions = show.editions.map((edition) => [edition, edition]);
  const seasons = setup.catalog.seasons.filter(
    (one) => one.show === show.id && (one.edition ?? "") === chosen.edition,
  );
  const switches = show.switches.map((one) => {
    const onchange = () => setup.choose({ switches: { ...chosen.switches, [one.name]: !setup.isOn(one) } });
    return h(
      "label.switch",
      { key: `${one.name} ${chosen.preset}` },
      h("input", { type: "checkbox", checked: setup.isOn(one), onchange }),
      one.label,
    );
  });
  return h(
    "form.settings",
    { onsubmit: submitting(() => null) },
    Object.keys(show.game_titles).length > 0 &&
      chips("Play", { [show.id]: "The whole show", ...show.game_titles }, chosen.programme, (programme) =>
        setup.choose({ programme }),
      ),
    editions.length > 1 &&
      chips("Edition", editions, chosen.edition, (edition) => setup.choose({ edition, season: "" })),
    h(
      "div.side-by-side",
      {},
      chips("Pace", { ...PACE_LABELS, post: "By post" }, chosen.pace, (pace) => setup.choose({ pace })),
      show.asks_questions && chips("Questions for", LEVELS, chosen.level, (level) => setup.choose({ level })),
      show.asks_questions && chips("Bots", SKILLS, chosen.skill, (skill) => setup.choose({ skill })),
      switches,
      show.has_coach && option(setup, "coach", "Coach: show the odds"),
      !show.everyone_plays && chosen.pace !== "post" && option(setup, "teams", "Teams, if seats run out"),
    ),
    show.has_seasons &&
      chosen.programme === show.id &&
      seasonPicker(seasons, chosen.season, (season) => setup.choose({ season })),
    h(
      "div.extras",
      {},
      show.asks_questions &&
        packPicker(
          setup.catalog.packs,
          chosen.packs,
          setup.rules.every_question ? [] : setup.supplies,
          (packs) => setup.choose({ packs }),
        ),
      setup.suitsAClass && classOptions(chosen, setup.rules, (changes) => setup.choose(changes)),
      houseRules(setup),
      show.has_seasons &&
        chosen.programme === show.id &&
        !chosen.season &&
        seasonUnderWayFields(show.standing),
      chosen.pace !== "post" && hostAndStream(setup),
    ),
  );
}

/** @param {SetupState} setup */
function houseRules(setup) {
  const { edition, preset } = setup.chosen;
  const saved = [
    ["", "The rule book"],
    ...setup.presets.filter(({ problem }) => !problem).map(({ name }) => [name, name]),
  ];
  const href = `rules?${new URLSearchParams({ show: setup.show.id, edition, rules: preset })}`;
  return h(
    "details",
    { key: "rules" },
    h("summary", {}, "House rules: ", h("b", {}, preset || "the rule book")),
    chips("Saved", saved, preset, (preset) => setup.choose({ preset, switches: {} })),
    h("a", { href }, "Change the amounts, limits and currency"),
  );
}

/** @param {SetupState} setup */
function hostAndStream(setup) {
  const { hosting, hide_code } = setup.chosen;
  return h(
    "details",
    { key: "host" },
    h(
      "summary",
      {},
      "Host and stream: ",
      h("b", {}, Reflect.get(HOSTING_LABELS, hosting), hide_code && ", code hidden"),
    ),
    chips("Host", HOSTING_LABELS, hosting, (hosting) => setup.choose({ hosting })),
    h(
      "div.side-by-side",
      {},
      option(setup, "hide_code", "Hide the room's code"),
      h(
        "label.delay",
        {},
        "A stream's delay, in seconds",
        h("input", { type: "number", name: "delay_seconds", min: 0, max: 300, value: 0 }),
      ),
    ),
  );
}

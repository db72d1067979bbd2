// The home page's form for choosing a show and its options, and opening a room.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { startOnOneScreen } from "../room/joining.js";
import { HOSTING_LABELS, PACE_LABELS } from "../room/option_labels.js";
import { h, submitting } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";
import { openRuleBook } from "../ui/rule_book_dialog.js";
import { toast } from "../ui/toast.js";
import { packPicker } from "./pack_picker.js";
import { readSeasonUnderWay, seasonPicker, seasonUnderWayFields } from "./season_picker.js";

/** @import {Preset, Season, Show} from "../api/catalog_types.js" */
/** @import {PackSummary, Supply} from "./pack_picker.js" */

const SKILLS = { novice: "Novice", regular: "Regular", expert: "Expert" };

export class SetupForm {
  chosen = {
    programme: "",
    edition: "",
    pace: "relaxed",
    skill: "regular",
    season: "",
    hosting: "automatic",
    preset: "",
    /** @type {Record<string, boolean>} */
    switches: {},
    /** @type {string[]} */
    packs: [],
  };
  /** @type {Preset[]} */
  presets = [];
  /** @type {Supply[]} */
  supplies = [];

  /**
   * A link from another page can name the show, its edition, house rules and a pack.
   * @param {string} key
   * @param {() => void} redraw
   */
  static async open(key, redraw) {
    const [{ shows }, { seasons }, { packs }] = await Promise.all(
      ["shows", "seasons", "packs"].map((path) => api(path, key)),
    );
    const form = new SetupForm(key, redraw, { shows, seasons, packs });
    const asked = new URLSearchParams(location.search);
    const wanted = form.stock.shows.find((one) =>
      asked.has("show") ? one.id === asked.get("show") : one.asks_questions || !asked.has("pack"),
    );
    form.chosen.packs = asked.getAll("pack");
    await form.#chooseShow(wanted ?? shows[0], asked.get("edition"), asked.get("rules") ?? "");
    return form;
  }

  /**
   * @param {string} key
   * @param {() => void} redraw
   * @param {{shows: Show[], seasons: Season[], packs: PackSummary[]}} catalog
   */
  constructor(key, redraw, catalog) {
    this.key = key;
    this.redraw = redraw;
    this.stock = catalog;
    this.show = catalog.shows[0];
  }

  get #rules() {
    const preset = this.presets.find(({ name }) => name === this.chosen.preset);
    return { ...preset?.rules, ...this.chosen.switches };
  }

  /** @param {{name: string, on: boolean}} one */
  #isOn = ({ name, on }) => Boolean(this.#rules[name] ?? on);

  /** @param {Partial<SetupForm["chosen"]>} changes */
  async #choose(changes) {
    const chosen = { ...this.chosen, ...changes };
    this.chosen = chosen;
    this.redraw();
    if (!this.show.asks_questions) return;
    const typed = this.show.switches.some((one) => one.name === "typed_answers" && this.#isOn(one));
    const query = new URLSearchParams([
      ...Object.entries({ show: this.show.id, edition: chosen.edition, typed: String(typed) }),
      ...chosen.packs.map((name) => ["pack", name]),
    ]);
    const { supplies } = (await api(`packs/enough?${query}`, this.key).catch(toast)) ?? { supplies: [] };
    if (chosen === this.chosen) this.supplies = supplies;
    this.redraw();
  }

  /**
   * @param {Show} show
   * @param {string | null} edition
   */
  async #chooseShow(show, edition = null, preset = "") {
    [this.show, this.presets, this.supplies] = [show, [], []];
    const chosen = this.#choose({
      programme: show.id,
      edition: edition || show.default_edition || "",
      season: "",
      preset,
      switches: {},
    });
    const { presets } = await api(`shows/${show.id}/presets`, this.key);
    if (show === this.show) this.presets = presets;
    await chosen;
    this.redraw();
  }

  /** @param {Record<string, string>} fields */
  async #createRoom({ how, name, hours }) {
    const [alone, byPost] = [how === "alone", how === "post"];
    const { programme, edition, pace, skill, season, hosting, packs } = this.chosen;
    const settings = new FormData(/** @type {HTMLFormElement} */ (document.querySelector("form.settings")));
    const { code, host_token } = await api("rooms", this.key, {
      show: programme,
      edition: edition || null,
      pace,
      skill,
      season: (programme === this.show.id && (season || settings.get("new-season"))) || null,
      rules: this.#rules,
      packs: this.show.asks_questions ? packs : [],
      hosting: alone ? "automatic" : byPost ? "judge" : hosting,
      deadline_seconds: byPost ? Number(hours) * 3600 : null,
      ...(programme === this.show.id && !season && readSeasonUnderWay(settings, this.show.standing)),
      coach: settings.has("coach"),
      hide_code: settings.has("hide_code"),
      delay_seconds: Number(settings.get("delay_seconds")),
      untimed: alone,
      one_screen: alone,
    });
    const names = (name ?? "")
      .split(",")
      .map((one) => one.trim())
      .filter(Boolean);
    if (alone) await startOnOneScreen(code, host_token, names.length ? names : ["Player"]);
    else location.assign(`${byPost ? "console" : "stage"}?room=${code}#host=${host_token}`);
  }

  draw() {
    const posters = this.stock.shows.map((show) =>
      h(
        "button.poster",
        {
          key: show.id,
          onclick: () => this.#chooseShow(show).catch(toast),
          "aria-pressed": String(show === this.show),
        },
        h("img", { src: `themes/${show.id}/poster.svg`, alt: "" }),
        h("strong.display", {}, show.title),
        h("span", {}, show.tagline),
      ),
    );
    const name = {
      name: "name",
      value: deviceStorage.get("name"),
      placeholder: "Your name, or Ann, Bo",
      "aria-label": "Your name",
    };
    const submit = { onsubmit: submitting((fields) => this.#createRoom(fields).catch(toast)) };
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
      h("button.button.primary", { name: "how", value: "post" }, "Host by post"),
      h("p", {}, "For a forum or a chat server. The studio writes each post, and you paste it."),
    );
    return h(
      "div.show-setup",
      {},
      h("div.posters", {}, posters),
      h(
        "section.setup-form.panel",
        { key: this.show.id, "aria-label": `Set up ${this.show.title}` },
        this.#settings(),
        h("div.start-forms", {}, this.chosen.pace === "post" ? byPost : liveForms),
        h("button.link", { onclick: () => openRuleBook(this.show.id) }, `The rules of ${this.show.title}`),
      ),
    );
  }

  #settings() {
    const { show, chosen } = this;
    const editions = show.editions.map((edition) => [edition, edition]);
    const seasons = this.stock.seasons.filter(
      (one) => one.show === show.id && (one.edition ?? "") === chosen.edition,
    );
    const switches = show.switches.map((one) => {
      const onchange = () => this.#choose({ switches: { ...chosen.switches, [one.name]: !this.#isOn(one) } });
      return h(
        "label.switch",
        { key: `${one.name} ${chosen.preset}` },
        h("input", { type: "checkbox", checked: this.#isOn(one), onchange }),
        one.label,
      );
    });
    return h(
      "form.settings",
      { onsubmit: submitting(() => null) },
      Object.keys(show.game_titles).length > 0 &&
        chips("Play", { [show.id]: "The whole show", ...show.game_titles }, chosen.programme, (programme) =>
          this.#choose({ programme }),
        ),
      editions.length > 1 &&
        chips("Edition", editions, chosen.edition, (edition) => this.#choose({ edition, season: "" })),
      h(
        "div.side-by-side",
        {},
        chips("Pace", { ...PACE_LABELS, post: "By post" }, chosen.pace, (pace) => this.#choose({ pace })),
        show.asks_questions && chips("Bots", SKILLS, chosen.skill, (skill) => this.#choose({ skill })),
        switches,
        h(
          "label.switch",
          { key: "coach" },
          h("input", { type: "checkbox", name: "coach" }),
          "Coach: show the odds",
        ),
      ),
      show.has_seasons &&
        chosen.programme === show.id &&
        seasonPicker(seasons, chosen.season, (season) => this.#choose({ season })),
      h(
        "div.extras",
        {},
        show.asks_questions &&
          packPicker(this.stock.packs, chosen.packs, this.supplies, (packs) => this.#choose({ packs })),
        this.#houseRules(),
        show.has_seasons &&
          chosen.programme === show.id &&
          !chosen.season &&
          seasonUnderWayFields(show.standing),
        chosen.pace !== "post" && this.#hostAndStream(),
      ),
    );
  }

  #houseRules() {
    const { edition, preset } = this.chosen;
    const saved = [
      ["", "The rule book"],
      ...this.presets.filter(({ problem }) => !problem).map(({ name }) => [name, name]),
    ];
    const href = `rules?${new URLSearchParams({ show: this.show.id, edition, rules: preset })}`;
    return h(
      "details",
      { key: "rules" },
      h("summary", {}, "House rules: ", h("b", {}, preset || "the rule book")),
      chips("Saved", saved, preset, (preset) => this.#choose({ preset, switches: {} })),
      h("a", { href }, "Change the amounts, limits and currency"),
    );
  }

  #hostAndStream() {
    const { hosting } = this.chosen;
    return h(
      "details",
      { key: "host" },
      h("summary", {}, "Host and stream: ", h("b", {}, Reflect.get(HOSTING_LABELS, hosting))),
      chips("Host", HOSTING_LABELS, hosting, (hosting) => this.#choose({ hosting })),
      h(
        "div.side-by-side",
        {},
        h("label.switch", {}, h("input", { type: "checkbox", name: "hide_code" }), "Hide the room's code"),
        h(
          "label.delay",
          {},
          "A stream's delay, in seconds",
          h("input", { type: "number", name: "delay_seconds", min: 0, max: 300, value: 0 }),
        ),
      ),
    );
  }
}

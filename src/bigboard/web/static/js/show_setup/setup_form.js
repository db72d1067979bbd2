// The home page's form for choosing a show and its options, and opening a room.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { startOnOneScreen } from "../room/joining.js";
import { HOSTING_LABELS, LEVELS, PACE_LABELS } from "../room/option_labels.js";
import { h, submitting } from "../ui/dom.js";
import { checkbox, chips } from "../ui/form_fields.js";
import { goTo } from "../ui/one_tap.js";
import { openRuleBook } from "../ui/rule_book_dialog.js";
import { toast } from "../ui/toast.js";
import { loadChoices, saveChoices } from "./choices.js";
import { classBooking, classOptions } from "./class_options.js";
import { packPicker } from "./pack_picker.js";
import { offerToResume } from "./season_clash.js";
import { readSeasonUnderWay, seasonPicker, seasonUnderWayFields } from "./season_picker.js";

/** @import {Preset, Season, Show} from "../api/catalog_types.js" */
/** @import {Choices} from "./choices.js" */
/** @import {PackSummary, Supply} from "./pack_picker.js" */

const SKILLS = { novice: "Novice", regular: "Regular", expert: "Expert" };

export class SetupForm {
  chosen = loadChoices();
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
    const [{ shows }, { seasons }, { packs, renamed }] = await Promise.all(
      ["shows", "seasons", "packs"].map((path) => api(path, key)),
    );
    const form = new SetupForm(key, redraw, { shows, seasons, packs, renamed });
    await form.#restore(new URLSearchParams(location.search));
    // The link has had its say. From here on, a reload or Back finds what has been chosen since.
    history.replaceState(null, "", location.pathname);
    return form;
  }

  /**
   * @param {string} key
   * @param {() => void} redraw
   * @param {{shows: Show[], seasons: Season[], packs: PackSummary[], renamed: Record<string, string>}} catalog
   */
  constructor(key, redraw, catalog) {
    this.key = key;
    this.redraw = redraw;
    this.stock = catalog;
    this.show = catalog.shows[0];
  }

  /** @param {URLSearchParams} asked */
  async #restore(asked) {
    const { shows, packs, seasons, renamed } = this.stock;
    const before = this.chosen;
    const id = asked.get("show") ?? before.show;
    const suitable = shows.filter((one) => one.asks_questions || !asked.has("pack"));
    const show = suitable.find((one) => one.id === id) ?? suitable[0];
    const names = asked.has("pack") ? asked.getAll("pack") : before.packs;
    const found = names.map(
      (name) => packs.find((one) => one.name === name) ?? packs.find((one) => one.name === renamed[name]),
    );
    if (found.includes(undefined))
      toast(new Error("A pack that you chose has been deleted. Check the packs."));
    const edition = asked.get("edition");
    const isAsBefore = show.id === before.show && (!edition || edition === before.edition);
    this.chosen = { ...before, packs: found.flatMap((pack) => pack?.name ?? []) };
    await this.#chooseShow(show, {
      ...(isAsBefore && this.chosen),
      season: (isAsBefore && seasons.find(({ name }) => name === before.season)?.name) || "",
      ...(edition && { edition }),
      ...(asked.has("rules") && { preset: asked.get("rules") ?? "", switches: {} }),
    });
  }

  /** @returns {Preset["rules"]} */
  get #rules() {
    const preset = this.presets.find(({ name }) => name === this.chosen.preset);
    const { every_question, ...forOneGame } = { ...preset?.rules, ...this.chosen.switches };
    return { ...forOneGame, ...(every_question && this.#suitsAClass && { every_question }) };
  }

  /** @param {{name: string, on: boolean}} one */
  #isOn = ({ name, on }) => Boolean(this.#rules[name] ?? on);

  /** @param {Partial<Choices>} changes */
  async #choose(changes) {
    const chosen = { ...this.chosen, ...changes };
    this.chosen = chosen;
    saveChoices(chosen);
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
   * @param {Partial<Choices>} kept
   */
  async #chooseShow(show, kept = {}) {
    [this.show, this.presets, this.supplies] = [show, [], []];
    const fresh = {
      programme: show.id,
      edition: show.default_edition ?? "",
      season: "",
      preset: "",
      switches: {},
    };
    const chosen = this.#choose({ ...fresh, ...kept, show: show.id });
    const { presets } = await api(`shows/${show.id}/presets`, this.key);
    if (show === this.show) this.presets = presets;
    await chosen;
    this.#checkThePreset();
    this.redraw();
  }

  /** Whether the house rules that are named can be played. If not, it says so, and names the rule book. */
  #checkThePreset() {
    const { preset } = this.chosen;
    const found = this.presets.find(({ name }) => name === preset);
    if (!preset || (found && !found.problem)) return true;
    toast(new Error(found?.problem ?? `The house rules ${preset} have been deleted. Choose others.`));
    this.#choose({ preset: "" });
    return false;
  }

  /** @param {Event} event */
  #keepTyped = ({ target }) => {
    const { name, value, type } = /** @type {HTMLInputElement} */ (target);
    if (type === "radio" || type === "checkbox") return;
    this.chosen.typed = { ...this.chosen.typed, [name]: value };
    saveChoices(this.chosen);
  };

  /** @param {Record<string, string>} fields */
  async #createRoom(fields) {
    const settings = /** @type {HTMLFormElement} */ (document.querySelector("form.settings"));
    ({ presets: this.presets } = await api(`shows/${this.show.id}/presets`, this.key));
    if (!(this.#checkThePreset() && settings.reportValidity())) return;
    const booking = this.#booking(fields, new FormData(settings));
    const open = () => this.#openRoom(booking, fields.name ?? "");
    await open().catch((error) => {
      if (error.status !== 409 || !booking.season) throw error;
      return offerToResume(this.key, String(booking.season), error, open);
    });
  }

  /**
   * @param {Record<string, string>} fields
   * @param {FormData} settings
   */
  #booking({ how, hours }, settings) {
    const [alone, byPost] = [how === "alone", how === "post"];
    const { programme, edition, pace, skill, level, season, hosting, packs, coach, hide_code } = this.chosen;
    const isWhole = programme === this.show.id;
    return {
      show: programme,
      edition: edition || null,
      pace,
      skill,
      level,
      season: (isWhole && (season || settings.get("new-season"))) || null,
      new_season: !season,
      rules: this.#rules,
      packs: this.show.asks_questions ? packs : [],
      hosting: alone ? "automatic" : byPost ? "judge" : hosting,
      deadline_seconds: byPost ? Number(hours) * 3600 : null,
      step_by_step: byPost && this.chosen.step_by_step,
      ...(isWhole && !season && readSeasonUnderWay(settings, this.show.standing)),
      coach: coach && this.show.has_coach,
      teams: this.chosen.teams && !(alone || byPost),
      hide_code,
      delay_seconds: Number(settings.get("delay_seconds")),
      untimed: alone,
      one_screen: alone,
      ...(this.#suitsAClass && !(alone || byPost) && classBooking(this.chosen)),
    };
  }

  /**
   * @param {{pace: string, one_screen: boolean, season: unknown}} booking
   * @param {string} names of those who share this screen, with commas between
   */
  async #openRoom(booking, names) {
    const { code, host_token } = await api("rooms", this.key, booking);
    // A season is new only once.
    const { name, hours, delay_seconds } = this.chosen.typed;
    saveChoices({
      ...this.chosen,
      season: String(booking.season ?? ""),
      typed: { name, hours, delay_seconds },
    });
    const people = names.split(",").flatMap((one) => (one.trim() ? { name: one.trim() } : []));
    if (booking.one_screen)
      await startOnOneScreen(code, host_token, people.length ? people : [{ name: "Player" }]);
    else await goTo(`${booking.pace === "post" ? "console" : "stage"}?room=${code}#host=${host_token}`);
  }

  draw() {
    const posters = this.stock.shows.map((show) =>
      h(
        "button.poster",
        {
          key: show.id,
          onclick: () => show !== this.show && this.#chooseShow(show).catch(toast),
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
      this.show.asks_questions && this.#checkbox("step_by_step", "Send each question only as it comes up"),
      h("button.button.primary", { name: "how", value: "post" }, "Host by post"),
      h("p", {}, "For a forum or a chat server. The studio writes each post, and you paste it."),
    );
    const page = h(
      "div.show-setup",
      { oninput: this.#keepTyped },
      h("div.posters", {}, posters),
      h(
        "section.setup-form.panel",
        { key: this.show.id, "aria-label": `Set up ${this.show.title}` },
        this.chosen.programme === this.show.id &&
          !this.#rules.every_question &&
          this.show.dials.map((one) => this.#dial(one)),
        h("div.start-forms", {}, this.chosen.pace === "post" ? byPost : liveForms),
        this.#settings(),
        h("button.link", { onclick: () => openRuleBook(this.show.id) }, `The rules of ${this.show.title}`),
      ),
    );
    for (const input of page.querySelectorAll("input")) {
      const typed = this.chosen.typed[input.name];
      if (typed !== undefined) input.defaultValue = typed;
    }
    return page;
  }

  /** @type {(name: "coach" | "hide_code" | "teams" | "step_by_step", label: string) => HTMLElement} */
  #checkbox = (name, label) => checkbox(label, this.chosen[name], (on) => this.#choose({ [name]: on }));

  get #suitsAClass() {
    return this.show.everyone_plays && this.chosen.programme === this.show.id;
  }

  /** @param {Show["dials"][number]} dial */
  #dial({ name, label, options = [], default: usual }) {
    const labels = options.map((one) => [String(one), String(one)]);
    return chips(label, labels, String(this.#rules[name] ?? usual), (picked) => {
      const value = options.find((one) => String(one) === picked) ?? picked;
      return this.#choose({ switches: { ...this.chosen.switches, [name]: value } });
    });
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
        show.asks_questions &&
          chips("Questions for", LEVELS, chosen.level, (level) => this.#choose({ level })),
        show.asks_questions && chips("Bots", SKILLS, chosen.skill, (skill) => this.#choose({ skill })),
        switches,
        show.has_coach && this.#checkbox("coach", "Coach: show the odds"),
        !show.everyone_plays && chosen.pace !== "post" && this.#checkbox("teams", "Teams, if seats run out"),
      ),
      show.has_seasons &&
        chosen.programme === show.id &&
        seasonPicker(seasons, chosen.season, (season) => this.#choose({ season })),
      h(
        "div.extras",
        {},
        show.asks_questions &&
          packPicker(
            this.stock.packs,
            chosen.packs,
            this.#rules.every_question ? [] : this.supplies,
            (packs) => this.#choose({ packs }),
          ),
        this.#suitsAClass && classOptions(chosen, this.#rules, (changes) => this.#choose(changes)),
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
    const { hosting, hide_code } = this.chosen;
    return h(
      "details",
      { key: "host" },
      h(
        "summary",
        {},
        "Host and stream: ",
        h("b", {}, Reflect.get(HOSTING_LABELS, hosting), hide_code && ", code hidden"),
      ),
      chips("Host", HOSTING_LABELS, hosting, (hosting) => this.#choose({ hosting })),
      h(
        "div.side-by-side",
        {},
        this.#checkbox("hide_code", "Hide the room's code"),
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

// The show and options that the host has chosen on the home page, and the room that is opened with them.

import { api } from "../api/client.js";
import { startOnOneScreen } from "../room/joining.js";
import { inputOf } from "../ui/dom.js";
import { goTo } from "../ui/one_tap.js";
import { toast } from "../ui/toast.js";
import { loadChoices, saveChoices } from "./choices.js";
import { classBooking } from "./class_options.js";
import { offerToResume } from "./season_clash.js";
import { readSeasonUnderWay } from "./season_picker.js";

/** @import {Preset, Season, Show} from "../api/catalog_types.js" */
/** @import {Choices} from "./choices.js" */
/** @import {PackSummary, Supply} from "./pack_picker.js" */

export class SetupState {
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
    const form = new SetupState(key, redraw, { shows, seasons, packs, renamed });
    await form.#restore(new URLSearchParams(location.search));
    // Drop the query, so that a reload or Back restores later choices.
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
    this.catalog = catalog;
    this.show = catalog.shows[0];
  }

  /** @param {URLSearchParams} asked */
  async #restore(asked) {
    const { shows, packs, seasons, renamed } = this.catalog;
    const before = this.chosen;
    const id = asked.get("show") ?? before.show;
    const suitable = shows.filter((one) => one.asks_questions || !asked.has("pack"));
    const show = suitable.find((one) => one.id === id) ?? suitable[0];
    const names = asked.has("pack") ? asked.getAll("pack") : before.packs;
    const found = names.map(
      (name) => packs.find((one) => one.name === name) ?? packs.find((one) => one.name === renamed[name]),
    );
    if (found.includes(undefined)) toast("A pack that you chose has been deleted. Check the packs.");
    const edition = asked.get("edition");
    const isAsBefore = show.id === before.show && (!edition || edition === before.edition);
    this.chosen = { ...before, packs: found.flatMap((pack) => pack?.name ?? []) };
    await this.chooseShow(show, {
      ...(isAsBefore && this.chosen),
      season: (isAsBefore && seasons.find(({ name }) => name === before.season)?.name) || "",
      ...(edition && { edition }),
      ...(asked.has("rules") && { preset: asked.get("rules") ?? "", switches: {} }),
    });
  }

  get suitsAClass() {
    return this.show.everyone_plays && this.chosen.programme === this.show.id;
  }

  /** @returns {Preset["rules"]} */
  get rules() {
    const preset = this.presets.find(({ name }) => name === this.chosen.preset);
    const { every_question, ...forOneGame } = { ...preset?.rules, ...this.chosen.switches };
    return { ...forOneGame, ...(every_question && this.suitsAClass && { every_question }) };
  }

  /** @param {{name: string, on: boolean}} one */
  isOn = ({ name, on }) => Boolean(this.rules[name] ?? on);

  /** @param {Partial<Choices>} changes */
  async choose(changes) {
    const chosen = { ...this.chosen, ...changes };
    this.chosen = chosen;
    saveChoices(chosen);
    this.redraw();
    if (!this.show.asks_questions) return;
    const typed = this.show.switches.some((one) => one.name === "typed_answers" && this.isOn(one));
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
  async chooseShow(show, kept = {}) {
    [this.show, this.presets, this.supplies] = [show, [], []];
    const fresh = {
      programme: show.id,
      edition: show.default_edition ?? "",
      season: "",
      preset: "",
      switches: {},
    };
    const chosen = this.choose({ ...fresh, ...kept, show: show.id });
    const { presets } = await api(`shows/${show.id}/presets`, this.key);
    if (show === this.show) this.presets = presets;
    await chosen;
    this.#checkPreset();
    this.redraw();
  }

  /** Whether the chosen house rules can be played. If not, it warns and goes back to the rule book. */
  #checkPreset() {
    const { preset } = this.chosen;
    const found = this.presets.find(({ name }) => name === preset);
    if (!preset || (found && !found.problem)) return true;
    toast(found?.problem ?? `The house rules ${preset} have been deleted. Choose others.`);
    this.choose({ preset: "" });
    return false;
  }

  /** @param {Event} event */
  keepTyped = (event) => {
    const { name, value, type } = inputOf(event);
    if (type === "radio" || type === "checkbox") return;
    this.chosen.typed = { ...this.chosen.typed, [name]: value };
    saveChoices(this.chosen);
  };

  /** @param {Record<string, string>} fields */
  async createRoom(fields) {
    const settings = /** @type {HTMLFormElement} */ (document.querySelector("form.settings"));
    ({ presets: this.presets } = await api(`shows/${this.show.id}/presets`, this.key));
    if (!(this.#checkPreset() && settings.reportValidity())) return;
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
      rules: this.rules,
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
      ...(this.suitsAClass && !(alone || byPost) && classBooking(this.chosen)),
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
}

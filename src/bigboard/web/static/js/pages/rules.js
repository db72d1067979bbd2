// House rules: a form built from a show's own settings, with presets and TOML in and out.

import { renderAdminPage } from "../admin/admin_shell.js";
import { settingField } from "../admin/house_rules/setting_field.js";
import { isMoney, labelOf, scaled } from "../admin/house_rules/setting_values.js";
import { showError, studioKey } from "../admin/studio_key.js";
import { api } from "../api/client.js";
import { download } from "../api/download.js";
import { tabStorage } from "../browser/storage.js";
import { openForm } from "../ui/dialog.js";
import { h, submitting } from "../ui/dom.js";
import { chips, fileButton } from "../ui/form_fields.js";
import { goTo } from "../ui/one_tap.js";
import { posterButton } from "../ui/show_poster.js";
import { toast } from "../ui/toast.js";

/** @import {Preset, Setting, Show, Value} from "../api/catalog_types.js" */

const SCALES = [
  ["0.01", "÷ 100"],
  ["0.1", "÷ 10"],
  ["1", "As written"],
  ["10", "× 10"],
];

/** @type {Show[]} */
const shows = (await api("shows")).shows;
const asked = new URLSearchParams(location.search);
let show = shows.find(({ id }) => id === asked.get("show")) ?? shows[0];
let edition = "";
/** @type {Setting[]} */
let settings = [];
/** @type {Preset[]} */
let presets = [];
let preset = "";
/** @type {Record<string, Value>} */
let changes = {};
/** @type {{problem: string | null, settings: string[]}} */
let verdict = { problem: null, settings: [] };
// A field that has been typed in no longer follows its attribute, so this key forces new fields when other rules load.
let formVersion = 0;

const body = () => ({ edition: edition || null, rules: changes });

async function check() {
  draw();
  const sent = changes;
  const answer = await api(`shows/${show.id}/settings/check`, null, body()).catch((error) => ({
    problem: error.message,
    settings: [],
  }));
  if (sent === changes) verdict = answer;
  draw();
}

/** @param {Record<string, Value>} rules */
function load(rules, name = preset) {
  const isUsual = (/** @type {[string, Value]} */ [name, value]) =>
    String(settings.find((one) => one.name === name)?.default) === String(value);
  changes = Object.fromEntries(Object.entries(rules).filter((entry) => !isUsual(entry)));
  preset = name;
  // Each show keeps its own work, through Back, a reload and a look at another show.
  tabStorage.set(`rules.${show.id}`, JSON.stringify({ changes, preset }));
  return check();
}

/** @param {Record<string, Value>} rules */
function loadIntoNewFields(rules, name = preset) {
  formVersion++;
  return load(rules, name);
}

/**
 * @param {Show} chosen
 * @param {string | null} inEdition
 */
async function open(chosen, inEdition) {
  [show, edition] = [
    chosen,
    chosen.editions.find((one) => one === inEdition) ?? chosen.default_edition ?? "",
  ];
  [{ settings }, { presets }] = await Promise.all([
    api(`shows/${show.id}/settings?edition=${edition}`),
    api(`shows/${show.id}/presets`, studioKey),
  ]);
  const draft = JSON.parse(tabStorage.get(`rules.${show.id}`) ?? "{}");
  await loadIntoNewFields(draft.changes ?? {}, presets.find(({ name }) => name === draft.preset)?.name ?? "");
}

/** Whether the form differs from the rules that it started from. */
function hasUnsavedWork() {
  const saved = presets.find(({ name }) => name === preset)?.rules ?? {};
  return settings.some(
    ({ name, default: usual }) => String(changes[name] ?? usual) !== String(saved[name] ?? usual),
  );
}

const mayStartAgain = () => !hasUnsavedWork() || confirm("Throw away your unsaved changes?");

/** @param {string} name */
function choosePreset(name) {
  if (!mayStartAgain()) return loadIntoNewFields(changes);
  const chosen = presets.find((one) => one.name === name);
  if (chosen?.problem) toast(chosen.problem);
  return loadIntoNewFields(chosen?.rules ?? {}, chosen?.name ?? "");
}

/**
 * @param {Record<string, string>} fields
 * @param {boolean} replace
 */
async function save({ name, then }, replace) {
  const saved = await api(`shows/${show.id}/presets`, studioKey, { name, replace, ...body() });
  await load(changes, saved.name);
  if (then === "play") await goTo(`./?${new URLSearchParams({ show: show.id, edition, rules: preset })}`);
  else await open(show, edition).then(() => toast(`Saved as ${preset}.`));
  return true;
}

/** @param {Record<string, string>} fields */
const saveOrAsk = (fields) =>
  save(fields, false).catch((error) =>
    error.status === 409
      ? openForm(
          "Replace them?",
          "Replace",
          () => save(fields, true).catch(showError),
          h("p", {}, error.message),
        )
      : showError(error),
  );

function deletePreset() {
  const path = `shows/${show.id}/presets?name=${encodeURIComponent(preset)}`;
  const remove = async () => {
    await api(path, studioKey, {}, "DELETE");
    await open(show, edition);
    return true;
  };
  openForm(
    "Delete them?",
    "Delete",
    () => remove().catch(showError),
    h("p", {}, `${preset} will be gone. Past episodes keep their rules.`),
  );
}

/** @param {File} [file] */
async function readFile(file) {
  const { rules } = await api(`shows/${show.id}/settings/read?edition=${edition}`, null, file);
  if (mayStartAgain()) await loadIntoNewFields(rules, "");
}

function scaleChips() {
  const money = settings.filter(isMoney);
  const by = (/** @type {string} */ factor) =>
    Object.fromEntries(money.map((one) => [one.name, scaled(one, Number(factor))]));
  const holds = (/** @type {string[]} */ [factor]) =>
    money.every((one) => String(changes[one.name] ?? one.default) === String(by(factor)[one.name]));
  return chips("Every amount", SCALES, SCALES.find(holds)?.[0] ?? "", (factor) =>
    loadIntoNewFields({ ...changes, ...by(factor) }),
  );
}

/** @param {string} heading */
function section(heading) {
  const sign = String(changes.currency ?? "$").trim();
  const fields = settings
    .filter((one) => one.heading === heading)
    .map((setting) => {
      const { name } = setting;
      const state = { value: changes[name], sign, faulty: verdict.settings.includes(name) };
      return settingField(setting, state, {
        change: (value) => load({ ...changes, [name]: value }),
        reset: () => loadIntoNewFields({ ...changes, [name]: setting.default }),
      });
    });
  const isFirst = heading === settings[0].heading;
  return h("section.panel", { key: heading }, h("h2", {}, heading), fields, isFirst && scaleChips());
}

function saveForm() {
  const count = Object.keys(changes).length;
  const problem = verdict.problem?.replace(/\w+/g, (word) =>
    verdict.settings.includes(word) ? `“${labelOf(word)}”` : word,
  );
  const disabled = Boolean(problem);
  const toml = () =>
    download(`${preset || show.id}.toml`, `shows/${show.id}/settings/toml`, null, body()).catch(toast);
  // In a tab of its own, so that the unsaved rules stay on the form.
  const link = `odds?show=${show.id}&edition=${edition}#compare=${encodeURIComponent(JSON.stringify(changes))}`;
  const compare = { key: "odds", type: "button", disabled, onclick: () => window.open(link) };
  return h(
    "form.panel.saving",
    { onsubmit: submitting(saveOrAsk) },
    h(
      "p.verdict",
      { role: "status", "data-problem": disabled },
      problem ??
        (count
          ? `${count} ${count > 1 ? "changes" : "change"} from the rule book`
          : "The rule book, as written"),
    ),
    h("input", {
      key: `${show.id} ${preset}`,
      name: "name",
      value: preset || "Our rules",
      required: true,
      maxlength: 40,
      "aria-label": "Their name",
    }),
    h("button.button", { key: "save", disabled }, "Save"),
    h("button.button.primary", { key: "play", disabled, name: "then", value: "play" }, "Save and play"),
    h("button.button", { key: "toml", type: "button", disabled, onclick: toml }, "Export"),
    count > 0 && h("button.button", compare, "Compare with the rule book"),
  );
}

function draw() {
  const posters = shows.map((one) => posterButton(one, one === show, () => open(one, null).catch(showError)));
  const editions = show.editions.map((one) => [one, one]);
  const saved = [["", "The rule book"], ...presets.map(({ name }) => [name, name])];

  renderAdminPage(
    "rules",
    h("div.posters", {}, posters),
    h(
      "div.starting",
      { key: `from ${formVersion}` },
      editions.length > 1 && chips("Edition", editions, edition, (one) => open(show, one).catch(showError)),
      chips("Start from", saved, preset, choosePreset),
      fileButton(".button", "Import TOML", (file) => readFile(file).catch(toast), ".toml,.txt"),
      preset && h("button.button", { onclick: deletePreset }, "Delete"),
    ),
    h(
      "div.rule-sheet",
      { key: formVersion },
      [...new Set(settings.map(({ heading }) => heading))].map(section),
    ),
    saveForm(),
  );
}

await open(show, asked.get("edition"))
  .then(() => (hasUnsavedWork() ? undefined : choosePreset(asked.get("rules") ?? "")))
  .catch(showError);

// Recomputes a finished episode's draws in the reader's own browser. It needs no key.

import { ApiError, api } from "../api/client.js";
import { download } from "../api/download.js";
import { audit } from "../draw_check/audit.js";
import { drawList } from "../draw_check/draw_list.js";
import { requireFinishedLog, UncheckableLog } from "../draw_check/log_reader.js";
import { hasCryptography } from "../draw_check/seeded_shuffle.js";
import { auditVerdict, verdictPanel } from "../draw_check/verdict_panel.js";
import { withAnyToken } from "../room/watch_token.js";
import { h, inputOf, render } from "../ui/dom.js";
import { fileButton } from "../ui/form_fields.js";
import { toast } from "../ui/toast.js";

/** @import {Audit} from "../draw_check/audit.js" */
/** @import {Log} from "../draw_check/log_reader.js" */

/**
 * @typedef {object} Subject
 * @property {string} name of the log's file
 * @property {string} [path] where the studio has it
 * @property {Log} [log]
 * @property {Audit} [found]
 * @property {Error} [trouble]
 */

/** @type {Subject | undefined} */
let subject;
const typed = { commitment: "", fingerprint: "", search: "" };

/**
 * @param {Subject} next
 * @param {Promise<unknown>} reading
 */
async function check(next, reading) {
  subject = next;
  draw();
  try {
    next.log = requireFinishedLog(await reading);
    if (hasCryptography()) next.found = await audit(next.log);
  } catch (error) {
    next.trouble = /** @type {Error} */ (error);
  }
  draw();
}

/** @param {File | undefined} file */
function checkFile(file) {
  // A file that is not JSON is no log either, and gets the same message.
  if (file)
    check(
      { name: file.name },
      new Response(file).json().catch(() => null),
    );
}

/** @param {Subject} subject */
const saveButton = ({ name, path }) =>
  path &&
  h(
    "button.button",
    { onclick: () => withAnyToken((token) => download(name, path, token).then(() => true)).catch(toast) },
    "Save the log",
  );

/** @param {Subject} [subject] */
function withoutCryptography(subject) {
  const why = "Browsers offer cryptography only over HTTPS or on localhost, so this page cannot check here.";
  return verdictPanel(
    "open",
    "Check it at home",
    h("p.finding", {}, why),
    h("p", {}, "Save the log, and on any computer that has Big Board run:"),
    h("code", {}, `bigboard verify ${subject?.name ?? "bigboard-CODE.json"}`),
  );
}

function outcome() {
  const { trouble, log, found } = subject ?? {};
  if (trouble) {
    const fallback = trouble instanceof ApiError ? "No log to check" : "The check broke off";
    const headline = trouble instanceof UncheckableLog ? trouble.headline : fallback;
    return verdictPanel("open", headline, h("p.finding", {}, trouble.message));
  }
  if (log && found) return auditVerdict(found, log.commitment, typed);
  if (!hasCryptography()) return withoutCryptography(subject);
  if (subject) return verdictPanel("open", "Checking…");
  const offer = "Give this page a finished episode's log, and it works out every shuffle and roll again.";
  return verdictPanel("open", "Was it fair?", h("p.finding", {}, offer));
}

function logPanel() {
  return h(
    "section.panel",
    { key: "log" },
    h("h2.eyebrow", {}, "The log"),
    subject && h("code", {}, subject.name),
    h("p", {}, "Drop a saved log anywhere on this page. It does not leave your device."),
    h(
      "div.actions",
      {},
      fileButton(
        subject ? ".button" : ".button.primary",
        "Choose a log",
        checkFile,
        ".json,application/json",
      ),
      subject?.log && saveButton(subject),
    ),
  );
}

/**
 * Anyone can make up a sound log, so two of its values are compared with what the show published.
 * @param {"commitment" | "fingerprint"} name
 * @param {unknown} logged
 * @param {string} where
 */
function comparison(name, logged, where) {
  const oninput = (/** @type {Event} */ event) => type({ [name]: inputOf(event).value });
  return h(
    "section.panel",
    { key: name },
    h("h2.eyebrow", {}, `The ${name}`),
    typeof logged === "string" && h("code", {}, logged),
    hasCryptography()
      ? h(
          "label.paste",
          {},
          `Paste the one from ${where}`,
          h("input", { autocomplete: "off", spellcheck: "false", oninput }),
        )
      : h("p", {}, `Compare the log's with the one in ${where}.`),
  );
}

/** @param {Partial<typeof typed>} changes */
function type(changes) {
  Object.assign(typed, changes);
  draw();
}

function draw() {
  const draws = subject?.found?.draws ?? [];
  const limit =
    "This cannot show that nobody looked at the seed, or that each payment followed the show's rules.";
  render(
    document.body,
    h("header.admin-header", {}, h("h1.display", {}, "Check the draws"), h("p.eyebrow", {}, "Big Board")),
    h(
      "main",
      {},
      outcome(),
      h(
        "div.evidence",
        {},
        logPanel(),
        comparison("commitment", subject?.log?.commitment, "the opening post or the lobby"),
        comparison("fingerprint", subject?.found?.fingerprint, "the last post or the closing screen"),
      ),
      h("p.limit", {}, limit),
      draws.length > 0 && drawList(draws, typed.search, (search) => type({ search })),
    ),
  );
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  checkFile(file);
});

const room = new URLSearchParams(location.search).get("room")?.trim().toUpperCase();
const path = room && `rooms/${encodeURIComponent(room)}/log`;
if (path)
  check(
    { name: `bigboard-${room.replace(/\W/g, "")}.json`, path },
    withAnyToken((token) => api(path, token)),
  );
else draw();

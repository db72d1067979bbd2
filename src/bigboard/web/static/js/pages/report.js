// Who knew what, in an episode or a challenge. With `own` in its address, it is one player's own page.

import { confirmFirst } from "../admin/confirm_dialog.js";
import { studioKey } from "../admin/studio_key.js";
import { api } from "../api/client.js";
import { download } from "../api/download.js";
import { tabStorage } from "../browser/storage.js";
import { roomCode } from "../browser/url_params.js";
import { grid } from "../report/grid.js";
import { hardest, percent } from "../report/marks.js";
import { personPage } from "../report/person_page.js";
import { questionList } from "../report/question_list.js";
import { hostToken } from "../room/host_token.js";
import { savedSeat } from "../room/joining.js";
import { openForm, openTitledDialog } from "../ui/dialog.js";
import { h, render } from "../ui/dom.js";
import { showErrorPage } from "../ui/message_page.js";
import { toast } from "../ui/toast.js";
import { formatDateTime, namesOf, plural } from "../util/format.js";
import { sum } from "../util/sum.js";

/** @import {Numbered} from "../report/question_list.js" */
/** @import {Report, Respondent, WrongAnswer} from "../types.js" */

const HARDEST = 5;
const EVERYONE = "everyone";
const asked = new URLSearchParams(location.search);
const isOwn = asked.has("own");
const challenge = asked.get("challenge")?.replace(/[^a-z]/gi, "");
const path = challenge ? `challenges/${challenge}` : `rooms/${roomCode}`;
const ownToken = tabStorage.get(`seat.${roomCode}`) ?? savedSeat(roomCode)?.token ?? null;
const token = isOwn ? ownToken : challenge ? studioKey : await hostToken(studioKey);

/** @type {Report & {questions: Numbered[]}} */
let report;

/** @param {Respondent} person */
const idOf = ({ room, number }) => `${room} ${number}`;

/** @param {string} whose */
function showPageOf(whose) {
  history.pushState({ whose }, "");
  draw();
  scrollTo(0, 0);
}

async function refresh() {
  /** @type {Report} */
  const found = await api(`${path}/report`, token);
  report = { ...found, questions: found.questions.map((one, n) => ({ ...one, number: n + 1 })) };
  draw();
}

/**
 * Each try at a challenge is a room of its own.
 * @param {Numbered} question
 * @param {Respondent[]} people
 * @param {boolean} right
 */
async function regrade({ id }, people, right) {
  for (const room of new Set(people.map((one) => one.room))) {
    const numbers = people.filter((one) => one.room === room).map((one) => one.number);
    await api(`rooms/${room}/regrade`, token, { question: id, people: numbers, right }).catch(toast);
  }
  await refresh().catch(toast);
  return true;
}

/**
 * @param {Numbered} question
 * @param {WrongAnswer} wrong
 */
function offerToAllow(question, { given, spellings }) {
  const people = report.people.filter(({ answers }) => spellings.includes(answers[question.id]?.given));
  openForm(
    "Correct a verdict",
    "Count it as right",
    () => regrade(question, people, true),
    h("p", {}, question.text),
    h("p", {}, "“", h("bdi", {}, given), `” was given by ${namesOf(people.map(({ name }) => name))}.`),
    h("p", {}, "This changes the report. Winnings stay as they are."),
  );
}

async function makePack() {
  const { name, questions } = await api(`${path}/missed`, studioKey, {});
  openTitledDialog(
    "A new pack",
    h("p", {}, h("bdi", {}, name), ` has the ${plural(questions, "question")} that more than half missed.`),
    h(
      "p.actions",
      {},
      h("a.button.primary", { href: `./?${new URLSearchParams({ pack: name })}` }, "Play it"),
    ),
  );
}

/** @type {(label: string, act: () => unknown) => HTMLElement} */
const button = (label, act) =>
  h("button.button", { key: label, onclick: async () => Promise.resolve(act()).catch(toast) }, label);

/** @param {string} kind */
const save = (kind) => download(`${report.title} answers.${kind}`, `${path}/answers.${kind}`, token);

/** @param {Respondent} person */
function tryActions({ room, name }) {
  const remove = () =>
    api(`episodes/${room}`, token, undefined, "DELETE").then(() => `${name} can play again.`);
  const leave = () => refresh().then(() => history.back());
  return h(
    "p.actions",
    {},
    h("a.button", { href: `check?room=${room}` }, "Check the draws"),
    button("Delete this try", () =>
      confirmFirst(
        `Delete ${name}'s try?`,
        ["Its answers and winnings go, and they can have another go."],
        "Delete it",
        remove,
        leave,
      ),
    ),
  );
}

function overview() {
  const { questions, people } = report;
  const missed = hardest(questions).slice(0, HARDEST);
  /** @type {(title: string, hint: string, content: HTMLElement | HTMLElement[]) => HTMLElement} */
  const section = (title, hint, content) =>
    h("section.panel", { key: title }, h("h2", {}, title), h("p.hint", {}, hint), content);
  const toAllow = "Choose a wrong answer to count it as right.";
  return [
    missed.length > 0 && section("The hardest questions", toAllow, questionList(missed, offerToAllow)),
    section(
      "Who knew what",
      "Choose a name for that person's page.",
      grid(questions, people, (person) => showPageOf(idOf(person))),
    ),
    section("Every question", toAllow, questionList(questions, offerToAllow)),
  ];
}

function summary() {
  const { questions, people, began } = report;
  const total = (/** @type {"right" | "asked"} */ count) => sum(questions.map((one) => one[count]));
  const share = percent({ right: total("right"), asked: total("asked") });
  return `${began ? `${formatDateTime(began)} · ` : ""}${people.length} ${people.length === 1 ? "person" : "people"} · ${plural(questions.length, "question")} · ${share}% right`;
}

function draw() {
  const { title, questions, people } = report;
  const whose = isOwn ? EVERYONE : history.state?.whose;
  const pages = people.filter((one) => whose === EVERYONE || whose === idOf(one));
  const forTheHost = [
    button("Everyone's pages", () => showPageOf(EVERYONE)),
    button("CSV", () => save("csv")),
    button("Excel", () => save("xlsx")),
    studioKey && button("Make a pack of the most missed", makePack),
  ];
  document.title = `${title} · Report`;
  render(
    document.body,
    h(
      "header.admin-header",
      { "data-personal": Boolean(whose) },
      h("div", {}, h("h1.display", {}, title), !whose && h("p", {}, summary())),
      h(
        "p.actions",
        {},
        whose
          ? button("Back", () => history.back())
          : studioKey &&
              h(
                "a.button",
                { href: challenge ? "challenges" : "history" },
                challenge ? "Challenges" : "History",
              ),
        questions.length > 0 && button("Print", print),
        questions.length > 0 && !whose && forTheHost,
      ),
    ),
    h(
      "main",
      {},
      !questions.length
        ? h("p.panel", {}, "There are no answers to report.")
        : whose
          ? pages.map((one) =>
              personPage(one, report, isOwn ? undefined : regrade, challenge ? tryActions(one) : null),
            )
          : overview(),
    ),
  );
}

addEventListener("popstate", draw);
if (token) refresh().catch(showErrorPage);
else showErrorPage(new Error("The report is for the host. Open it from the stage, or from History."));

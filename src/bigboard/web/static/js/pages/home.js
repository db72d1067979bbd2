// The home page: a host starts or resumes a show, and a guest enters a room's code.

import { adminNav } from "../admin/admin_shell.js";
import { studioKey } from "../admin/studio_key.js";
import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { dailyPanel, loadDailyDeal } from "../challenge/daily_panel.js";
import { resumeUrl } from "../room/resume_url.js";
import { setupForm } from "../show_setup/setup_form.js";
import { SetupState } from "../show_setup/setup_state.js";
import { VoiceOffer } from "../show_setup/voice_offer.js";
import { h, render, submitting } from "../ui/dom.js";
import { goTo } from "../ui/one_tap.js";
import { toast } from "../ui/toast.js";
import { formatDateTime } from "../util/format.js";

/**
 * @typedef {{code: string, title: string, one_screen: boolean, by_post: boolean, status: string, created_at: number,
 *   names: string[], host_token: string}} Unfinished
 */

/** @type {Unfinished[]} */
let unfinished = [];
/** @type {SetupState | null} */
let setup = null;
/** @type {VoiceOffer | null} */
let voiceOffer = null;
let key = studioKey;
const dailyDeal = await loadDailyDeal();

/** @param {Unfinished} room */
function resumable(room) {
  const { code, title, created_at, names } = room;
  return h(
    "li",
    {},
    h(
      "a",
      { href: resumeUrl(room) },
      h("b", {}, title),
      h("bdi", {}, names.join(", ") || "Nobody yet"),
      h("span", {}, `${code} · ${formatDateTime(created_at)}`),
    ),
  );
}

/** @param {string} typed */
function goToRoom(typed) {
  const code = typed.replace(/[\s-]/g, "");
  if (/^[a-z]+$/i.test(code)) return goTo(`phone?room=${code}`);
  return toast("A room's code has only letters. Check it on the television.");
}

const guestForm = () =>
  h(
    "form.panel.guest",
    { onsubmit: submitting(({ room }) => goToRoom(room)) },
    h(
      "label",
      {},
      "Joining a show? Enter the code on the television",
      h("input", {
        name: "room",
        required: true,
        maxlength: 16,
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
    ),
    h(key ? "button.button" : "button.button.primary", {}, "Join"),
  );

const keyForm = () =>
  h(
    "details.panel",
    {},
    h("summary", {}, "I'm the host"),
    h(
      "form",
      { onsubmit: submitting((fields) => unlock(fields.key.split("#key=").pop()?.trim() ?? "")) },
      h(
        "label",
        {},
        "Paste the studio key, or the link that the studio printed",
        h("input", { name: "key", type: "password", required: true }),
      ),
      h("button.button", {}, "Unlock"),
    ),
  );

function draw() {
  const hosting = setup && [
    adminNav("./"),
    setupForm(setup),
    unfinished.length > 0 &&
      h("section.resume", {}, h("h2", {}, "Resume an episode"), h("ul", {}, unfinished.map(resumable))),
    voiceOffer?.draw(),
  ];
  render(
    document.body,
    h(
      "header.masthead",
      {},
      h(
        "h1",
        { "aria-label": "Big Board" },
        ["BIG", "BOARD"].map((word) =>
          h(
            "span",
            {},
            [...word].map((letter) => h("b", {}, letter)),
          ),
        ),
      ),
      h("p", {}, "The game-show studio in your living room"),
    ),
    h("main", {}, hosting, dailyDeal && dailyPanel(dailyDeal), guestForm(), !key && keyForm()),
    h("footer", {}, "An unofficial fan project. Play money only."),
  );
}

/** @param {string} candidate */
async function unlock(candidate) {
  try {
    unfinished = (await api("rooms", candidate)).rooms;
    voiceOffer = await new VoiceOffer(candidate, draw).load();
    setup = await SetupState.open(candidate, draw);
    key = candidate;
  } catch (error) {
    toast(/** @type {Error} */ (error));
    key = null;
  }
  if (key) deviceStorage.set("key", key);
  draw();
}

if (key) await unlock(key);
else draw();

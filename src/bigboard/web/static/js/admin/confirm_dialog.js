// Asks before something is done for good, and says what will be lost.

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/**
 * @param {string} question
 * @param {(string | false | null)[]} consequences
 * @param {string} label
 * @param {() => Promise<string>} action resolves to the message to show
 * @param {() => unknown} refresh
 */
export function confirmFirst(question, consequences, label, action, refresh) {
  const goAhead = async () => {
    dialog.close();
    await action().then(toast, toast);
    refresh();
  };
  const dialog = openDialog(
    question,
    h("h2", {}, question),
    h(
      "ul.consequences",
      {},
      [...consequences, "This cannot be undone, except from a backup."].map(
        (line) => line && h("li", {}, line),
      ),
    ),
    h(
      "p.actions",
      {},
      h("button.button", { onclick: () => dialog.close(), autofocus: true }, "Keep it"),
      h("button.button.danger", { onclick: goAhead }, label),
    ),
  );
  dialog.classList.add("confirm");
}

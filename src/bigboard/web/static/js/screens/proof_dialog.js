// On the closing screen: what anyone needs in order to check the episode.

import { openTitledDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import {View} from "../types.js" */

/** @param {View} view */
export const openProof = ({ code, commitment, fingerprint }) =>
  openTitledDialog(
    "Was it fair?",
    h("p", {}, "The seed is out, so anyone can work every draw out again."),
    h("p", {}, "The commitment, as the lobby showed it: ", h("code", {}, commitment)),
    fingerprint && h("p", {}, "The fingerprint of all that happened: ", h("code", {}, fingerprint)),
    h(
      "p.links",
      {},
      h("a.button.primary", { href: `check?room=${code}`, target: "_blank" }, "Check the draws"),
    ),
  );

// The header and navigation around the host's pages: questions, house rules, challenges, odds and history.

import { h, render } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */

const ADMIN_PAGES = {
  "./": "Shows",
  packs: "Questions",
  rules: "House rules",
  challenges: "Challenges",
  odds: "Odds",
  history: "History",
};

/** @param {keyof typeof ADMIN_PAGES} current */
export const adminNav = (current) =>
  h(
    "nav.admin-nav",
    { "aria-label": "The studio" },
    Object.entries(ADMIN_PAGES).map(([href, label]) =>
      h("a", { href, "aria-current": href === current && "page" }, label),
    ),
  );

/**
 * Draw a page under the shared header.
 * @param {keyof typeof ADMIN_PAGES} current
 * @param {...(Child | Child[])} content
 */
export const renderAdminPage = (current, ...content) =>
  render(
    document.body,
    h("header.admin-header", {}, h("h1.display", {}, ADMIN_PAGES[current]), adminNav(current)),
    h("main", {}, ...content),
  );

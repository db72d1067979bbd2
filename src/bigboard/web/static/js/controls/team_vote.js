// How a team's vote is going, for the stage and the team's own phones.

import { h } from "../ui/dom.js";

/** @import {TeamTurn} from "../types.js" */

const MAX_BARS = 2;

/** @param {TeamTurn} vote */
export const voteCount = ({ voted, voters, captain }) =>
  h("p.vote-count", {}, `${voted} of ${voters} voted. `, h("bdi", {}, captain), " breaks a tie.");

/** @param {TeamTurn} vote */
export const voteBars = ({ tally, voters }) =>
  Object.entries(tally)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_BARS)
    .map(([label, count]) =>
      h("p.bar", { key: label, "--share": count / voters }, h("span", {}, label), h("b", {}, count)),
    );

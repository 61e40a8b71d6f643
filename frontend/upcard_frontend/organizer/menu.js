// The links that the menus offer to whoever is signed in.

import { entrantWords, isSingleNight } from "../league/format.js";
import { leagueLink } from "./links.js";
import { session } from "./session.js";

/** @typedef {import("./tiles.js").Tile & {ownerOnly?: boolean}} Entry */

/** A phone has room for five. @param {import("../client/shapes.js").Rules} rules */
export const tabsFor = (rules) => [
  { path: "", title: "Night" },
  { path: "teams", title: entrantWords(rules).Many },
  ...(isSingleNight(rules) ? [] : [{ path: "season", title: "Season" }]),
  ...(rules.playoffs ? [{ path: "playoffs", title: "Playoffs" }] : []),
  { path: "more", title: "More" },
];

/** @param {Entry[]} entries */
const allowed = (entries) => entries.filter(({ ownerOnly }) => !ownerOnly || session.value?.owner);

/** @param {string} slug @returns {Entry[]} */
export const weeklyTiles = (slug) => [
  { href: `/board/${slug}`, title: "TV board", about: "For the bar’s screen: tables, clock and standings" },
  {
    href: leagueLink(slug, "exports"),
    title: "Share and export",
    about: "For the group chat, and spreadsheets",
  },
  { href: leagueLink(slug, "prizes"), title: "Prizes", about: "Who is owed what" },
  { href: leagueLink(slug, "passes"), title: "Passes", about: "Show, send or replace a pass" },
];

/** @param {string} slug @returns {Entry[]} */
export const seasonLinks = (slug) => [
  { href: leagueLink(slug, "prizes"), title: "Prizes" },
  { href: leagueLink(slug, "exports"), title: "Share and export" },
  { href: leagueLink(slug, "calendar"), title: "Calendar" },
  { href: leagueLink(slug, "conduct"), title: "Conduct" },
];

/** @param {import("../client/shapes.js").League} league */
export const occasionalLinks = ({ slug, rules }) =>
  allowed([
    { href: leagueLink(slug, "calendar"), title: isSingleNight(rules) ? "Date and time" : "Calendar" },
    { href: leagueLink(slug, "conduct"), title: "Conduct" },
    { href: `/l/${slug}`, title: "Public page" },
    { href: `/print/${slug}`, title: "Print kit" },
    { href: leagueLink(slug, "activity"), title: "Activity" },
    { href: leagueLink(slug, "settings"), title: "Settings" },
    { href: leagueLink(slug, "organizers"), title: "Co-organizers", ownerOnly: true },
    { href: "/organizer", title: "Sign-in and backup" },
  ]);

export const installTiles = () =>
  allowed([
    { href: "/organizer/-/account", title: "Your sign-in", about: "Change your password, or sign out" },
    {
      href: "/organizer/-/install",
      title: "Backup and address",
      about: "Backups, the address for phones, and tokens",
      ownerOnly: true,
    },
  ]);
